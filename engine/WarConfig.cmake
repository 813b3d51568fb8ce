# find_package(War) gives the target War::engine. It is a static library, so its own libraries come too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
find_dependency(tomlplusplus)
find_dependency(ZLIB)
include("${CMAKE_CURRENT_LIST_DIR}/WarTargets.cmake")
