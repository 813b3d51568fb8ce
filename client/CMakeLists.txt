# The engine does the heavy work. Optimising all this as hard would only keep people waiting for their first game.
set(WAR_CLIENT_OPTIMISATION -Og CACHE STRING "The compiler's optimisation of client/ in a release build")
add_compile_options("$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:${WAR_CLIENT_OPTIMISATION}>")

add_subdirectory(options)
add_subdirectory(match)
if(NOT war_system STREQUAL browser)
  add_subdirectory(terminal)
endif()
add_subdirectory(app)
if(WAR_WINDOW)
  add_subdirectory(window)
  add_subdirectory(systems)
endif()
