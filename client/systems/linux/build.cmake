target_include_directories(war_opengl INTERFACE desktop/opengl)
target_link_libraries(war_opengl INTERFACE glad)

file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp linux/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(war_system STATIC ${sources})
war_expose_headers(war_system systems)
target_compile_definitions(war_system PRIVATE GLFW_INCLUDE_NONE)
target_include_directories(war_system SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")
target_link_libraries(war_system PUBLIC war_window PRIVATE war_opengl glfw fmt::fmt Fontconfig::Fontconfig X11::X11
                      "${OPENAL_LIBRARY}" ${CMAKE_DL_LIBS})
# Xlib's macros have names such as None and Status.
set_source_files_properties(linux/preparation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(war desktop/main.cpp)
target_link_libraries(war PRIVATE war_system)
install(TARGETS war COMPONENT game)
