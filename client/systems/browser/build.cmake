target_include_directories(war_opengl INTERFACE browser/opengl)
target_link_options(war_opengl INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sMODULARIZE -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0)

file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp)
add_executable(war ${sources})
war_expose_headers(war systems)
target_link_libraries(war PRIVATE war_app war_window war_opengl embind)
target_link_options(war PRIVATE --no-entry -sEXPORT_NAME=loadWar)
set_target_properties(war PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(unpacker browser/unpacker/unpack.cpp)
target_link_libraries(unpacker PRIVATE third_party::lzma)
target_link_options(unpacker PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_unpack,_malloc)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB po_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
file(GLOB page CONFIGURE_DEPENDS browser/page/*.* browser/worker/*.ts)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/war.html"
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/browser/assemble.py" "$<TARGET_FILE:war>" "${EMSCRIPTEN_ROOT_PATH}" "${PROJECT_BINARY_DIR}"
  DEPENDS war unpacker catalogues ${po_files} ${page} browser/assemble.py "${PROJECT_SOURCE_DIR}/assets/cards/parts.svg"
          "${PROJECT_SOURCE_DIR}/assets/cards/make_atlas.py" "${PROJECT_SOURCE_DIR}/assets/cards/make_preview.py"
          "${PROJECT_SOURCE_DIR}/third_party/notices.py"
  COMMENT "Assembling the site" VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/war.html")
