#include "app/play/match.hpp"

namespace war {

Match::Match(Timeline timeline, std::vector<Player> players, GameId id)
    : timeline_(std::move(timeline)), players_(std::move(players)), id_(id), shown_(game().snapshot()) {
  for (const Seat seat : shown_.table()) sitters_[seat] = sitter_for(player(seat));
}

SeatSet Match::awaited() const {
  SeatSet seats;
  for (const Seat seat : game().fighters()) {
    if (!sitters_[seat]->ready()) seats.insert(seat);
  }
  return seats;
}

void Match::turn(SeatSet seats, bool practice, Time now) {
  if (asking() || !timeline_.can_advance()) return;
  SeatSet turned;
  for (const Seat seat : game().fighters()) {
    if (seats.contains(seat)) sitters_[seat]->press();
    if (sitters_[seat]->has_turned()) turned.insert(seat);
  }
  if (!awaited().empty()) {
    if (!turned.empty()) shown_ = game().peek(turned);
    return;
  }
  quiz_.reset();
  // A battle that has been seen already is no question.
  if (practice && !timeline_.looking_back()) quiz_.emplace(questions_for(game(), people()), now);
  if (asking()) {
    shown_ = game().peek(game().fighters());
  } else {
    decide();
  }
}

std::optional<FirstAnswer> Match::type(Key key, Time now) {
  if (!asking()) return std::nullopt;
  auto answer = quiz_->type(key, now);
  if (!asking()) decide();
  return answer;
}

void Match::go_to(Moment moment) {
  timeline_.go_to(moment);
  reset_table();
}

void Match::rename_from(const PlayerList& list) {
  for (Player& player : players_) {
    if (const Player* const listed = list.find(player.id())) player = *listed;
  }
}

void Match::decide() {
  auto answered = std::move(quiz_);
  timeline_.advance();
  reset_table();
  quiz_ = std::move(answered);
}

void Match::reset_table() {
  quiz_.reset();
  shown_ = game().snapshot();
  for (const Seat seat : shown_.table()) sitters_[seat]->await_next_battle();
}

}  // namespace war
