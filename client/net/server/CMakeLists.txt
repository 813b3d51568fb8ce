# The server, as a library that war-server and the desktop window both link.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
war_keep_own_system(sources)
add_library(war_server STATIC ${sources})
war_expose_headers(war_server net/server)
target_link_libraries(war_server PUBLIC war_protocol Threads::Threads PRIVATE third_party::beast SQLite::SQLite3 $<IF:$<BOOL:${WIN32}>,bcrypt$<SEMICOLON>iphlpapi,OpenSSL::Crypto>)
# Beast is slow to compile, so it has one file, which includes little that changes.
set_source_files_properties(web_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(RELATIVE_PATH site "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/war/site")
set_source_files_properties(site.cpp PROPERTIES COMPILE_DEFINITIONS WAR_INSTALLED_SITE="${site}")
if(WAR_FUZZ)
  target_compile_options(war_server PRIVATE -fsanitize=fuzzer-no-link)
endif()

add_executable(war-server main.cpp)
target_link_libraries(war-server PRIVATE war_server war_options war_os)
install(TARGETS war-server COMPONENT game)
