// One deal for each date, the same for everyone.
#pragma once

#include <chrono>
#include <ctime>

#include "war/cards/random.hpp"

namespace war {

/// The date's own digits, as in 20261225.
[[nodiscard]] constexpr DealNumber deal_of_the_day(std::chrono::year_month_day date) {
  return DealNumber{static_cast<int>(date.year()) * 10'000ULL + static_cast<unsigned>(date.month()) * 100ULL +
                    static_cast<unsigned>(date.day())};
}

/// By this computer's calendar, so that it changes at midnight here.
[[nodiscard]] inline std::chrono::year_month_day today() {
  const std::time_t now = std::time(nullptr);
  const std::tm local = *std::localtime(&now);
  return std::chrono::year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace war
