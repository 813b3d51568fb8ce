// The wrapping of every binary file: magic, format version, length, contents, checksum.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "war/text/phrase.hpp"

namespace war {

inline constexpr std::size_t largest_stored_file = std::size_t{1} << 20U;

struct Format {
  std::string_view magic;  // eight bytes
  std::uint32_t version;   // the one this release writes, and the newest it reads
  std::string_view noun;   // what to call such a file
  std::size_t largest = largest_stored_file;
};

/// Throws Error if the file would be too large to read back.
[[nodiscard]] std::string frame(const Format& format, std::string_view contents);

/// The contents. Throws an Error whose fault says what is wrong with the file.
[[nodiscard]] std::string_view unframe(const Format& format, std::string_view bytes);

/// Of a file that `unframe` has taken.
[[nodiscard]] std::uint32_t version_of(std::string_view bytes);

}  // namespace war
