#include "app/play/results.hpp"

#include <fmt/format.h>

#include "app/rewards/announcements.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {

void record_result(Device& device, const Match& match) {
  const PlayerList& list = device.household.list();
  PerSeat<std::vector<Badge>> before;
  for (const Seat seat : match.people()) before[seat] = game_badges(list, match.player(seat).id());
  if (const auto first = device.household.count(match))
    return device.notices.news(
        fmt::format("This game ended once before, after {}. That result stays in the records, and this one "
                    "is listed under \"with help\".",
                    counted(first->rounds, "round")));
  std::string news;
  std::vector<Medal> medals;
  for (const Seat seat : match.people()) {
    const std::vector<Badge> earned = newly_earned(before[seat], game_badges(list, match.player(seat).id()));
    if (earned.empty() || list.find(match.player(seat).id()) == nullptr) continue;
    news += news_of(sitter_at(match.state_for({}), seat), earned) + " ";
    std::ranges::transform(earned, std::back_inserter(medals), &Badge::medal);
  }
  if (!news.empty()) device.notices.news(trimmed(news), medals);
}

}  // namespace war
