# The programs' icon, manifest and version details; and the target `packages`, a zip and an installer.
set(icon "${PROJECT_BINARY_DIR}/resources/war.ico")
set(manifest "${CMAKE_CURRENT_LIST_DIR}/program.manifest")
set(drawing "${PROJECT_SOURCE_DIR}/assets/icon/war.svg")
# Debian's own Python has Pillow, whichever comes first on the PATH.
add_custom_command(
  OUTPUT "${icon}" COMMAND /usr/bin/python3 "${CMAKE_CURRENT_LIST_DIR}/make_pictures.py" "${drawing}" "${PROJECT_BINARY_DIR}/resources"
  DEPENDS "${drawing}" "${CMAKE_CURRENT_LIST_DIR}/make_pictures.py" COMMENT "Drawing the icon" VERBATIM)
add_custom_target(icon DEPENDS "${icon}")

function(war_add_resources program description)
  set(script "${PROJECT_BINARY_DIR}/resources/${program}.rc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in" "${script}" @ONLY)
  set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  # A target of its own, because windres cannot take the program's include folders if they have spaces.
  add_library(${program}_resources OBJECT "${script}")
  add_dependencies(${program}_resources icon)
  set_target_properties(${program}_resources PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(${program} PRIVATE ${program}_resources)
  target_link_options(${program} PRIVATE $<$<CONFIG:Release>:-s>)
endfunction()
war_add_resources(war "War")
war_add_resources(war-cli "War in a terminal")
war_add_resources(war-server "War's server")

set(package "${PROJECT_BINARY_DIR}/war-${PROJECT_VERSION}")
add_custom_command(
  OUTPUT "${package}-windows.zip" "${package}-setup.exe"
  COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/package.py" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}" "${WAR_SITE}"
  DEPENDS war war-cli war-server "${WAR_SITE}/index.html" "${CMAKE_CURRENT_LIST_DIR}/package.py" "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
          "${PROJECT_SOURCE_DIR}/third_party/notices.py"
  COMMENT "Making the zip and the installer" VERBATIM)
add_custom_target(packages ALL DEPENDS "${package}-setup.exe")
