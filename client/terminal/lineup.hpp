// What a game's first line tells.
#pragma once

#include "war/play/game.hpp"
#include "war/play/player.hpp"

namespace war {

struct Lineup {
  Rules rules;
  std::vector<Player> players;
  std::optional<DealNumber> deal;  // none if it is a secret
  bool has_given_hands = false;
};

[[nodiscard]] inline Lineup lineup_of(const Game& game, std::span<const Player> players) {
  return {game.rules(),
          {players.begin(), players.end()},
          game.start().deal(),
          game.start().given_hands().has_value()};
}

}  // namespace war
