# It has no screen, socket or store, so that anything can run a match.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_match STATIC ${sources})
war_expose_headers(war_match match)
target_link_libraries(war_match PUBLIC war_records PRIVATE fmt::fmt)
