file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_options STATIC ${sources})
war_expose_headers(war_options options)
target_link_libraries(war_options PUBLIC War::engine PRIVATE CLI11::CLI11 fmt::fmt)
