add_executable(engine_benchmarks engine_benchmarks.cpp baseline.cpp)
target_link_libraries(engine_benchmarks PRIVATE War::engine benchmark::benchmark hwy::hwy)
set_target_properties(engine_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
