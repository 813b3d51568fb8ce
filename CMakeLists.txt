cmake_minimum_required(VERSION 3.25)
project(War VERSION 1.3.0 DESCRIPTION "The card game War" LANGUAGES C CXX)

option(WAR_WINDOW "Build the window, which needs the graphics packages" ON)
option(WAR_TESTS "Build the tests and benchmarks" OFF)
option(WAR_FUZZ "With WAR_TESTS and Clang, build the fuzz targets too" OFF)
option(WAR_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(CMAKE_UNITY_BUILD "Compile each target as a few large files, which is much quicker from scratch" ON)
set(WAR_CLIENT_OPTIMISATION "" CACHE STRING "A lower level for client/, such as -Og, in a build that is wanted soon")
set(WAR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(WAR_SITE "${PROJECT_SOURCE_DIR}/build-web/site" CACHE PATH "The built page, which the packages carry for their server")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Larger batches are quicker from scratch, but each edit then compiles and lints more that has not changed.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20 CACHE STRING "How many sources are compiled as one file; 0 for all of a target's")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths taken from the top of the checkout, one cache serves every clone.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE_PROGRAM}")
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>")
endif()

include(GNUInstallDirs)
if(EMSCRIPTEN)
  set(war_system browser)
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)  # clang-tidy could not find them
  # libc++ keeps std::stop_token behind the first.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>" -fwasm-exceptions)
  add_compile_options(-flto)  # It keeps the download under 1 MB.
  add_link_options(-flto -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
  include(third_party/from_source.cmake)
elseif(WIN32)
  set(war_system windows)
  enable_language(RC)
  set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
  include(third_party/from_source.cmake)
  add_compile_definitions(_WIN32_WINNT=0x0A00 UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>")  # a whole target has more sections than COFF allows
  if(WAR_WARNINGS_AS_ERRORS)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/engine/os/windows/no_narrow_paths.hpp>")
  endif()
else()
  set(war_system linux)
  include(third_party/dependencies.cmake)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Woverloaded-virtual>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC reports these for correct code: 12 inside std::string, 12 and 14 inside std::optional and std::variant.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WAR_WARNINGS_AS_ERRORS})
if(WAR_SANITIZE)
  add_compile_options(-fsanitize=${WAR_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${WAR_SANITIZE})
endif()

# Lets `target`, and only what links to it, include this folder's headers as "prefix/...".
# No include path reaches the source tree itself, so an include against the flow of data fails to build.
function(war_expose_headers target prefix)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  cmake_path(GET prefix PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${prefix}" SYMBOLIC)
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${root}")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${root}>")
endfunction()

# Of the sources in folders called posix/, windows/ and browser/, leaves in the list only this system's.
function(war_keep_own_system list_name)
  set(kept "")
  foreach(source IN LISTS ${list_name})
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${source}")
    if(NOT ((WIN32 AND name MATCHES /posix/) OR (NOT WIN32 AND name MATCHES /windows/) OR (NOT EMSCRIPTEN AND name MATCHES /browser/)))
      list(APPEND kept "${source}")
    endif()
  endforeach()
  set(${list_name} ${kept} PARENT_SCOPE)
endfunction()

add_subdirectory(engine)
add_subdirectory(client)
add_subdirectory(assets)

if(war_system STREQUAL linux)
  include(assets/desktop/package.cmake)
elseif(war_system STREQUAL windows AND WAR_WINDOW)
  include(assets/windows/package.cmake)
endif()

if(WAR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
