#include "net/server/hosted_game.hpp"

#include "war/error.hpp"

namespace war {
namespace {

Match match_for(const Rules& rules, const TableRecord& record) {
  const wire::Setup& setup = record.setup;
  Timeline timeline{rules, wire::start_for(setup.hands, record.deal, static_cast<int>(setup.seats.size()))};
  timeline.keep_no_history();
  std::vector<Player> players;
  players.reserve(setup.seats.size());
  // Names go with the table, and not with its states.
  for (const wire::Place& place : setup.seats)
    players.emplace_back(place.who == wire::Who::computer ? PlayerId::computer : PlayerId::guest,
                         stored_name(DefaultName::player), place.level);
  MatchInfo match_info{.time_limit = std::chrono::minutes{setup.minutes}, .questions = setup.questions};
  for (const Seat seat : timeline.game().position().table)
    match_info.games_won[seat] = record.cups.at(index_of(seat));
  const bool is_known = setup.deal || !setup.hands.empty();
  return {std::move(timeline), players, record.id,
          is_known && has_hands(rules.settings()) ? Help::had : Help::none, match_info};
}

Move move_of(const Step& step) {
  switch (step.kind) {
    case Step::Kind::card: return card_from_code(static_cast<std::uint8_t>(step.value));
    case Step::Kind::reply: return Reply{step.value};
    case Step::Kind::go_on: return GoOn{};
    default: return TurnUp{};
  }
}

}  // namespace

Step step_for(const Move& move, Seat seat, Timestamp at) {
  if (const Card* const card = std::get_if<Card>(&move)) return {Step::Kind::card, seat, card->code(), at};
  if (const Reply* const reply = std::get_if<Reply>(&move))
    return {Step::Kind::reply, seat, reply->number, at};
  return {std::holds_alternative<GoOn>(move) ? Step::Kind::go_on : Step::Kind::turn_up, seat, 0, at};
}

HostedGame::HostedGame(const Rules& rules, const TableRecord& record)
    : match_(match_for(rules, record)),
      seed_(record.setup.deal ? std::nullopt : std::optional{record.seed}) {}

SeatSet HostedGame::movers() const {
  if (match_.over()) return {};
  return movers_of(match_.quiz(), match_.to_play(), match_.awaited()) & match_.people();
}

void HostedGame::take(const Step& step) {
  if (index_of(step.seat) >= match_.start().seats()) throw Error(tr("there is no such seat"));
  // The wall clock may be put back.
  const Time now = std::max(now_, Time{Seconds{step.at.time_since_epoch()}});
  switch (step.kind) {
    case Step::Kind::hand_over:
    case Step::Kind::take_back: reseat(step.seat, step.kind == Step::Kind::hand_over); break;
    case Step::Kind::finish:
      if (match_.over() || match_.furthest().rounds == 0) throw Error(tr("there is no game to stop"));
      match_.finish_now();
      break;
    default: {
      const auto place = static_cast<int>(match_.timeline().moves().size());
      match_.play(step.seat, move_of(step), now);
      ++moves_[step.seat];
      if (!handed_over_.contains(step.seat)) break;
      match_.note_help();
      stood_in_.push_back(place);
    }
  }
  now_ = now;
  ++steps_;
  keep_time();
}

void HostedGame::reseat(Seat seat, bool with_computer) {
  std::vector<Player> players = match_.players();
  Player& player = players[index_of(seat)];
  player = {with_computer ? PlayerId::computer : PlayerId::guest, player.name(), player.level()};
  match_.reseat(std::move(players));
  if (with_computer) return handed_over_.insert(seat);
  handed_over_.erase(seat);
}

void HostedGame::keep_time() {
  match_.keep_time(now_);
  if (match_.furthest().rounds >= wire::most_rounds) match_.finish_now();
}

bool HostedGame::play_on() {
  const Game& game = match_.game();
  const SeatSet people = match_.people();
  if (match_.over() || !movers().empty() || match_.awaits_computer()) return false;
  if (match_.asking()) {
    match_.skip_questions();
  } else if (!match_.has_hands() && !game.at_war()) {
    match_.play_until([&](const Game& later) {
      return !(later.fighters() & people).empty() || later.position().rounds >= wire::most_rounds;
    });
  } else {
    match_.turn({}, now_);
  }
  keep_time();
  return true;
}

std::unique_ptr<Thought> HostedGame::thought() const {
  if (!match_.awaits_computer()) return nullptr;
  const Game& game = match_.game();
  const Seat seat = game.turn().value().seat;
  const RandomStream random =
      seed_ ? RandomStream{DealNumber{RandomStream{*seed_ + game.moves().size()}.draw()}}
            : stream_for_move(game);
  return begin_thought(match_.player(seat).level(), game.view(seat), random, open_moves(game));
}

wire::State HostedGame::state_for(SeatSet seats) const {
  std::vector<SeatState> states;
  // Without hands, every seat sees the same.
  if (seats.empty() || !match_.has_hands()) {
    states.push_back(match_.state_for({}));
  } else {
    for (const Seat seat : seats) states.push_back(match_.state_for(seat));
  }
  return wire::as_message(states, moves_);
}

wire::Rounds HostedGame::rounds_from(int first) const {
  constexpr int rounds_at_once = 100;
  first = std::clamp(first, 0, match_.furthest().rounds);
  const int last = std::min(first + rounds_at_once - 1, match_.furthest().rounds);
  const Moves& moves = match_.timeline().moves();
  wire::Rounds message;
  for (Game game{match_.rules(), match_.start()};;) {
    const Position& position = game.position();
    if (position.rounds >= first && !is_mid_round(position.phase))
      message.rounds.push_back(wire::as_message(game.snapshot()));
    if (position.rounds == last) return message;
    if (match_.has_hands()) {
      game.skip_move(
          [&](const Position& /*position*/, Turn /*turn*/) { return moves.at(game.moves().size()); });
    } else {
      game.skip_battle();
    }
  }
}

wire::Ending HostedGame::ending() const {
  wire::Ending message{.id = match_.id(),
                       .deal = match_.start().deal(),
                       .moves = match_.timeline().moves(),
                       .last_round = match_.game().last_round(),
                       .helped = match_.help() == Help::had,
                       .stood_in = stood_in_};
  for (const Pile& hand : match_.start().given_hands().value_or(Piles{}))
    message.hands.emplace_back(hand.cards().begin(), hand.cards().end());
  return message;
}

}  // namespace war
