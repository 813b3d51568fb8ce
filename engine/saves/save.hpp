// A game put away: its rules, its players, where it began and where it stands.
#pragma once

#include <filesystem>
#include <vector>

#include "war/os/files.hpp"
#include "war/play/emblem.hpp"
#include "war/play/match_info.hpp"
#include "war/play/player.hpp"
#include "war/play/timeline.hpp"
#include "war/rules/registry.hpp"
#include "war/saves/frame.hpp"

namespace war {

inline constexpr Format save_format{"\x89WARSAVE", 7, msgid_as("kind of file", "saved game")};

class Save {
 public:
  /// Throws Error unless there is one player for each seat, and no more than `most_kept_rounds` rounds.
  Save(const Game& game, std::vector<Player> players, GameId id = {}, Help help = Help::none);
  /// Also keeps how far the game was played beyond the moment being looked at.
  Save(const Timeline& timeline, std::vector<Player> players, GameId id = {}, Help help = Help::none);
  /// From its parts. Also throws Error if the cards do not add up to those dealt.
  Save(Rules rules, Start start, const Position& position, Moment furthest, std::vector<Player> players,
       GameId id, Moves moves = {}, Help help = Help::none, std::optional<int> last_round = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Start& start() const { return start_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Moment furthest() const { return furthest_; }
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  [[nodiscard]] GameId id() const { return id_; }
  /// All the way to `furthest`.
  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] Help help() const { return help_; }
  /// If it was finished early.
  [[nodiscard]] std::optional<int> last_round() const { return last_round_; }
  [[nodiscard]] const MatchInfo& match_info() const { return match_info_; }
  /// The pictures that the seats had, so that their players keep them on another device.
  [[nodiscard]] const std::optional<PerSeat<Emblem>>& emblems() const { return emblems_; }
  /// Whether this is the same game as `other`, and has all that was played in it.
  [[nodiscard]] bool has_come_as_far_as(const Save& other) const;

  [[nodiscard]] Save with(const MatchInfo& match_info) const;
  [[nodiscard]] Save with_emblems(const std::optional<PerSeat<Emblem>>& emblems) const;
  [[nodiscard]] Save with_rules_named(const Name& name) const;
  /// Throws Error unless there is one for each seat.
  [[nodiscard]] Save with(std::vector<Player> players) const;

  /// Replays from the start, which brings the history back. Throws Error if a move is illegal, or if
  /// that leads somewhere else.
  [[nodiscard]] Timeline resume() const;

 private:
  Rules rules_;
  Start start_;
  Position position_;
  Moment furthest_;
  std::vector<Player> players_;
  GameId id_;
  Moves moves_;
  Help help_;
  std::optional<int> last_round_;
  MatchInfo match_info_;
  std::optional<PerSeat<Emblem>> emblems_;
};

[[nodiscard]] std::string encode(const Save& save);
[[nodiscard]] Save decode_save(std::string_view bytes, const Registry& registry);

// Their errors name the file.
void write_save(const std::filesystem::path& path, const Save& save, const os::Disk& disk = {});
[[nodiscard]] Save read_save(const std::filesystem::path& path, const Registry& registry);

}  // namespace war
