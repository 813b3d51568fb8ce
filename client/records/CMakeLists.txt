# The players and their games, class lists, results files and backups.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_records STATIC ${sources})
war_expose_headers(war_records records)
target_link_libraries(war_records PUBLIC war_maths PRIVATE cereal::cereal fmt::fmt)
war_treat_as_engine(war_records)
