# cpack runs this once it has gathered the files.
if(NOT EXISTS "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/war/site/index.html")
  message(FATAL_ERROR "The package carries the page, which has not been built. Run ./run web build first.")
endif()
if(CPACK_WAR_CLIENT_OPTIMISATION)
  message(FATAL_ERROR "This is a quick build, with ${CPACK_WAR_CLIENT_OPTIMISATION}. ./run package makes a package that is fully optimised.")
endif()
