file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(TARGET hwy::hwy)
  set(vectors hwy::hwy)
  list(FILTER sources EXCLUDE REGEX "/no_vector_path\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/(vector_path|lane_pool|run_pool|packed_duel)\\.cpp$")
endif()
war_keep_own_system(sources)
if(war_system STREQUAL browser)
  # A page has no locks, and has a decoder of its own.
  list(FILTER sources EXCLUDE REGEX "/os/(lock|posix/(code_pages|locks))\\.cpp$")
endif()

# No game waits for the code that reads files and text, so a quick build optimises it less.
set(file_sources ${sources})
if(war_system STREQUAL browser)
  # The page is made small, so there the same goes for all but what its odds and its computer need.
  list(FILTER file_sources EXCLUDE REGEX "/(odds/tuned/[a-z_]+|computer/[a-z_]+|referee|rare_steps|loop_scout|view|variant|settings|scorer)\\.cpp$")
else()
  list(FILTER file_sources INCLUDE REGEX "/engine/(os/([a-z]+/)?|saves/|text/)[a-z_]+\\.cpp$")
endif()
list(REMOVE_ITEM sources ${file_sources})
add_library(war_engine_files OBJECT ${file_sources})
include(../assets/languages/languages.cmake)
add_library(war_engine STATIC ${sources} $<TARGET_OBJECTS:war_engine_files> $<TARGET_OBJECTS:war_languages>)
target_include_directories(war_engine_files PRIVATE "${PROJECT_BINARY_DIR}/include/war_engine")
target_link_libraries(war_engine_files PRIVATE cereal::cereal third_party::utf8proc fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB)
if(WAR_CLIENT_OPTIMISATION)
  target_compile_options(war_engine_files PRIVATE -O1)
endif()

add_library(War::engine ALIAS war_engine)
war_expose_headers(war_engine war)
set_target_properties(war_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(war_engine PUBLIC cxx_std_20)
target_include_directories(war_engine INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(war_engine PRIVATE
  "$<BUILD_INTERFACE:cereal::cereal;third_party::utf8proc>" "$<INSTALL_INTERFACE:utf8proc>"
  fmt::fmt ${vectors} tomlplusplus::tomlplusplus ZLIB::ZLIB Threads::Threads)
foreach(part war_engine war_engine_files)
  target_compile_definitions(${part} PRIVATE WAR_VERSION="${PROJECT_VERSION}")
  if(WAR_SANITIZE)
    target_compile_options(${part} PRIVATE -O1)  # or its property tests take many minutes
  endif()
  if(WAR_FUZZ)
    target_compile_options(${part} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endforeach()
# Highway includes this file in itself.
set_source_files_properties(odds/tuned/lane_pool.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Left to itself, the compiler would keep a run's fields in one vector, and pay to get each of them out.
set_source_files_properties(odds/tuned/run_pool.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

if(war_system STREQUAL browser)
  target_link_libraries(war_engine PRIVATE embind)
  target_compile_options(war_engine PRIVATE -O2)
endif()
if(CMAKE_CROSSCOMPILING)
  return()
endif()
set_target_properties(war_engine war_engine_files war_languages PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(war_engine PRIVATE -fno-semantic-interposition)  # or that would stop its functions from being inlined

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/War")
write_basic_package_version_file(WarConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS war_engine EXPORT WarTargets COMPONENT engine)
install(EXPORT WarTargets NAMESPACE War:: DESTINATION "${package_dir}" COMPONENT engine)
install(FILES WarConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/WarConfigVersion.cmake"
        DESTINATION "${package_dir}" COMPONENT engine)

# What docs/architecture.md promises, with all that it includes. .ci/install checks that each compiles alone.
set(installed_headers
  error version
  cards/card cards/deck cards/pile cards/random cards/seat
  odds/batch odds/simulation odds/tally
  os/files
  play/emblem play/events play/game play/loop_scout play/match_info play/player play/position play/referee
  play/result play/snapshot play/start play/timeline play/view
  rules/registry rules/rules rules/scorer rules/settings rules/variant
  saves/frame saves/hands_file saves/rules_file saves/save
  text/language text/name text/phrase)
foreach(header IN LISTS installed_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header}.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/war/${folder}" COMPONENT engine)
endforeach()
