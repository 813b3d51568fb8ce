// The household's players, and how each has done.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "war/lessons/maths_level.hpp"
#include "war/play/emblem.hpp"
#include "war/play/game.hpp"
#include "war/play/player.hpp"
#include "war/practice/histories.hpp"
#include "war/storage/frame.hpp"

namespace war {

/// It has room for every pair on a full list to meet under each of 200 sets of rules.
inline constexpr Format player_list_format{"\x89WARLIST", 3, "player list", std::size_t{256} << 20U};
inline constexpr std::size_t most_players = 250;
/// How many finished games are remembered, so as not to count one again.
inline constexpr std::size_t most_counted_games = 60'000;

/// What a record is kept under: a variant, or house rules.
struct RecordKey {
  std::string variant;  // its id; empty for named house rules
  std::string house;    // the house rules' name, or the title of unnamed ones
  // Only for games with hands.
  std::optional<Level> level{};  // of the best computer at the table
  Help help = Help::none;

  bool operator==(const RecordKey&) const = default;
  bool operator<(const RecordKey& other) const {
    return std::tie(variant, house, level, help) <
           std::tie(other.variant, other.house, other.level, other.help);
  }
};

[[nodiscard]] RecordKey record_key(const Rules& rules);

struct HeadToHead {
  int won = 0;
  int lost = 0;
  int neither = 0;  // drawn, or won by a third player

  bool operator==(const HeadToHead&) const = default;
};

struct Record {
  int played = 0;
  int won = 0;
  int drawn = 0;   // endless games too
  int streak = 0;  // wins in a row, up to now
  int best_streak = 0;
  int wars_won = 0;
  int longest_game = 0;  // in rounds
  std::map<PlayerId, HeadToHead> against;

  bool operator==(const Record&) const = default;
};

using Records = std::map<RecordKey, Record>;

/// What is chosen by a player, or for them.
struct Profile {
  Emblem emblem;
  MathsLevel level{};
  std::set<PlayerId> aliases{};  // their ids on other devices, whose results have been merged
  bool operator==(const Profile&) const = default;
};

/// Where a player of another list stands after a merge.
struct Merged {
  PlayerId id{};
  Histories histories{};
};

class PlayerList {
 public:
  PlayerList() = default;
  /// From its parts. Throws Error if they do not agree.
  PlayerList(std::span<const Player> players, std::map<PlayerId, Records> records,
             std::deque<GameId> counted_games);

  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  // Null if there is none.
  [[nodiscard]] const Player* find(PlayerId id) const;
  [[nodiscard]] const Player* find(const Name& name) const;
  /// By name, as a reader would look for them.
  [[nodiscard]] std::vector<Player> in_order() const;
  [[nodiscard]] Records records_of(PlayerId id) const;
  /// Whoever is added gets an emblem that nobody has, while there is one.
  [[nodiscard]] Profile profile_of(PlayerId id) const;
  [[nodiscard]] const std::deque<GameId>& counted_games() const { return counted_; }
  [[nodiscard]] bool has_counted(GameId id) const;

  /// `name`, with a number after it if it is taken.
  [[nodiscard]] Name free_name_like(const Name& name) const;

  // These throw Error if the name is taken, or the list is full.
  void add(const Player& player);
  void rename(PlayerId id, const Name& name);
  /// Throws Error if they are not on the list.
  void set_profile(PlayerId id, const Profile& profile);
  /// Their records go too.
  void remove(PlayerId id);

  /// Adds a finished game to its listed players' records, unless it was counted before.
  void count(GameId id, const Game& game, std::span<const Player> seated, Help help = Help::none);
  /// Whether they have played a card of this deal, under any rules with hands.
  [[nodiscard]] bool has_tried(PlayerId id, const Start& start) const;
  void note_try(PlayerId id, const Start& start);

  /// Takes in another list. Someone is the same player by id, or else by name. Doing it again changes
  /// nothing. Throws Error, having changed nothing, if the list would be too long.
  std::map<PlayerId, Merged> merge(const PlayerList& other);

  bool operator==(const PlayerList&) const = default;

 private:
  void remember(GameId id);
  Merged merge_player(const Player& player, const PlayerList& other);
  void check_free(const Name& name, PlayerId except) const;

  std::vector<Player> players_;
  std::map<PlayerId, Records> records_;
  std::map<PlayerId, Profile> profiles_;
  std::deque<GameId> counted_;
};

[[nodiscard]] std::string encode(const PlayerList& list);
[[nodiscard]] PlayerList decode_player_list(std::string_view bytes);

}  // namespace war
