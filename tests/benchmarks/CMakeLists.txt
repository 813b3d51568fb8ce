set(CMAKE_UNITY_BUILD OFF)  # so that this folder's .clang-tidy applies
add_custom_target(benchmarks)

# A quick build would give false figures, so there a benchmark is compiled, lest it rot, but makes no program.
function(war_add_benchmark name)
  if(WAR_CLIENT_OPTIMISATION)
    add_library(${name} OBJECT ${ARGN})
    target_compile_options(${name} PRIVATE -O0)
  else()
    add_executable(${name} ${ARGN})
  endif()
  add_dependencies(benchmarks ${name})
endfunction()

war_add_benchmark(engine_benchmarks engine_benchmarks.cpp baseline.cpp)
target_link_libraries(engine_benchmarks PRIVATE War::engine benchmark::benchmark hwy::hwy)

war_add_benchmark(computer_benchmarks computer_benchmarks.cpp)
target_link_libraries(computer_benchmarks PRIVATE War::engine benchmark::benchmark)

war_add_benchmark(lesson_benchmarks lesson_benchmarks.cpp)
target_link_libraries(lesson_benchmarks PRIVATE war_app war_test_support benchmark::benchmark)

war_add_benchmark(dialog_benchmarks dialog_benchmarks.cpp)
target_link_libraries(dialog_benchmarks PRIVATE war_app war_test_support benchmark::benchmark)

war_add_benchmark(server_benchmarks server_benchmarks.cpp)
target_compile_definitions(server_benchmarks PRIVATE WAR_SERVER_PROGRAM="$<TARGET_FILE:war-server>")
target_link_libraries(server_benchmarks PRIVATE war_server war_test_support third_party::beast benchmark::benchmark)
add_dependencies(server_benchmarks war-server)

war_add_benchmark(neighbour_benchmarks neighbour_benchmarks.cpp)
target_compile_definitions(neighbour_benchmarks PRIVATE WAR_SERVER_PROGRAM="$<TARGET_FILE:war-server>")
target_link_libraries(neighbour_benchmarks PRIVATE war_server war_sockets war_test_support benchmark::benchmark)
add_dependencies(neighbour_benchmarks war-server)

war_add_benchmark(class_benchmarks class_benchmarks.cpp)
target_compile_definitions(class_benchmarks PRIVATE WAR_SERVER_PROGRAM="$<TARGET_FILE:war-server>")
target_link_libraries(class_benchmarks PRIVATE war_app war_server war_sockets war_test_support benchmark::benchmark)
add_dependencies(class_benchmarks war-server)

if(WAR_WINDOW)
  add_executable(bare_window bare_window.cpp)
  target_compile_definitions(bare_window PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(bare_window PRIVATE third_party::imgui glad)

  war_add_benchmark(window_benchmarks window_benchmarks.cpp)
  target_compile_definitions(window_benchmarks PRIVATE WAR_BARE_PROGRAM="$<TARGET_FILE:bare_window>")
  target_link_libraries(window_benchmarks PRIVATE war_app war_system war_test_desktop benchmark::benchmark)
  add_dependencies(window_benchmarks bare_window)
endif()
