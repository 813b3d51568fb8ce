// Whatever plays a seat. A battle is decided when the sitters of all its fighters are ready.
#pragma once

#include <memory>

#include "war/play/player.hpp"

namespace war {

class Sitter {
 public:
  Sitter() = default;
  Sitter(const Sitter&) = delete;
  Sitter& operator=(const Sitter&) = delete;
  virtual ~Sitter() = default;

  /// Whether the battle need not wait for this seat.
  [[nodiscard]] virtual bool ready() const = 0;
  /// Whether its cards are on the table while the battle waits for others.
  [[nodiscard]] virtual bool has_turned() const = 0;

  /// This seat's key was pressed, or its pile clicked.
  virtual void press() = 0;
  virtual void await_next_battle() = 0;
};

[[nodiscard]] std::unique_ptr<Sitter> sitter_for(const Player& player);

}  // namespace war
