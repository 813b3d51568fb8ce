file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_test_support STATIC ${sources})
war_expose_headers(war_test_support support)
target_compile_definitions(war_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS PRIVATE WAR_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_compile_options(war_test_support PRIVATE -O0)
target_link_libraries(war_test_support PUBLIC War::engine doctest::doctest)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
