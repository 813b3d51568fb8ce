// Plays a table's game again, a round at a time, for a device that has missed some of it.
#pragma once

#include "net/protocol/messages.hpp"
#include "net/server/effort.hpp"

namespace war {

/// Every call must be given the same match, which may have gone on meanwhile.
class RoundReplay {
 public:
  [[nodiscard]] bool is_busy() const { return game_ != nullptr; }
  /// It gathers a good many rounds, as everyone saw them end.
  void begin(const Match& match, int first);
  /// Returns them once it has them all.
  [[nodiscard]] std::optional<wire::Rounds> play_on(const Match& match, Effort& spent);

 private:
  std::vector<Game> checkpoints_;
  std::unique_ptr<Game> game_;  // A game is large, and most tables have none to replay.
  int first_ = 0;
  int last_ = 0;
  wire::Rounds gathered_;
};

}  // namespace war
