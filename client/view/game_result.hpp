// How a game has ended, in words and figures.
#pragma once

#include "view/narration.hpp"

namespace war {

struct Standing {
  Seat seat{};
  int place = 0;   // From 1. Seats that cannot be told apart share one.
  Phrases scores;  // They are its cards and its wars, and then only whichever decides the game.
};

struct Figure {
  Phrases numbers;  // It is in full, and then shorter.
  Phrase label;
  bool is_extra = false;  // It is left out where there is little room.
};

struct GameResult {
  Phrase headline;
  Phrase remark;  // It is a kind word for a loser, or what was special about a win.
  Phrase detail;
  std::optional<Seat> winner;
  std::vector<Standing> standings;  // from the first
  std::vector<Figure> figures;
  bool tells_aces = false;
};

// These are for a game that is over.
/// It goes through every round, so keep it.
[[nodiscard]] GameResult result_of(const GameScene& scene);
[[nodiscard]] Announcement announce_end(const SeatState& state);
/// For the main button.
[[nodiscard]] Phrase what_next(const SeatState& state);

[[nodiscard]] bool person_here_has_won(const SeatState& state);
/// The running score, which counts this game once it is over.
[[nodiscard]] PerSeat<int> games_won_with(const SeatState& state);

}  // namespace war
