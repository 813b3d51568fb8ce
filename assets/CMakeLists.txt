install(FILES manual/war-cli.6 manual/war-server.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
if(NOT WAR_WINDOW)
  return()
endif()

add_library(war_assets STATIC)
war_expose_headers(war_assets assets)
target_compile_options(war_assets PRIVATE -Wno-overlength-strings)
set_target_properties(war_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

# Builds the files into the program, for `bytes_of` in embedded.hpp. `kind` is their enumeration there.
function(war_embed kind)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${kind}.cpp")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${ARGN}" "-DOUTPUT=${source}" -DKIND=${kind} -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
    DEPENDS ${ARGN} embed.cmake
    COMMENT "Embedding each ${kind}" VERBATIM)
  target_sources(war_assets PRIVATE "${source}")
endfunction()

include(fonts.cmake)
# The web version draws the cards from their SVG.
if(NOT war_system STREQUAL browser)
  file(GLOB pictures CONFIGURE_DEPENDS cards/atlas/*.png icon/icon.png)
  war_embed(Png ${pictures})
endif()

if(NOT war_system STREQUAL linux)
  return()
endif()
install(FILES manual/war.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
install(FILES desktop/war.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
install(FILES desktop/war.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT game)
install(FILES icon/war.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
install(FILES icon/icon.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps" RENAME war.png COMPONENT game)
install(CODE "set(bin [[${CMAKE_INSTALL_BINDIR}]])\nset(data [[${CMAKE_INSTALL_DATADIR}]])"
        SCRIPT desktop/register.cmake COMPONENT game)
