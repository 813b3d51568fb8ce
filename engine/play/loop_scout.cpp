#include "war/play/loop_scout.hpp"

#include <algorithm>

namespace war {

LoopScout::LoopScout(const Referee& referee)
    : wars_count_(referee.rules().settings().wars_to_win > 0),
      tortoise_(referee.opening()),
      hare_(referee.opening()) {
  if (referee.rules().are_settings_only()) values_ = referee.rules().settings();
}

std::optional<Loop> LoopScout::look_ahead(const Referee& referee) {
  step(referee);
  step(referee);
  return stage_ == Stage::found ? std::optional{loop_} : std::nullopt;
}

void LoopScout::step(const Referee& referee) {
  if (stage_ == Stage::finding_start && same_position()) stage_ = Stage::measuring;
  switch (stage_) {
    case Stage::meeting:
      for (int leap = 0; leap < 2; ++leap) {
        referee.play_round(hare_);
        if (hare_.outcome != Outcome::unfinished) {
          stage_ = Stage::game_ends;
          return;
        }
      }
      referee.play_round(tortoise_);
      if (same_position()) {
        tortoise_ = referee.opening();
        stage_ = Stage::finding_start;
      }
      break;
    case Stage::finding_start:
      referee.play_round(tortoise_);
      referee.play_round(hare_);
      ++loop_.start;
      break;
    case Stage::measuring:
      referee.play_round(hare_);
      ++loop_.length;
      if (same_position()) stage_ = Stage::found;
      break;
    case Stage::found:
    case Stage::game_ends: break;
  }
}

bool LoopScout::same_position() const {
  const auto alike = [&](const Pile& one, const Pile& other) {
    const auto worth = [&](Card card) { return values_ ? value_of(card, *values_) : card.code(); };
    return std::ranges::equal(one.cards(), other.cards(), {}, worth, worth);
  };
  for (const Seat seat : tortoise_.table) {
    if (!alike(tortoise_.seats[seat].pile, hare_.seats[seat].pile)) return false;
    if (wars_count_ && tortoise_.seats[seat].wars_won != hare_.seats[seat].wars_won) return false;
  }
  return alike(tortoise_.pot, hare_.pot);
}

}  // namespace war
