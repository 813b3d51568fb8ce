// A computer's work on one move. It is given only a seat's view, the moves that everyone saw, and a random
// stream of its own. Its effort is a count, never a time, so it comes to the same card on every machine.
#pragma once

#include <memory>

#include "war/play/game.hpp"
#include "war/play/player.hpp"

namespace war {

class Thought {
 public:
  Thought() = default;
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  virtual ~Thought() = default;

  /// Thinks for about a millisecond. Returns the card once it has decided.
  [[nodiscard]] virtual std::optional<Card> think() = 0;
  /// Whether it has decided already, and needs no time.
  [[nodiscard]] virtual bool is_instant() const { return false; }

  [[nodiscard]] Card decide() {
    std::optional<Card> card;
    while (!card) card = think();
    return *card;
  }
};

/// It must be the turn of the view's own seat. `played` is as `open_moves` gives it, for a level that
/// remembers.
[[nodiscard]] std::unique_ptr<Thought> begin_thought(ComputerLevel level, const View& view,
                                                     RandomStream random, std::span<const Card> played = {});
/// The game's moves if its rules lay every card face up, and otherwise none.
[[nodiscard]] std::span<const Card> open_moves(const Game& game);
/// A stream for the next move, apart from the game's own. It is the same after saving and loading.
[[nodiscard]] RandomStream stream_for_move(const Game& game);
/// For the seat whose turn it is.
[[nodiscard]] std::unique_ptr<Thought> begin_thought(ComputerLevel level, const Game& game);

}  // namespace war
