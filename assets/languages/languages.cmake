# Compiles each .po file in this folder, and writes the engine's table of languages from their headers.
find_program(MSGFMT_PROGRAM msgfmt)
if(NOT MSGFMT_PROGRAM)
  message(FATAL_ERROR "msgfmt is missing. ./run installs it, or on Debian:\n  apt-get install gettext\n")
endif()
set(war_languages "${PROJECT_BINARY_DIR}/languages")
file(MAKE_DIRECTORY "${war_languages}")
file(GLOB war_po_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.po")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${war_po_files})

set(war_catalogues "")
set(rows "")
foreach(po IN LISTS war_po_files)
  cmake_path(GET po STEM stem)
  string(REPLACE _ - tag ${stem})
  file(READ "${po}" header LIMIT 4000)
  string(REPLACE "\r" "" header "${header}")
  string(REPLACE "\"\n\"" "" header "${header}")
  if(NOT header MATCHES "X-War-Name: ([^\\\"]+)")
    message(FATAL_ERROR "${po} needs its language's own name, as X-War-Name")
  endif()
  set(name "${CMAKE_MATCH_1}")
  # gettext's rule is an expression in C, so the compiler is its parser.
  if(NOT header MATCHES "plural=([-n0-9 ()?:%=!<>&|+*/]+)")
    message(FATAL_ERROR "${po} needs a plural rule, as Plural-Forms")
  endif()
  string(APPEND rows "    {\"${tag}\", \"${name}\", [](std::uint64_t n) -> std::size_t { return ${CMAKE_MATCH_1}; }},\n")
  add_custom_command(OUTPUT "${war_languages}/${tag}.mo" DEPENDS "${po}" VERBATIM
                     COMMAND "${MSGFMT_PROGRAM}" --check-format --no-hash --endianness=little -o "${war_languages}/${tag}.mo" "${po}")
  list(APPEND war_catalogues "${war_languages}/${tag}.mo")
endforeach()

file(CONFIGURE OUTPUT "${war_languages}/table.cpp" @ONLY CONTENT [[
#include "war/text/language.hpp"

std::span<const war::LanguageInfo> war::all_languages() {
  static constexpr LanguageInfo table[] = {
    {"en", "English", [](std::uint64_t n) -> std::size_t { return n != 1; }},
@rows@  };
  return table;
}
]])
add_custom_target(catalogues DEPENDS ${war_catalogues})
add_library(war_languages OBJECT "${war_languages}/table.cpp")
add_dependencies(war_languages catalogues)
# A file of their own, so that only a program which asks for them carries them.
if(NOT EMSCRIPTEN)
  add_custom_command(
    OUTPUT "${war_languages}/built_in.cpp"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${war_catalogues}" "-DOUTPUT=${war_languages}/built_in.cpp" -P "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
    DEPENDS ${war_catalogues} "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
    COMMENT "Embedding the languages" VERBATIM)
  target_sources(war_languages PRIVATE "${war_languages}/built_in.cpp")
endif()
target_include_directories(war_languages PRIVATE "${PROJECT_BINARY_DIR}/include/war_engine")
target_compile_options(war_languages PRIVATE -w)
set_target_properties(war_languages PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
