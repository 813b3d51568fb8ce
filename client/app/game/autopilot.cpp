#include "app/game/autopilot.hpp"

namespace war {

void Autopilot::engage(Mode mode, const Match& match, Time first_battle) {
  mode_ = mode;
  first_battle_ = first_battle;
  last_battle_.reset();
  engaged_at_ = match.moment();
}

Time Autopilot::next_due(const Match& match, Speed speed) const {
  if (match.awaits_computer()) return never;
  if (rushing()) return {};
  if (mode_ == Mode::off || match.asking()) return never;
  if (!last_battle_) return first_battle_;
  return *last_battle_ + battle_time(match.shown(), speed);
}

bool Autopilot::tick(Match& match, Speed speed, Time now) {
  if (mode_ == Mode::off) return false;
  bool gave_up = false;
  if (rushing()) {
    gave_up = rush(match);
  } else if (now >= next_due(match, speed)) {
    match.turn(match.game().position().table, now);
    last_battle_ = now;
  } else if (match.asking()) {
    // The pause after a battle starts when its questions are done.
    last_battle_ = now;
  }
  if (match.can_go_on() || match.asking()) return gave_up;
  stop();
  return match.timeline().full() && !match.over();
}

bool Autopilot::rush(Match& match) {
  constexpr int battles_per_slice = 5000;
  int battles = 0;
  const int give_up_at = engaged_at_.rounds + patience_for(match);
  const auto arrived = [&](const Game& game) {
    return mode_ == Mode::to_war && game.at_war() && game.position().ties == 1 &&
           game.moment() != engaged_at_;
  };
  const auto weary = [&](const Game& game) { return game.position().rounds >= give_up_at; };
  match.play_until(
      [&](const Game& game) { return arrived(game) || weary(game) || ++battles == battles_per_slice; });
  if (arrived(match.game()) || weary(match.game())) stop();
  return weary(match.game());
}

}  // namespace war
