install(FILES manual/war-cli.6 manual/war-server.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT game)
if(NOT WAR_WINDOW)
  return()
endif()

if(war_system STREQUAL browser)
  # It draws the cards from their SVG.
  add_library(war_assets INTERFACE)
  target_include_directories(war_assets INTERFACE "${PROJECT_BINARY_DIR}/include/war_assets")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/war_assets")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/include/war_assets/assets" SYMBOLIC)
  return()
endif()

file(GLOB pictures CONFIGURE_DEPENDS cards/atlas/*.png icon/icon.png)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
add_custom_command(
  OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${pictures}" "-DOUTPUT=${embedded}" -DKIND=Png -DHEADER=assets/embedded.hpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS ${pictures} embed.cmake
  COMMENT "Embedding the card atlas" VERBATIM)
add_library(war_assets STATIC "${embedded}")
war_expose_headers(war_assets assets)
target_compile_options(war_assets PRIVATE -Wno-overlength-strings)
set_target_properties(war_assets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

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
