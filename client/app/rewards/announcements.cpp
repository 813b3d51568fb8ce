#include "app/rewards/announcements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/rewards/daily.hpp"
#include "shown/narration.hpp"

namespace war {

std::string billing_of(const Match& match) {
  if (match.occasion().challenge == Challenge::ladder)
    return fmt::format("Ladder, rung {} · first to win {}", rung_of(match.player(Seat::two).level()) + 1,
                       games_to_climb);
  const std::optional<Day> day = day_of_deal(match.start().deal());
  if (match.occasion().challenge != Challenge::daily || !day) return "";
  return fmt::format("Deal of the day, {} · par {}", day_and_month(*day), match.occasion().par);
}

std::string news_of(const Sitter& sitter, std::span<const Badge> earned) {
  std::vector<std::string> names;
  for (const Badge& badge : earned)
    names.push_back(badge.medal.name +
                    (badge.medal.brings.empty() ? "" : " (with the " + badge.medal.brings + ")"));
  return fmt::format("{} {}: {}.", does(sitter, "earn"), earned.size() == 1 ? "a badge" : "badges",
                     fmt::join(names, ", "));
}

}  // namespace war
