// Reading a file that a person typed.
#pragma once

#include <filesystem>

#include "war/error.hpp"
#include "war/os/files.hpp"
#include "war/text/unicode.hpp"

namespace war {

inline constexpr std::size_t largest_text_file = std::size_t{64} * 1024;

/// Hands the file's bytes to `parse`. Any Error names the file.
template <class Parse>
auto read_text_file(const std::filesystem::path& path, os::Pipes pipes, Parse parse) {
  return at_place(printable(path.string()),
                  [&] { return parse(os::read_file(path, largest_text_file, pipes)); });
}

}  // namespace war
