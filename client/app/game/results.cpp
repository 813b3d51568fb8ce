#include "app/game/results.hpp"

#include "app/challenges/announcements.hpp"

namespace war {

void record_result(AppContext& context, const Match& match) {
  const PlayerList& list = context.household.list();
  PerSeat<std::vector<Badge>> before;
  for (const Seat seat : match.people()) before[seat] = game_badges(list, match.player(seat).id());
  if (const auto first = context.household.count(match))
    return context.notices.news(
        tr_n("This game ended once before, after {count} round. That result stays in the records, and this "
             "one is listed under \"with help\".",
             "This game ended once before, after {count} rounds. That result stays in the records, and this "
             "one is listed under \"with help\".",
             first->rounds));
  Phrases news;
  std::vector<Medal> medals;
  for (const Seat seat : match.people()) {
    const std::vector<Badge> earned = newly_earned(before[seat], game_badges(list, match.player(seat).id()));
    if (earned.empty() || list.find(match.player(seat).id()) == nullptr) continue;
    news.push_back(badge_announcement(seated_player_at(match.state_for({}), seat), earned));
    std::ranges::transform(earned, std::back_inserter(medals), &Badge::medal);
  }
  if (!news.empty()) context.notices.news(as_sentences(news), medals);
}

}  // namespace war
