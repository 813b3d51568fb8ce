// Who sits in a seat.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <iosfwd>
#include <utility>

#include "war/text/name.hpp"

namespace war {

/// Lasts through a change of name. The two named values stand for players who are on no list.
enum class PlayerId : std::uint64_t { guest = 0, computer = 1 };

/// Tells one playing of a deal from another, so that each counts once in the records.
enum class GameId : std::uint64_t {};

[[nodiscard]] constexpr bool is_listed(PlayerId id) {
  return id != PlayerId::guest && id != PlayerId::computer;
}

/// How well a computer chooses its cards. Saves and records hold these by number: add new ones at the end.
enum class ComputerLevel : std::uint8_t { easy, medium, hard, expert, bold, sly, wily };
inline constexpr ComputerLevel last_level = ComputerLevel::wily;

/// Every level, from the weakest. Each beats the one before it at Strategy War.
inline constexpr std::array all_levels{ComputerLevel::easy,  ComputerLevel::bold, ComputerLevel::medium,
                                       ComputerLevel::sly,   ComputerLevel::hard, ComputerLevel::wily,
                                       ComputerLevel::expert};

/// Its place on the ladder, from 0.
[[nodiscard]] constexpr int rung_of(ComputerLevel level) {
  return static_cast<int>(std::ranges::find(all_levels, level) - all_levels.begin());
}

[[nodiscard]] constexpr std::string_view to_string(ComputerLevel level) {
  return std::array{"easy", "medium", "hard", "expert", "bold", "sly", "wily"}.at(
      static_cast<std::size_t>(level));
}

/// Whether a game with hands has had a take-back or a hint, or is a second try at its deal.
enum class Help : std::uint8_t { none, had };

class Player {
 public:
  Player(PlayerId id, Name name, ComputerLevel level = ComputerLevel::medium)
      : id_(id), name_(std::move(name)), level_(level) {}

  [[nodiscard]] PlayerId id() const { return id_; }
  [[nodiscard]] const Name& name() const { return name_; }
  [[nodiscard]] bool is_computer() const { return id_ == PlayerId::computer; }
  /// It matters only for a computer, in a game with hands.
  [[nodiscard]] ComputerLevel level() const { return level_; }

  bool operator==(const Player&) const = default;

 private:
  PlayerId id_;
  Name name_;
  ComputerLevel level_;
};

inline std::ostream& operator<<(std::ostream& out, const Player& player) { return out << player.name(); }

}  // namespace war
