#include "app/challenges/announcements.hpp"

#include "app/challenges/daily.hpp"

namespace war {

Phrase billing_of(const Match& match) {
  const bool is_helped = match.help() == Help::had;
  if (match.match_info().challenge == Challenge::ladder)
    return dotted({tr("Ladder, rung {rung}", rung_of(match.player(Seat::two).level()) + 1),
                   // Translators: {games} is always 2.
                   match.match_info().is_second_try ? tr("the first result stands")
                   : is_helped                      ? tr("with help, so no cup")
                                                    : tr("first to win {games}", games_to_climb)});
  const std::optional<Day> day = day_of_deal(match.start().deal());
  if (match.match_info().challenge != Challenge::daily || !day) return "";
  return dotted({tr("Deal of the day, {date}", day_and_month_phrase(*day)),
                 is_helped ? tr("with help") : tr("par {par}", match.match_info().par)});
}

Phrase badge_announcement(const SeatedPlayer& seated_player, std::span<const Badge> earned) {
  Phrases names;
  for (const Badge& badge : earned)
    names.push_back(badge.medal.brings.empty()
                        ? badge.medal.name
                        : joined({badge.medal.name, " (", badge.medal.brings, ")"}, ""));
  const Phrase badges = joined(names, ", ");
  return seated_player.is_you
             ? tr_n("You earn a badge: {badges}.", "You earn badges: {badges}.", earned.size(), badges)
             : tr_n("{name} earns a badge: {badges}.", "{name} earns badges: {badges}.", earned.size(),
                    name_of(seated_player), badges);
}

}  // namespace war
