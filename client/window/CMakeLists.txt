file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(war_window STATIC ${sources})
war_expose_headers(war_window window)
target_compile_definitions(war_window PUBLIC GLFW_INCLUDE_NONE)
target_include_directories(war_window SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")
target_link_libraries(war_window
  PUBLIC war_app war_assets third_party::imgui
  PRIVATE glad fmt::fmt Fontconfig::Fontconfig "${OPENAL_LIBRARY}")

add_executable(war main.cpp)
target_link_libraries(war PRIVATE war_window)
install(TARGETS war COMPONENT game)
