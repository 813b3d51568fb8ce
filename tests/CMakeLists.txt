option(WAR_BENCHMARKS "With WAR_TESTS, build the benchmarks and the expert's trainer too" ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_subdirectory(support)
if(war_system STREQUAL browser)
  add_subdirectory(browser)
  return()
endif()
add_subdirectory(fuzz)

# A doctest program from this system's sources under `folders`.
function(war_add_tests name folders)
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  war_keep_own_system(sources)
  if(NOT TARGET hwy::hwy)
    list(FILTER sources EXCLUDE REGEX "/vector_path_test\\.cpp$")
  endif()
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE war_test_support ${ARGN})
  # Tests would spend longer being optimised than being run.
  target_compile_options(${name} PRIVATE -O0)
endfunction()

war_add_tests(engine_tests "engine;client/maths;client/records" war_fuzz_checks rapidcheck $<TARGET_NAME_IF_EXISTS:hwy::hwy>)
add_test(NAME engine COMMAND engine_tests --test-suite-exclude=slow)
add_test(NAME engine_simulations COMMAND engine_tests --test-suite=slow)
set_tests_properties(engine_simulations PROPERTIES LABELS slow)

war_add_tests(app_tests client/app war_app rapidcheck)
add_test(NAME app COMMAND app_tests)

war_add_tests(terminal_tests client/terminal war_records)
target_compile_definitions(terminal_tests PRIVATE WAR_CLI_PROGRAM="$<TARGET_FILE:war-cli>")
add_dependencies(terminal_tests war-cli)
add_test(NAME terminal COMMAND terminal_tests)

if(war_system STREQUAL windows)
  return()
endif()

war_add_tests(table_tests client/tables war_app war_server war_sockets war_fuzz_messages rapidcheck third_party::beast)
target_compile_definitions(table_tests PRIVATE WAR_CLI_PROGRAM="$<TARGET_FILE:war-cli>" WAR_SERVER_PROGRAM="$<TARGET_FILE:war-server>")
add_dependencies(table_tests war-cli war-server)
add_test(NAME tables COMMAND table_tests)

add_executable(example ../docs/example/high_stakes.cpp)
target_link_libraries(example PRIVATE War::engine)
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "seat [12] wins")

find_program(PYTHON_PROGRAM python3)
if(PYTHON_PROGRAM)
  add_test(NAME example_player COMMAND "${PYTHON_PROGRAM}" "${PROJECT_SOURCE_DIR}/docs/example/player.py" $<TARGET_FILE:war-cli>)
  set_tests_properties(example_player PROPERTIES PASS_REGULAR_EXPRESSION "^(win|draw) \\[" LABELS slow)
  add_test(NAME languages COMMAND "${PYTHON_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/languages/check_test.py")
  set_tests_properties(languages PROPERTIES LABELS slow)
endif()

add_test(NAME imgui_check COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/install/imgui_check_test.cmake")

if(WAR_WINDOW)
  war_add_tests(screen_tests client/screen war_app war_server war_system)
  set(languages "${PROJECT_SOURCE_DIR}/assets/languages")
  add_custom_command(OUTPUT made-up.mo DEPENDS languages/made_up.py "${languages}/de.po" VERBATIM
                     COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/languages/made_up.py" "${languages}/de.po" made-up.mo)
  target_sources(screen_tests PRIVATE made-up.mo)
  target_compile_definitions(screen_tests PRIVATE WAR_MADE_UP_LANGUAGE="${CMAKE_CURRENT_BINARY_DIR}/made-up.mo")
  add_test(NAME screen COMMAND screen_tests --test-suite-exclude=monkey)
  add_test(NAME monkey COMMAND screen_tests --test-suite=monkey)

  add_subdirectory(desktop)
  war_add_tests(window_tests client/window war_app war_system war_test_desktop)

  # Each has a display of its own, since they all want the keyboard.
  function(war_add_window_test name display)
    add_test(NAME ${name} COMMAND "${XVFB_RUN_PROGRAM}" --auto-servernum --server-num=${display}
                                  "--server-args=-screen 0 1920x1200x24 -noreset" $<TARGET_FILE:window_tests> ${ARGN})
  endfunction()
  set(WAR_DISPLAYS 11 CACHE STRING "The tens of the X displays for tests, which builds that are tested together must not share")
  war_add_window_test(window ${WAR_DISPLAYS}0 --test-suite-exclude=monkey)
  war_add_window_test(window_monkey ${WAR_DISPLAYS}5 --test-suite=monkey)
  add_subdirectory(pictures)
  add_subdirectory(wine)
endif()

if(WAR_BENCHMARKS)
  add_subdirectory(benchmarks)
  add_subdirectory(training)
endif()
