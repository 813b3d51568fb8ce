#include "app/game/computer_play.hpp"

#include "view/beats.hpp"

namespace war {

void ComputerPlay::reset() {
  search_.forget();
  changes_at_turn_start_.reset();
  hurried_ = false;
}

std::optional<Card> ComputerPlay::card_for(const Match& match) const {
  return match.looking_back() ? match.timeline().moves()[match.game().moves().size()] : search_.answer(match);
}

void ComputerPlay::tick(Match& match, Speed speed, bool rush, Time now) {
  constexpr int cards_per_slice = 100;
  for (int laid = 0; laid < cards_per_slice && match.awaits_computer(); ++laid) {
    if (changes_at_turn_start_ != match.changes()) {
      changes_at_turn_start_ = match.changes();
      // A card needs time to land, and a result time to be read.
      const Snapshot table = match.shown();
      due_ = now +
             (table.phase() == Phase::turning ? motion_time(speed) * 1.4 : battle_time(table, speed) * 1.3);
      if (!match.looking_back()) search_.begin(match, match.player(match.to_play()->seat).level());
    }
    const std::optional<Card> card = card_for(match);
    if (!card || (now < std::max(due_, held_until_) && !rush && !hurried_)) return;
    hurried_ = false;
    match.play(match.to_play()->seat, *card, now);
    if (rush) match.skip_questions();
    match.pass_empty_battles();
    if (match.game().at_war()) return;
  }
  hurried_ = hurried_ && match.awaits_computer();
}

Time ComputerPlay::next_due(const Match& match, bool rush) const {
  if (!match.awaits_computer()) return never;
  if (changes_at_turn_start_ != match.changes()) return {};
  if (!card_for(match)) return never;
  return rush || hurried_ ? Time{} : std::max(due_, held_until_);
}

}  // namespace war
