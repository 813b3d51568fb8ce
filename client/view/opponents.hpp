// The computer's levels as characters, for games in which it chooses its cards.
#pragma once

#include "match/seat_state.hpp"

namespace war {

struct Opponent {
  ComputerLevel level{};
  // These three are in English, and are shown through the functions below.
  const char* name = nullptr;
  const char* title = nullptr;  // of its level
  Emblem emblem;
  const char* style = nullptr;  // A hint at how it plays.
};

[[nodiscard]] const Opponent& opponent_at(ComputerLevel level);
[[nodiscard]] inline Phrase name_of(const Opponent& opponent) { return tr_msgid(opponent.name, "name"); }
[[nodiscard]] inline Phrase title_of(ComputerLevel level) {
  return tr_msgid(opponent_at(level).title, "opponent's level");
}
[[nodiscard]] inline Phrase style_of(const Opponent& opponent) { return tr_msgid(opponent.style); }

/// Each computer takes its level's name and picture. Saves and records still call it the computer.
[[nodiscard]] std::vector<SeatedPlayer> with_opponents(std::vector<SeatedPlayer> seated_players);

}  // namespace war
