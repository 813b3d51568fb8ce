add_library(war_opengl INTERFACE)  # client/systems fills it in

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
war_keep_own_system(sources)
if(war_system STREQUAL browser)
  list(FILTER sources EXCLUDE REGEX "/png_picture\\.cpp$")
endif()
add_library(war_window STATIC ${sources})
set_source_files_properties(cards/atlas.cpp cards/browser/drawn_picture.cpp sound/synth.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)  # They pass over every pixel or sample.
war_expose_headers(war_window window)
target_link_libraries(war_window PUBLIC war_view war_assets third_party::imgui PRIVATE war_opengl fmt::fmt)
