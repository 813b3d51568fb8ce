// All that the server keeps of a table: who sits there, and the steps of its game.
#pragma once

#include "net/protocol/messages.hpp"

namespace war {

/// By the wall clock, since it must mean the same after a restart.
using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;
using WallClock = std::function<Timestamp()>;

inline constexpr int table_record_version = 1;

struct TableRecord {
  wire::Setup setup{};
  std::optional<Token> host{};
  std::vector<std::optional<Token>> owners{};  // one for each seat
  bool locked = false;
  SeatSet again{};
  std::vector<wire::Missed> missed{};  // at most one for each device, until it plays again
  // Of the game in play.
  int game = 0;
  GameId id{};
  DealNumber deal{};
  DealNumber seed{};  // the computers', so that their moves say nothing of the deal
  std::vector<int> cups{};

  static void fields(auto& self, auto visit) {
    visit("setup", self.setup);
    visit("host", self.host);
    visit("owners", self.owners);
    visit("locked", self.locked);
    visit("again", self.again);
    visit("missed", self.missed);
    visit("game", self.game);
    visit("id", self.id);
    visit("deal", self.deal);
    visit("seed", self.seed);
    visit("cups", self.cups);
  }
};

struct Step {
  // The database holds these by number: add new ones at the end.
  enum class Kind { turn_up, card, reply, go_on, hand_over, take_back, finish };

  Kind kind{};
  Seat seat{};
  int value = 0;  // a card's code, or a reply
  Timestamp at{};
};

/// What has happened to a table since it was last stored.
struct Changes {
  bool is_closed = false;
  bool is_new_game = false;  // The old steps are then deleted.
  bool has_new_record = false;
  int first_step = 0;  // the number of the first of `steps`, from 0
  std::vector<Step> steps{};
};

[[nodiscard]] inline bool is_any(const Changes& changes) {
  return changes.is_closed || changes.has_new_record || !changes.steps.empty();
}

}  // namespace war
