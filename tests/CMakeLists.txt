add_subdirectory(support)
add_subdirectory(benchmarks)

# A doctest program from every source under `folder`.
function(war_add_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE war_test_support ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # Tests spend longer being optimised than being run.
  target_compile_options(${name} PRIVATE -O0)
endfunction()

war_add_tests(engine_tests engine rapidcheck hwy::hwy)
add_test(NAME engine COMMAND engine_tests)
