add_executable(war-server main.cpp)
target_link_libraries(war-server PRIVATE war_hosting war_options war_os)
install(TARGETS war-server COMPONENT game)
