#include "app/game/results.hpp"

#include "app/challenges/badges.hpp"

namespace war {
namespace {

/// As in "Ann earns a badge: Winner (Purple felt)."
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

}  // namespace

RecordNews record_result(AppContext& context, const Match& match) {
  const PlayerList& list = context.household.list();
  PerSeat<std::vector<Badge>> before;
  for (const Seat seat : match.people()) before[seat] = game_badges(list, match.player(seat).id());
  if (const auto first = context.household.count(match))
    return {
        tr_n("This game ended once before, after {count} round. That result stays in the records, and this "
             "one is listed under \"with help\".",
             "This game ended once before, after {count} rounds. That result stays in the records, and this "
             "one is listed under \"with help\".",
             first->rounds)};
  Phrases news;
  std::vector<Medal> medals;
  for (const Seat seat : match.people()) {
    const std::vector<Badge> earned = newly_earned(before[seat], game_badges(list, match.player(seat).id()));
    if (earned.empty() || list.find(match.player(seat).id()) == nullptr) continue;
    news.push_back(badge_announcement(seated_player_at(match.state_for({}), seat), earned));
    std::ranges::transform(earned, std::back_inserter(medals), &Badge::medal);
  }
  return {as_sentences(news), medals};
}

void record_answer(AppContext& context, const SeatedPlayer& seated_player, const FirstAnswer& answer) {
  const PlayerId id = seated_player.player.id();
  context.household.note(id, answer);
  const Workbook workbook = context.household.workbooks().of_player(id);
  const std::span answers{workbook.entries()};
  if (answers.empty()) return;
  const std::vector<Badge> earned =
      newly_earned(maths_badges(answers.first(answers.size() - 1)), maths_badges(answers));
  if (!earned.empty()) context.notices.news(badge_announcement(seated_player, earned), Notice::Topic::badge);
}

bool is_new_to_hands(const PlayerList& list, PlayerId player) {
  return list.known_as(player) != nullptr &&
         std::ranges::none_of(list.records_of(player), [](const auto& record) {
           return record.first.variant == "strategy" || record.first.level.has_value();
         });
}

}  // namespace war
