// Dates and times as the clock on the wall has them, with no zone.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "war/text/phrase.hpp"

namespace war {

using WallTime = std::chrono::local_seconds;
using Day = std::chrono::local_days;

[[nodiscard]] inline Day day_of(WallTime time) { return std::chrono::floor<std::chrono::days>(time); }

// By this computer's zone.
[[nodiscard]] WallTime wall_time_now();
[[nodiscard]] WallTime wall_time_of(std::filesystem::file_time_type written);

/// "2026-03-07".
[[nodiscard]] std::string iso_date(Day day);
/// "09:05:30".
[[nodiscard]] std::string time_of_day(WallTime time);

/// "7 Mar 2026".
[[nodiscard]] Phrase date_phrase(Day day);
/// "7 Mar".
[[nodiscard]] Phrase day_and_month_phrase(Day day);
/// "Mar 2026".
[[nodiscard]] Phrase month_and_year_phrase(Day day);
/// "7 Mar 2026, 09:05".
[[nodiscard]] Phrase time_phrase(WallTime time);

}  // namespace war
