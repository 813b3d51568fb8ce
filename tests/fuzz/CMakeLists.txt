add_library(war_fuzz_checks STATIC checks.cpp)
war_expose_headers(war_fuzz_checks fuzz)
target_link_libraries(war_fuzz_checks PUBLIC war_records)

add_library(war_fuzz_messages STATIC EXCLUDE_FROM_ALL message_check.cpp)
target_link_libraries(war_fuzz_messages PUBLIC war_fuzz_checks war_server)
target_compile_options(war_fuzz_messages PRIVATE -O0)

foreach(kind save players rules hands class results lesson message)
  # Without WAR_FUZZ they are still compiled, so that they cannot rot.
  add_library(fuzz_${kind}_entry OBJECT entry.cpp)
  target_compile_definitions(fuzz_${kind}_entry PRIVATE WAR_FUZZ_CHECK=check_${kind})
  target_link_libraries(fuzz_${kind}_entry PUBLIC war_fuzz_checks)
  if(WAR_FUZZ)
    add_executable(fuzz_${kind})
    target_link_libraries(fuzz_${kind} PRIVATE fuzz_${kind}_entry $<$<STREQUAL:${kind},message>:war_fuzz_messages>)
    target_link_options(fuzz_${kind} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
