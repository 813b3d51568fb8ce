#include "net/protocol/finished_match.hpp"

#include "war/error.hpp"

namespace war {

Match finished_match(wire::Table table, const SeatState& state, const wire::Ending& ending,
                     const PerSeat<std::optional<Player>>& players) {
  Timeline timeline{state.rules, wire::start_for(ending.hands, ending.deal, state.table.table().size()),
                    ending.last_round};
  while (!timeline.finished()) {
    const std::size_t laid = timeline.moves().size();
    if (timeline.furthest().rounds > wire::most_rounds ||
        (!timeline.can_advance() && laid == ending.moves.size()))
      throw Error(tr("the game that the server sent does not come to an end"));
    if (timeline.can_advance()) {
      timeline.advance();
    } else {
      static_cast<void>(timeline.lay(ending.moves[laid]));
    }
  }
  table.handed_over = {};
  std::vector<Player> seated;
  PerSeat<Emblem> emblems;
  for (const SeatedPlayer& seated_player : seated_players_at(table)) {
    const Seat seat = seat_at(static_cast<int>(seated.size()));
    const bool is_free = !table.setup.seats[index_of(seat)].name;
    seated.push_back(players[seat].value_or(
        is_free ? Player{PlayerId::computer, stored_name(DefaultName::computer)} : seated_player.player));
    emblems[seat] = seated_player.emblem;
  }
  // Each device's record of it has only its own players. With one id, a merge would keep just one of them.
  const GameId id{
      static_cast<std::uint64_t>(ending.id) ^
      static_cast<std::uint64_t>(table.yours.empty() ? most_seats : index_of(table.yours.first()))};
  const Save save = Save{timeline, seated, id, ending.helped ? Help::had : Help::none}
                        .with(state.match_info)
                        .with_emblems(emblems);
  return {std::move(timeline), save};
}

}  // namespace war
