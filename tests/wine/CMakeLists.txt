# A Linux program that drives the Windows packages, under Wine. tests/wine/run starts it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wine_tests EXCLUDE_FROM_ALL ${sources} ../client/window/eyes.cpp)
target_link_libraries(wine_tests PRIVATE war_app war_sockets war_window war_test_desktop)
target_compile_definitions(wine_tests PRIVATE WAR_CLI_PROGRAM="$<TARGET_FILE:war-cli>" WAR_SERVER_PROGRAM="$<TARGET_FILE:war-server>")
target_compile_options(wine_tests PRIVATE -O0)
add_dependencies(wine_tests war-cli war-server)
