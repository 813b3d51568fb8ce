target_include_directories(war_opengl INTERFACE browser/opengl)
target_link_options(war_opengl INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sMODULARIZE -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0)

# DejaVu Sans, cut down to Latin, Greek, Cyrillic, the game's own signs and whatever the languages use. The browser draws the rest.
set(characters 20-7E,A0-17F,1A0,1A1,1AF,1B0,218-21B,386-3CE,400-45F,490,491,1EA0-1EF9,200B,2013,2014,2018,2019,201C,201D,2026,20AC,2212,232B,25B2,25B6,25BC,25C0,2605,2660,2663,2665,2666,2713,2717,FFFD)
set(dejavu /usr/share/fonts/truetype/dejavu)
set(fonts "${CMAKE_CURRENT_BINARY_DIR}/regular.ttf" "${CMAKE_CURRENT_BINARY_DIR}/bold.ttf")
file(GLOB po_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
list(TRANSFORM po_files PREPEND --text-file= OUTPUT_VARIABLE texts)
set(subset pyftsubset --unicodes=${characters} ${texts} --no-hinting --layout-features= --drop-tables+=FFTM,MATH,kern)
add_custom_command(
  OUTPUT ${fonts} fonts.cpp
  COMMAND ${subset} ${dejavu}/DejaVuSans.ttf --output-file=regular.ttf
  COMMAND ${subset} ${dejavu}/DejaVuSans-Bold.ttf --output-file=bold.ttf
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${fonts}" -DOUTPUT=fonts.cpp -DKIND=Weight -DHEADER=systems/browser/page_fonts.hpp
          -P "${PROJECT_SOURCE_DIR}/assets/embed.cmake"
  DEPENDS ${po_files}
  COMMENT "Embedding the fonts" VERBATIM)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp" PROPERTIES
                            COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp)
add_executable(war ${sources} "${CMAKE_CURRENT_BINARY_DIR}/fonts.cpp")
war_expose_headers(war systems)
target_link_libraries(war PRIVATE war_app war_window war_opengl embind)
target_link_options(war PRIVATE --no-entry -sEXPORT_NAME=loadWar)
set_target_properties(war PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(unpacker browser/unpacker/unpack.cpp)
target_link_libraries(unpacker PRIVATE third_party::lzma)
target_link_options(unpacker PRIVATE --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_unpack,_malloc)
set_target_properties(unpacker PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB page CONFIGURE_DEPENDS browser/page/*.* browser/worker/*.ts)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/war.html"
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/browser/assemble.py" "$<TARGET_FILE:war>" "${EMSCRIPTEN_ROOT_PATH}" "${PROJECT_BINARY_DIR}"
  DEPENDS war unpacker catalogues ${po_files} ${page} browser/assemble.py "${PROJECT_SOURCE_DIR}/assets/cards/parts.svg"
          "${PROJECT_SOURCE_DIR}/assets/cards/make_atlas.py" "${PROJECT_SOURCE_DIR}/third_party/notices.py"
  COMMENT "Assembling the site" VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/war.html")
