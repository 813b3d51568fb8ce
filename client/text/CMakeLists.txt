# Dates, tables and escaping, which no game needs.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_text STATIC ${sources})
war_expose_headers(war_text text)
target_link_libraries(war_text PUBLIC War::engine PRIVATE fmt::fmt)
war_treat_as_engine(war_text)
