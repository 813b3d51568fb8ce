// One player's practice record as bytes. docs/file-formats.md lists the fields.
#pragma once

#include "war/practice/practice_record.hpp"
#include "war/storage/frame.hpp"

namespace war {

inline constexpr Format practice_format{"\x89WARFACT", 1, "practice record"};

[[nodiscard]] std::string encode(const PracticeRecord& record);
[[nodiscard]] PracticeRecord decode_practice(std::string_view bytes);

}  // namespace war
