// The picture and colour that each seat shows.
#pragma once

#include "records/player_list.hpp"

namespace war {

/// Listed players have their own. Computers and guests get a colour that nobody else at the table has.
[[nodiscard]] inline PerSeat<Emblem> seat_emblems(std::span<const Player> seated, const PlayerList& list) {
  const SeatSet table = all_seats(static_cast<int>(seated.size()));
  PerSeat<Emblem> emblems;
  std::vector<Hue> taken;
  for (const Seat seat : table) {
    const PlayerId id = seated[index_of(seat)].id();
    if (list.find(id) == nullptr) continue;
    emblems[seat] = list.profile_of(id).emblem;
    taken.push_back(emblems[seat].hue);
  }
  for (const Seat seat : table) {
    const Player& player = seated[index_of(seat)];
    if (list.find(player.id()) != nullptr) continue;
    int number = index_of(seat);
    while (std::ranges::count(taken, nth_emblem(number).hue) > 0) ++number;
    emblems[seat] = nth_emblem(number);
    if (player.is_computer()) emblems[seat].mascot = Mascot::robot;
    taken.push_back(emblems[seat].hue);
  }
  return emblems;
}

}  // namespace war
