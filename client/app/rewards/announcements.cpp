#include "app/rewards/announcements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/rewards/daily.hpp"
#include "shown/narration.hpp"

namespace war {

std::string billing_of(const Match& match) {
  const bool is_helped = match.help() == Help::had;
  if (match.occasion().challenge == Challenge::ladder)
    return fmt::format("Ladder, rung {} · {}", rung_of(match.player(Seat::two).level()) + 1,
                       is_helped ? "with help, so no cup" : fmt::format("first to win {}", games_to_climb));
  const std::optional<Day> day = day_of_deal(match.start().deal());
  if (match.occasion().challenge != Challenge::daily || !day) return "";
  return fmt::format("Deal of the day, {} · {}", day_and_month(*day),
                     is_helped ? "with help" : fmt::format("par {}", match.occasion().par));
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
