// The deal of the day: one game of Strategy War for each date, the same for everyone.
#pragma once

#include "app/core/app_context.hpp"

namespace war {

inline constexpr ComputerLevel daily_level = ComputerLevel::sly;

/// The date's own digits, as in 20261225.
[[nodiscard]] DealNumber deal_of_the_day(std::chrono::year_month_day date);
/// Nothing for a number that is no date.
[[nodiscard]] std::optional<Day> day_of_deal(DealNumber deal);

/// The cards that the expert takes with the player's hand. On a hard day that is too few to win.
[[nodiscard]] int par_for(const Registry& registry, Day day);
[[nodiscard]] Match daily_match(AppContext& context, PlayerId player, Day day);

struct DailyResult {
  DayMark mark{};
  std::optional<Seat> winner;  // the player is in seat 1
  int cards = 0;
  int par = 0;
  Help help{};
};

/// For each day that this player has played to its end: their first result without help, or else their first.
[[nodiscard]] std::map<Day, DailyResult> daily_results(const PlayerList& list, PlayerId player);
/// As in "a win with 32 cards, 2 better than par". It names no card, so it spoils nothing.
[[nodiscard]] Phrase in_words(const DailyResult& result);
[[nodiscard]] Phrase line_to_share(Day day, const DailyResult& result);

}  // namespace war
