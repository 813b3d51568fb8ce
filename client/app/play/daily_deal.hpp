// One deal for each date, the same for everyone.
#pragma once

#include <chrono>

#include "war/cards/random.hpp"

namespace war {

/// The date's own digits, as in 20261225.
[[nodiscard]] constexpr DealNumber deal_of_the_day(std::chrono::year_month_day date) {
  return DealNumber{static_cast<int>(date.year()) * 10'000ULL + static_cast<unsigned>(date.month()) * 100ULL +
                    static_cast<unsigned>(date.day())};
}

}  // namespace war
