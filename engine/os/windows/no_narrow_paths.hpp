// MinGW's GCC 12.2 makes a path from a std::string a byte at a time, which spoils all but ASCII. With
// WAR_WARNINGS_AS_ERRORS this is put in front of every source, so that such a line fails to compile.
// Call os::path_of instead.
#pragma once

#include <filesystem>

template <>
std::filesystem::path::path(const std::string&, format) = delete;
template <>
std::filesystem::path::path(const std::string_view&, format) = delete;
template <>
std::filesystem::path::path(const char* const&, format) = delete;
