// People's text, made safe for files that other programs open, and read back from addresses.
#pragma once

#include <string>
#include <string_view>

namespace war {

/// What makes Excel read a CSV file as UTF-8.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

/// With its quotes.
[[nodiscard]] std::string csv_cell(std::string_view text);
[[nodiscard]] std::string html_text(std::string_view text);

/// As browsers do, it leaves a per cent sign alone that starts no escape.
[[nodiscard]] std::string percent_decoded(std::string_view text);

}  // namespace war
