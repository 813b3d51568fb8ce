# Each gives war_opengl its header, which comes below the window, and builds the rest of itself above it.
include(${war_system}/build.cmake)
