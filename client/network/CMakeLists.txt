# A desktop's WebSockets, by its system's own TLS.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
war_keep_own_system(sources)
add_library(war_network STATIC ${sources})
war_expose_headers(war_network network)
target_link_libraries(war_network PUBLIC war_remote PRIVATE $<IF:$<BOOL:${WIN32}>,winhttp,third_party::beast$<SEMICOLON>OpenSSL::SSL>)
set_target_properties(war_network PROPERTIES UNITY_BUILD OFF)
