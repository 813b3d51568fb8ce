# All of the app that the window can reach.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_shown STATIC ${sources})
war_expose_headers(war_shown shown)
target_link_libraries(war_shown PUBLIC war_match PRIVATE fmt::fmt)
