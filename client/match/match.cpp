#include "match/match.hpp"

#include "match/random_id.hpp"
#include "match/seat_emblems.hpp"
#include "war/error.hpp"

namespace war {

std::vector<Card> in_order(std::span<const Card> cards, const Settings& settings) {
  std::vector<Card> sorted(cards.begin(), cards.end());
  std::ranges::sort(sorted, {}, [&](Card card) { return std::pair{value_of(card, settings), card.code()}; });
  return sorted;
}

std::vector<SeatedPlayer> seated_players_of(std::span<const Player> players, const PerSeat<Emblem>& emblems) {
  const bool alone = std::ranges::count(players, false, &Player::is_computer) <= 1;
  std::vector<SeatedPlayer> seated_players;
  for (const Seat seat : all_seats(static_cast<int>(players.size()))) {
    const Player& player = players[index_of(seat)];
    seated_players.push_back({player, emblems[seat], alone && is_placeholder(player.name())});
  }
  return seated_players;
}

Match::Match(Timeline timeline, std::vector<Player> players, GameId id, Help help,
             const MatchInfo& match_info)
    : timeline_(std::move(timeline)),
      players_(std::move(players)),
      id_(id),
      help_(help),
      match_info_(match_info),
      clocked_(timeline_.furthest()) {}

SeatState Match::state_for(std::optional<Seat> seat) const {
  SeatState state{rules(),    seated_players_of(players_, emblems_.value_or(PerSeat<Emblem>{})),
                  people(),   match_info_,
                  shown(),    moment(),
                  furthest(), game().last_round() == moment().rounds,
                  awaited(),  quiz_};
  if (!has_hands()) return state;
  state.earns_cup = earns_cup();
  state.to_play = to_play();
  state.view = game().view(seat);
  state.hand = in_order(state.view->hand(), rules().settings());
  if (card_awaiting_answers_ && state.to_play->seat == seat)
    state.hand.erase(std::ranges::find(state.hand, *card_awaiting_answers_));
  return state;
}

void Match::check_turn(Seat seat, const Move& move) const {
  if (std::holds_alternative<Reply>(move) || std::holds_alternative<GoOn>(move)) {
    if (!asking() || quiz_->question().seat != seat) throw Error(tr("that seat has no question to answer"));
    return;
  }
  if (asking()) throw Error(tr("a question must be answered first"));
  if (over() || timeline_.full()) throw Error(tr("the game has ended"));
  const std::optional<Turn> turn = to_play();
  if (std::holds_alternative<Card>(move) ? !turn || turn->seat != seat : !awaited().contains(seat))
    throw Error(tr("it is not that seat's turn"));
}

std::optional<FirstAnswer> Match::play(Seat seat, const Move& move, Time now) {
  check_turn(seat, move);
  std::optional<FirstAnswer> first;
  if (const Card* const card = std::get_if<Card>(&move)) {
    reveal(*card, now);
  } else if (std::holds_alternative<TurnUp>(move)) {
    // A computer turns its cards together with the last person.
    people_who_turned_.insert(seat);
    if (awaited().empty()) reveal({}, now);
  } else {
    const Reply* const reply = std::get_if<Reply>(&move);
    if (reply != nullptr) {
      first = quiz_->check(*reply, now);
    } else {
      quiz_->go_on(now);
    }
    if (first) mark(match_info_.marks[seat], first->right);
    if (asking()) {
      note_questions();
    } else {
      decide();
    }
  }
  ++changes_;
  return first;
}

void Match::turn(SeatSet seats, Time now) {
  if (asking() || !timeline_.can_advance()) return;
  if (awaited().empty()) return reveal({}, now);
  for (const Seat seat : seats& awaited()) play(seat, TurnUp{}, now);
}

void Match::reveal(std::optional<Card> card, Time now) {
  if (card) static_cast<void>(game().peek_after(*card));  // which refuses one that is not in the hand
  quiz_.reset();
  // A battle that has been seen already is no question.
  if (asks_questions() && !looking_back() && card.has_value() == has_hands())
    quiz_.emplace(questions_for(game(), people(), card), now, match_info_.open_battle.value_or(OpenBattle{}));
  card_awaiting_answers_ = card;
  if (asking()) return note_questions();
  decide();
}

void Match::note_questions() {
  match_info_.open_battle = quiz_->so_far();
  match_info_.open_battle->card = card_awaiting_answers_;
  asked_at_ = furthest();
}

void Match::resume_questions(Time now) {
  if (!match_info_.open_battle || !asks_questions() || looking_back() || over() || timeline_.full()) return;
  const std::optional<Card> card = match_info_.open_battle->card;
  if (!has_hands()) return turn(people(), now);
  // A save may be wrong about the card.
  const std::optional<Turn> turn = to_play();
  if (turn && std::ranges::count(state_for(turn->seat).hand, card) > 0) play(turn->seat, *card, now);
}

void Match::decide() {
  auto answered = std::move(quiz_);
  if (card_awaiting_answers_) {
    commit(*card_awaiting_answers_);
  } else {
    timeline_.advance();
  }
  reset_table();
  quiz_ = std::move(answered);
}

bool Match::would_change_move(Card card) const {
  const std::size_t made = game().moves().size();
  return made < timeline_.moves().size() && timeline_.moves()[made] != card;
}

void Match::note_help() {
  if (timeline_.finished()) {
    match_info_.games_won = next_match_info().games_won;
    match_info_.is_second_try = true;
  }
  help_ = Help::had;
}

void Match::commit(Card card) {
  const bool had_ended = timeline_.finished();
  replaying_ = true;
  if (would_change_move(card)) note_help();
  if (!timeline_.lay(card)) return;
  ++lines_;
  match_info_.open_battle.reset();
  // The first ending has been counted, and this one is to be counted apart.
  if (had_ended) id_ = GameId{random_id()};
}

void Match::reset_table() {
  ++changes_;
  if (furthest() != asked_at_ || timeline_.finished()) match_info_.open_battle.reset();
  quiz_.reset();
  card_awaiting_answers_.reset();
  people_who_turned_ = {};
}

void Match::pass_empty_battles() {
  for (; has_hands() && timeline_.can_advance() && !to_play(); ++changes_) timeline_.advance();
}

void Match::skip_questions() {
  if (!asking()) return;
  quiz_.reset();
  decide();
}

void Match::set_questions(bool on) {
  match_info_.questions = on;
  if (!on) skip_questions();
}

Snapshot Match::shown() const {
  if (card_awaiting_answers_) return game().peek_after(*card_awaiting_answers_);
  if (asking()) return game().peek(game().fighters());
  return people_who_turned_.empty() ? game().snapshot() : game().peek(people_who_turned_);
}

SeatSet Match::people() const {
  SeatSet seats;
  for (const Seat seat : game().position().table) {
    if (!player(seat).is_computer()) seats.insert(seat);
  }
  return seats;
}

SeatSet Match::awaited() const {
  if (has_hands()) return {};
  return (game().fighters() & people()).without(people_who_turned_);
}

bool Match::is_computers_turn() const {
  const std::optional<Turn> turn = to_play();
  return turn && player(turn->seat).is_computer() && !timeline_.full();
}

bool Match::can_go_on() const { return timeline_.can_advance() || is_computers_turn(); }

bool Match::awaits_computer() const {
  return is_computers_turn() && !asking() && (replaying_ || !looking_back());
}

MatchInfo Match::next_match_info() const {
  MatchInfo next{match_info_.time_limit, {}, match_info_.games_won};
  if (const auto winner = timeline_.winner(); winner && earns_cup()) ++next.games_won[*winner];
  return next;
}

std::optional<PerSeat<int>> Match::aces_dealt() const {
  if (!over() || aces_in(game().referee().deck()) == 0) return std::nullopt;
  const Position opening = game().referee().opening();
  PerSeat<int> aces;
  for (const Seat seat : opening.table) aces[seat] = aces_in(opening.seats[seat].pile);
  return aces;
}

std::optional<HeadStart> Match::head_start_shown_by_deal() const {
  if (help_ == Help::none || has_hands() || start().given_hands() ||
      std::ranges::count(players_, PlayerId::guest, &Player::id) > 0)
    return std::nullopt;
  const Position opening = game().referee().opening();
  std::vector<HeadStart> found;
  for (const Seat seat : people()) {
    const int aces = aces_in(opening.seats[seat].pile);
    if (std::ranges::count(head_start_aces, aces) > 0 &&
        can_give_aces(rules().settings(), start().seats(), aces))
      found.push_back({seat, aces});
  }
  return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
}

bool Match::earns_cup() const {
  if (match_info_.is_second_try) return false;
  if (match_info_.challenge != Challenge::ladder) return match_info_.challenge == Challenge::none;
  const std::optional<Seat> winner = timeline_.winner();
  return (winner && player(*winner).is_computer()) || (help_ == Help::none && !game().last_round());
}

bool Match::has_begun() const {
  if (!has_hands() || people().empty() || Moment{0, 1} < furthest()) return furthest() != Moment{};
  Game opening{rules(), start()};
  for (const Card card : timeline_.moves()) {
    if (const auto turn = opening.turn(); !turn || people().contains(turn->seat)) return true;
    opening.lay(card);
  }
  return false;
}

void Match::keep_time(Time now) {
  if (match_info_.time_limit.count() == 0 || clocked_ == furthest()) return;
  clocked_ = furthest();
  match_info_.time_played += std::chrono::duration_cast<std::chrono::milliseconds>(clock_.lap(now));
  if (match_info_.time_played < match_info_.time_limit || over() || is_mid_round(game().position().phase))
    return;
  auto answered = std::move(quiz_);
  finish_now();
  quiz_ = std::move(answered);
}

void Match::play_until(const std::function<bool(const Game&)>& enough) {
  if (card_awaiting_answers_) skip_questions();
  if (!timeline_.can_advance()) return;
  do {
    timeline_.advance();
  } while (!enough(game()) && timeline_.can_advance());
  reset_table();
}

void Match::finish_now() {
  timeline_.finish_now();
  reset_table();
}

void Match::go_to(Moment moment) {
  timeline_.go_to(moment);
  replaying_ = false;
  reset_table();
}

void Match::go_back() {
  const Moment from = moment();
  if (!has_hands() || people().empty()) return go_to({shown().round() - 1, 0});
  // Whoever is still in the game has had a turn since the last round began.
  timeline_.go_to({from.rounds - 1, 0});
  Moment goal = moment();
  for (; moment() < from; timeline_.advance()) {
    if (const auto turn = to_play(); turn && people().contains(turn->seat)) goal = moment();
  }
  go_to(goal);
}

void Match::rename_from(const PlayerList& list) {
  for (Player& player : players_) {
    if (const Player* const listed = list.known_as(player.id())) player = *listed;
  }
  emblems_ = seat_emblems(players_, list);
}

}  // namespace war
