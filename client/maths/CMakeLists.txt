# Facts, levels, what a pupil remembers, lessons and reports, with their files.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_maths STATIC ${sources})
war_expose_headers(war_maths maths)
target_link_libraries(war_maths PUBLIC war_text PRIVATE cereal::cereal fmt::fmt)
war_treat_as_engine(war_maths)
