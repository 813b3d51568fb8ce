// One player's answers as bytes. docs/reference/file-formats.md lists the fields.
#pragma once

#include "maths/workbook.hpp"
#include "war/saves/frame.hpp"

namespace war {

/// It has room for some ten million answers.
inline constexpr Format practice_format{"\x89WARFACT", 3, msgid_as("kind of file", "practice record"),
                                        std::size_t{64} << 20U};

[[nodiscard]] std::string encode(const Workbook& workbook);
[[nodiscard]] Workbook decode_workbook(std::string_view bytes);

/// For one that comes from another device, in a results file or a backup. It is decades of answers.
inline constexpr std::size_t largest_sent_workbook = std::size_t{16} << 20U;
/// Throws Error if it is larger than that, or cannot be read.
void check_sent_workbook(std::string_view bytes);

}  // namespace war
