# What Linux and Windows share. Each adds its own libraries.
target_include_directories(war_opengl INTERFACE desktop/opengl)
target_link_libraries(war_opengl INTERFACE glad)

file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp ${war_system}/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(war_system STATIC ${sources})
war_expose_headers(war_system systems)
target_compile_definitions(war_system PRIVATE GLFW_INCLUDE_NONE)
target_include_directories(war_system SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")
target_link_libraries(war_system PUBLIC war_os war_window PRIVATE war_options war_opengl glfw fmt::fmt "${OPENAL_LIBRARY}")

add_executable(war desktop/main.cpp)
target_link_libraries(war PRIVATE war_app war_server war_sockets war_system)
install(TARGETS war COMPONENT game)
