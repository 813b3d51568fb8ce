// What happened in a battle, in order. Events tell only what someone at the table would see.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "war/play/result.hpp"
#include "war/rules/variant.hpp"

namespace war {

struct RoundBegan {
  int round = 0;
  SeatSet fighters;
};
/// The seat's side pile was shuffled and became its pile.
struct Reshuffled {
  Seat seat{};
};
struct CardLaid {
  Seat seat{};
  std::optional<Card> face;  // empty if it lies face down
};
/// The seat had too few cards to fight on.
struct RanOut {
  Seat seat{};
};
struct Scored {
  Seat seat{};
  Score score{};
};
struct Tied {
  SeatSet fighters;  // in the war that follows
  Tie tie;
  SeatSet tied;  // fewer than the fighters only where everyone fights
};
struct PotTaken {
  Seat seat{};
  int cards = 0;
  bool war = false;
};
/// The round had no winner. `cards` now lie in the pot.
struct PotLeft {
  int cards = 0;
};
struct Redealt {
  int cards_each = 0;
};
struct RoundEnded {
  int round = 0;
};
struct GameEnded {
  Result result;
};

using Event = std::variant<RoundBegan, Reshuffled, CardLaid, RanOut, Scored, Tied, PotTaken, PotLeft, Redealt,
                           RoundEnded, GameEnded>;
using Events = std::vector<Event>;

}  // namespace war
