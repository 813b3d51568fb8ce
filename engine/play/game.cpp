#include "war/play/game.hpp"

namespace war {

Game::Game(Rules rules, Start start)
    : referee_(std::make_shared<Referee>(std::move(rules), std::move(start))),
      position_(referee_->opening()) {
  if (can_loop(referee_->rules().settings())) scout_.emplace(*referee_);
}

void Game::advance(Events* events) {
  if (over()) return;
  referee_->play_battle(position_, events);
  if (position_.taker && position_.ties > 0) ++wars_won_[*position_.taker];
  if (scout_ && !at_war() && !over()) {
    const auto loop = scout_->look_ahead(*referee_);
    if (loop && position_.rounds == loop->start + loop->length) {
      position_.outcome = Outcome::endless;
      loop_ = loop;
    }
  }
  if (over() && events != nullptr) events->emplace_back(GameEnded{result()});
}

Events Game::play_battle() {
  Events events;
  advance(&events);
  return events;
}

Events Game::play_round() {
  Events events;
  do {
    advance(&events);
  } while (at_war());
  return events;
}

Result Game::play_out(int max_rounds) {
  while (!over() && position_.rounds < max_rounds) skip_battle();
  return result();
}

Result Game::result() const {
  Result result{position_.outcome, position_.winner, position_.rounds, position_.wars, {}, loop_};
  for (const Seat seat : position_.table) result.cards[seat] = owned(position_.seats[seat]);
  return result;
}

Snapshot Game::snapshot() const { return {position_, rules().settings(), result()}; }

Snapshot Game::peek(SeatSet seats) const {
  return {referee_->peek(position_, seats), rules().settings(), result()};
}

}  // namespace war
