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

SeatSet HostedGame::handed_over() const {
  SeatSet seats = handed_over_;
  for (const Step& step : waiting_) {
    if (step.kind == Step::Kind::hand_over) seats.insert(step.seat);
    if (step.kind == Step::Kind::take_back) seats.erase(step.seat);
  }
  return seats;
}

bool HostedGame::take(const Step& step) {
  if (index_of(step.seat) >= match_.start().seats()) throw Error(tr("there is no such seat"));
  if (!is_busy()) return apply(step);
  waiting_.push_back(step);
  return false;
}

bool HostedGame::apply(const Step& step) {
  // The wall clock may be put back.
  const Time now = std::max(now_, Time{Seconds{step.at.time_since_epoch()}});
  switch (step.kind) {
    case Step::Kind::hand_over:
    case Step::Kind::take_back: reseat(step.seat, step.kind == Step::Kind::hand_over); break;
    case Step::Kind::finish:
      if (match_.over() || match_.furthest().rounds == 0) throw Error(tr("there is no game to stop"));
      if (match_.furthest() == Moment{match_.furthest().rounds}) {
        match_.finish_now();
      } else {
        // The cards of this round must go back, and no history has been kept.
        match_.go_to({});
        next_ = Next::finish;
      }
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
  if (next_ == Next::finish) return false;
  settle();
  return true;
}

void HostedGame::reseat(Seat seat, bool with_computer) {
  std::vector<Player> players = match_.players();
  Player& player = players[index_of(seat)];
  player = {with_computer ? PlayerId::computer : PlayerId::guest, player.name(), player.level()};
  match_.reseat(std::move(players));
  if (with_computer) return handed_over_.insert(seat);
  handed_over_.erase(seat);
}

void HostedGame::settle() {
  match_.keep_time(now_);
  if (match_.furthest().rounds >= wire::most_rounds) match_.finish_now();
  next_ = what_is_next();
}

HostedGame::Next HostedGame::what_is_next() const {
  if (match_.over() || !movers().empty() || match_.awaits_computer()) return Next::step;
  return match_.asking() || match_.has_hands() || match_.game().at_war() ? Next::battle : Next::rush;
}

bool HostedGame::play_on(Effort& spent) {
  spent += effort_of_a_step;
  if (next_ == Next::rush) return rush(spent);
  if (next_ == Next::finish) return replay_to_finish(spent);
  if (next_ == Next::step) {
    const Step step = waiting_.front();
    waiting_.erase(waiting_.begin());
    return apply(step);
  }
  if (match_.asking()) {
    match_.skip_questions();
  } else {
    match_.turn({}, now_);
  }
  settle();
  return true;
}

bool HostedGame::rush(Effort& spent) {
  constexpr Effort battles_at_once = 500;
  const auto has_arrived = [people = match_.people()](const Game& game) {
    return game.over() || !(game.fighters() & people).empty() || game.position().rounds >= wire::most_rounds;
  };
  const Effort enough = spent + battles_at_once;
  match_.play_until([&](const Game& game) { return ++spent == enough || has_arrived(game); });
  if (!has_arrived(match_.game())) return false;
  settle();
  return true;
}

bool HostedGame::replay_to_finish(Effort& spent) {
  const Game& game = match_.game();
  const auto laid = std::ssize(game.moves());
  match_.go_to({game.position().rounds + 1});
  spent += game.position().ties + (std::ssize(game.moves()) - laid) * effort_of_a_replayed_card;
  if (game.position().rounds < match_.furthest().rounds) return false;
  match_.finish_now();
  settle();
  return true;
}

std::unique_ptr<Thought> HostedGame::thought() const {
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
