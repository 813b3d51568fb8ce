cmake_minimum_required(VERSION 3.25)
project(War VERSION 1.1.0 DESCRIPTION "The card game War" LANGUAGES C CXX)

option(WAR_WINDOW "Build the window, which needs the graphics packages" ON)
option(WAR_TESTS "Build the tests and benchmarks" OFF)
option(WAR_FUZZ "With WAR_TESTS and Clang, build the fuzz targets too" OFF)
option(WAR_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(CMAKE_UNITY_BUILD "Compile each target as a few large files, which is much quicker from scratch" ON)
set(WAR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(GNUInstallDirs)
if(EMSCRIPTEN)
  set(war_system browser)
  set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
  set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)  # clang-tidy could not find them
  # libc++ keeps std::stop_token behind the first.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>" -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check)
  include(third_party/from_source.cmake)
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
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${prefix}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

add_subdirectory(engine)
add_subdirectory(client)
add_subdirectory(assets)

if(war_system STREQUAL linux)
  include(assets/desktop/package.cmake)
endif()

if(WAR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
