#include "war/play/game.hpp"

#include "war/error.hpp"

namespace war {

Game::Game(Referee referee)
    : referee_(std::make_shared<Referee>(std::move(referee))), position_(referee_->opening()) {
  if (can_loop(referee_->rules().settings())) scout_.emplace(*referee_);
}

std::optional<Turn> Game::turn() const {
  if (!has_hands(rules().settings()) || over()) return std::nullopt;
  Position ahead = position_;
  return referee_->prepare(ahead, nullptr);
}

Position Game::prepared(Events* events) const {
  Position ahead = position_;
  if (!has_hands(rules().settings()) || over() || !referee_->prepare(ahead, events))
    throw Error(tr("it is nobody's turn to choose a card"));
  return ahead;
}

View Game::view(std::optional<Seat> seat) const {
  Position ahead = position_;
  const bool is_a_turn = has_hands(rules().settings()) && !over() && referee_->prepare(ahead, nullptr);
  return {*referee_, is_a_turn ? ahead : position_, seat};
}

Events Game::lay(Card card) {
  Events events;
  Position next = prepared(&events);
  referee_->lay(next, card, &events);
  position_ = next;
  moves_.push_back(card);
  take_stock(&events);
  return events;
}

void Game::skip_move(const std::function<Card(const Position&, Turn)>& choose) {
  if (over()) return;
  if (const auto turn = referee_->prepare(position_, nullptr)) {
    const Card card = choose(position_, *turn);
    referee_->lay(position_, card, nullptr);
    moves_.push_back(card);
  }
  take_stock(nullptr);
}

void Game::skip_past_war(int max_rounds) {
  if (over() || has_hands(rules().settings())) return skip_battle();
  // The scout must be called after every round.
  const int last_round =
      scout_ ? position_.rounds + 1 : std::min(max_rounds, last_round_.value_or(max_rounds));
  referee_->play_past_war(position_, last_round);
  take_stock(nullptr);
}

void Game::look_for_the_end(int last_round) {
  if (!scout_) return;
  Position ahead = position_;
  while (ahead.outcome == Outcome::unfinished && ahead.rounds < last_round)
    referee_->play_past_war(ahead, last_round);
  if (ahead.outcome != Outcome::unfinished) scout_.reset();
}

void Game::advance(Events* events) {
  if (over()) return;
  if (!has_hands(rules().settings())) {
    referee_->play_battle(position_, events);
  } else {
    for (auto turn = referee_->prepare(position_, events); turn;
         turn = turn_in(position_, rules().settings())) {
      moves_.push_back(position_.seats[turn->seat].pile.cards().front());
      referee_->lay(position_, moves_.back(), events);
    }
  }
  take_stock(events);
}

void Game::take_stock(Events* events) {
  if (position_.taker && position_.ties > 0) ++wars_won_[*position_.taker];
  if (scout_ && !at_war() && !over()) {
    const auto loop = scout_->look_ahead(*referee_);
    if (loop && position_.rounds == loop->start + loop->length) {
      position_.outcome = Outcome::endless;
      loop_ = loop;
    }
  }
  finish_if_due();
  if (over() && events != nullptr) events->emplace_back(GameEnded{result()});
}

void Game::finish_after(int round) {
  if (round < 1 || Moment{round} < moment()) throw Error(tr("that round is already past"));
  last_round_ = round;
  finish_if_due();
}

void Game::forget_last_round() {
  if (!over()) last_round_.reset();
}

void Game::finish_if_due() {
  if (!over() && last_round_ == position_.rounds) decide_by_cards(position_);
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
  while (!over() && position_.rounds < max_rounds) skip_past_war(max_rounds);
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

Snapshot Game::peek_after(Card card) const {
  Position shown = prepared(nullptr);
  referee_->put_down(shown, card, nullptr);
  return {shown, rules().settings(), result()};
}

}  // namespace war
