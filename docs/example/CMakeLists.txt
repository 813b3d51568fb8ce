cmake_minimum_required(VERSION 3.25)
project(HighStakes LANGUAGES CXX)

find_package(War 1.0 REQUIRED)
add_executable(high_stakes high_stakes.cpp)
target_link_libraries(high_stakes PRIVATE War::engine)
