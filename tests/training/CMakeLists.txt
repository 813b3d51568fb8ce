find_package(Eigen3 3.4 REQUIRED NO_MODULE)
add_executable(train_expert train_expert.cpp)
target_link_libraries(train_expert PRIVATE War::engine Eigen3::Eigen)
# A short run, only to show that it still works: one line says how it was made, and each unit has another.
add_test(NAME train_expert COMMAND train_expert 200)
set_tests_properties(train_expert PROPERTIES PASS_REGULAR_EXPRESSION "after 200 games.\n(-?[0-9]+,)+\n")
