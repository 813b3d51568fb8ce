#include "net/protocol/remote_state.hpp"

#include "war/error.hpp"

namespace war {

std::vector<SeatedPlayer> seated_players_at(const wire::Table& table) {
  std::vector<SeatedPlayer> seated_players;
  for (const Seat seat : all_seats(static_cast<int>(table.setup.seats.size()))) {
    const wire::Place& place = table.setup.seats[index_of(seat)];
    const bool is_computer = place.who == wire::Who::computer || table.handed_over.contains(seat);
    const Name name =
        place.name.value_or(stored_name(is_computer ? DefaultName::stand_in : DefaultName::free_seat));
    seated_players.push_back(
        {{is_computer ? PlayerId::computer : PlayerId::guest, name, place.level}, {place.mascot, place.hue}});
  }
  return seated_players;
}

RemoteState::RemoteState(const Rules& rules, const wire::Table& table, const wire::State& state)
    : state_{.rules = rules,
             .seated_players = seated_players_at(table),
             .people = table.yours,
             .match_info = {.time_limit = std::chrono::minutes{table.setup.minutes},
                            .time_played = std::chrono::milliseconds{state.milliseconds},
                            .questions = table.setup.questions},
             .table =
                 wire::snapshot_in(state.table, rules.settings(), static_cast<int>(table.setup.seats.size())),
             .moment = {state.table.rounds, is_mid_round(state.table.phase) ? state.table.ties : 0},
             .furthest = {},
             .finished_early = state.finished_early,
             .awaited = {},
             .quiz = wire::quiz_in(state, static_cast<int>(table.setup.seats.size()))},
      deck_(table.deck.empty() ? new_deck(rules.settings()) : Pile{table.deck}),
      pending_(state.pending) {
  const SeatSet seats = state_.table.table();
  state_.furthest = state_.moment;
  state_.awaited = state.awaited & seats;
  if (std::ssize(state.scores) != seats.size() || state.views.empty() == has_hands(state_) ||
      std::ssize(state.views) > seats.size() ||
      (state.turn && (state.views.empty() || !seats.contains(*state.turn))))
    throw Error(tr("its state does not fit its table"));
  for (const Seat seat : seats) {
    const wire::Scoreline& line = state.scores[index_of(seat)];
    moves_[seat] = std::clamp(line.moves, 0, wire::most_rounds * most_cards);
    state_.match_info.games_won[seat] = std::clamp(line.cups, 0, table.game);
    state_.match_info.marks[seat] = {line.asked, line.right};
  }
  if (state.turn) state_.to_play = Turn{*state.turn, state.face_down};
  for (const wire::SnapshotMessage& view : state.views)
    views_.emplace_back(rules, deck_, wire::position_in(view, seats.size()), view.viewer);
  if (!views_.empty()) state_.view = View{rules, deck_, views_.front().known(), std::nullopt};
}

SeatState RemoteState::state_for(std::optional<Seat> seat) const {
  SeatState state = state_;
  const auto view = std::ranges::find(views_, seat, &View::seat);
  if (view == views_.end()) return state;
  state.view = *view;
  state.hand = in_order(view->hand(), state.rules.settings());
  const auto on_table = std::ranges::find(state.hand, pending_);
  if (on_table != state.hand.end() && state.to_play && state.to_play->seat == seat)
    state.hand.erase(on_table);
  return state;
}

SeatSet RemoteState::movers() const { return movers_of(state_.quiz, state_.to_play, state_.awaited); }

RemoteState RemoteState::after(Card card) const {
  const std::optional<View> view = state_.to_play ? state_for(state_.to_play->seat).view : std::nullopt;
  if (!view || view->turn() != state_.to_play) throw Error(tr("it is nobody's turn to choose a card"));
  Position position = view->known();
  Referee{state_.rules, Start{DealNumber{}, position.table.size()}}.put_down(position, card, nullptr);
  RemoteState next = *this;
  next.state_.table = Snapshot{position, state_.rules.settings(), state_.table.result()};
  next.state_.quiz.reset();
  // Whose turn comes next, and which card is drawn, are for the server to say.
  next.pending_ = card;
  return next;
}

}  // namespace war
