# `cpack` in the build folder makes a Debian package of the programs and the page. The engine's library stays out of it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME war)
set(CPACK_PACKAGE_CONTACT "The War project's contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card game for two to four, with house rules and maths practice")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};War;game;/;${PROJECT_BINARY_DIR};War;service;/")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/check_package.cmake")
set(CPACK_WAR_CLIENT_OPTIMISATION "${WAR_CLIENT_OPTIMISATION}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "War in a window or a terminal, with saved games, records and odds, and a server for playing from several devices.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(WAR_WINDOW)
  # These are found at run time, where dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, hicolor-icon-theme, shared-mime-info, speech-dispatcher")
endif()

install(DIRECTORY "${WAR_SITE}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/war/site" COMPONENT game OPTIONAL)
# It names /usr/bin, so only the package has it.
install(FILES "${CMAKE_CURRENT_LIST_DIR}/war-server.service" DESTINATION lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/Caddyfile" DESTINATION "${CMAKE_INSTALL_DATADIR}/war" COMPONENT service EXCLUDE_FROM_ALL)

# The programs have these libraries inside them, so their notices go with War's own.
set(inside libboost-dev libcereal-dev libcli11-dev libfmt-dev libhwy-dev libtomlplusplus-dev nlohmann-json3-dev)
set(notices "War: copyright the War project's contributors, who have not yet chosen a licence for it.\n")
if(WAR_WINDOW)
  list(APPEND inside fonts-dejavu-core fonts-manrope fonts-roboto-slab libimgui-dev libstb-dev python3-glad)
  file(READ "${PROJECT_SOURCE_DIR}/third_party/proggy-clean.txt" font_notice)
  string(APPEND notices "\n${font_notice}")
endif()
foreach(package IN LISTS inside)
  if(EXISTS "/usr/share/doc/${package}/copyright")
    file(READ "/usr/share/doc/${package}/copyright" notice)
    string(APPEND notices "\n==== From ${package}\n\n${notice}")
  endif()
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/copyright" "${notices}")
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/war" COMPONENT game)

if(WAR_WINDOW)
  add_custom_target(portable
    COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/portable.py" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}" "${WAR_SITE}"
    DEPENDS war war-cli war-server COMMENT "Making the portable archive" VERBATIM)
endif()

include(CPack)
