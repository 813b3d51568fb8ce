# All of the app that the window can reach.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_view STATIC ${sources})
war_expose_headers(war_view view)
target_link_libraries(war_view PUBLIC war_match PRIVATE fmt::fmt)
