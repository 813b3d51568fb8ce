# A desktop's WebSockets, by its system's own TLS.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
war_keep_own_system(sources)
add_library(war_sockets STATIC ${sources})
war_expose_headers(war_sockets net/sockets)
target_link_libraries(war_sockets PUBLIC war_protocol PRIVATE $<IF:$<BOOL:${WIN32}>,winhttp,third_party::beast$<SEMICOLON>OpenSSL::SSL>)
set_target_properties(war_sockets PROPERTIES UNITY_BUILD OFF)
