#include "app/play/match.hpp"

#include "app/play/seat_emblems.hpp"
#include "app/random_id.hpp"

namespace war {

Match::Match(Timeline timeline, std::vector<Player> players, GameId id, Help help, const Occasion& occasion)
    : timeline_(std::move(timeline)),
      players_(std::move(players)),
      id_(id),
      help_(help),
      occasion_(occasion),
      clocked_(timeline_.furthest()),
      shown_(game().snapshot()) {
  reset_table();
}

Occasion Match::next_occasion() const {
  Occasion next{occasion_.time_limit, {}, occasion_.games_won};
  if (const auto winner = timeline_.winner()) ++next.games_won[*winner];
  return next;
}

void Match::keep_time(Time now) {
  // Whoever takes longer than this over a battle has left the table.
  constexpr Seconds longest_wait{30};
  if (occasion_.time_limit.count() == 0 || std::exchange(clocked_, furthest()) == furthest()) return;
  const Seconds taken = std::min(now - std::exchange(clocked_at_, now).value_or(now), longest_wait);
  occasion_.time_played += std::chrono::duration_cast<std::chrono::milliseconds>(taken);
  if (occasion_.time_played < occasion_.time_limit || over() || is_mid_round(game().position().phase)) return;
  auto answered = std::move(quiz_);
  finish_now();
  quiz_ = std::move(answered);
}

void Match::finish_now() {
  timeline_.finish_now();
  reset_table();
}

SeatSet Match::awaited() const {
  if (has_hands()) return {};
  SeatSet seats = game().fighters() & people();
  for (const Seat seat : turned_) seats.erase(seat);
  return seats;
}

bool Match::can_go_on() const {
  return timeline_.can_advance() || (is_computers_turn() && !timeline_.full());
}

bool Match::awaits_computer() const {
  return is_computers_turn() && !timeline_.full() && !asking() && (replaying_ || !looking_back());
}

void Match::turn(SeatSet seats, bool practice, Time now) {
  if (asking() || !timeline_.can_advance()) return;
  // A computer turns its cards together with the last person.
  for (const Seat seat : seats& awaited()) turned_.insert(seat);
  if (!awaited().empty()) {
    if (!turned_.empty()) shown_ = game().peek(turned_);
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

void Match::lay(Card card, bool practice, Time now) {
  if (!to_play_ || asking() || timeline_.full()) return;
  quiz_.reset();
  if (practice && !timeline_.looking_back()) quiz_.emplace(questions_for(game(), people(), card), now);
  pending_ = card;
  if (!asking()) return decide();
  shown_ = game().peek_after(card);
  holder_.reset();  // everyone looks at the questions
  ++changes_;
  show_hand();
}

std::optional<FirstAnswer> Match::type(Key key, Time now) {
  if (!asking()) return std::nullopt;
  auto answer = quiz_->type(key, now);
  if (answer) mark(occasion_.marks[answer->seat], answer->right);
  if (!asking()) decide();
  return answer;
}

void Match::skip_questions() {
  if (!asking()) return;
  quiz_.reset();
  decide();
}

void Match::uncover() {
  if (to_play_) holder_ = to_play_->seat;
  show_hand();
}

void Match::set_open_hands(bool open) {
  if (std::exchange(open_hands_, open) != open) show_hand();
}

void Match::show_hint(Card card) {
  if (!hand_ || !hand_->playable) return;
  hand_->hinted = card;
  hand_->selected = static_cast<int>(std::ranges::find(hand_->cards, card) - hand_->cards.begin());
}

void Match::go_to(Moment moment) {
  timeline_.go_to(moment);
  replaying_ = false;
  holder_.reset();
  reset_table();
}

void Match::go_back() {
  const Moment from = moment();
  if (!has_hands() || people().empty()) return go_to({shown_.round() - 1, 0});
  // Whoever is still in the game has had a turn since the last round began.
  timeline_.go_to({from.rounds - 1, 0});
  Moment goal = moment();
  for (; moment() < from; timeline_.advance()) {
    if (const auto turn = game().turn(); turn && people().contains(turn->seat)) goal = moment();
  }
  go_to(goal);
}

void Match::rename_from(const PlayerList& list) {
  for (Player& player : players_) {
    if (const Player* const listed = list.known_as(player.id())) player = *listed;
  }
  emblems_ = seat_emblems(players_, list);
}

void Match::decide() {
  auto answered = std::move(quiz_);
  pending_ ? commit(*std::exchange(pending_, std::nullopt)) : timeline_.advance();
  reset_table();
  quiz_ = std::move(answered);
}

void Match::commit(Card card) {
  const bool had_ended = timeline_.finished();
  replaying_ = true;
  if (!timeline_.lay(card)) return;
  ++lines_;
  note_help();
  // The first ending has been counted, and this one is to be counted apart.
  if (had_ended) id_ = GameId{random_id()};
}

void Match::reset_table() {
  // A war that is called off takes no card, so nobody could be waited for.
  while (has_hands() && timeline_.can_advance() && !game().turn()) timeline_.advance();
  ++changes_;
  quiz_.reset();
  pending_.reset();
  turned_ = {};
  shown_ = game().snapshot();
  to_play_ = game().turn();
  if (!to_play_ || to_play_->seat != holder_) holder_.reset();
  show_hand();
}

void Match::show_hand() {
  if (!has_hands()) return;
  const bool shared = people().size() > 1;
  std::optional<Seat> seat;
  if (people().size() == 1) seat = people().first();
  if (shared && open_hands_ && hand_) seat = hand_->seat;
  if (shared && to_play_ && !is_computers_turn() && !pending_) seat = to_play_->seat;
  const bool covered = shared && !open_hands_ && seat != holder_;

  view_ = game().view(covered ? std::nullopt : seat);
  hand_.reset();
  if (!seat || over()) return;
  const bool own_turn = to_play_ && to_play_->seat == seat;
  hand_ = {*seat, in_order(view_->hand(), rules().settings()), covered, own_turn && !covered && !pending_};
  const auto laid = pending_ && own_turn ? std::ranges::find(hand_->cards, *pending_) : hand_->cards.end();
  if (laid != hand_->cards.end()) hand_->cards.erase(laid);
}

}  // namespace war
