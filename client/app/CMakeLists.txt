file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(war_system STREQUAL browser)
  list(FILTER sources EXCLUDE REGEX "/(disk_store|thread_jobs)\\.cpp$")
endif()
add_library(war_app STATIC ${sources})
set_target_properties(war_app PROPERTIES UNITY_BUILD_BATCH_SIZE 12)  # so that an edit is soon tested
war_expose_headers(war_app app)
target_link_libraries(war_app PUBLIC war_shown war_options Threads::Threads PRIVATE fmt::fmt)
