file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(war_app STATIC ${sources})
war_expose_headers(war_app app)
target_link_libraries(war_app PUBLIC War::engine war_options Threads::Threads PRIVATE fmt::fmt)
