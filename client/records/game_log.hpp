// Every finished game, from which the records are worked out. All of it stays under the ids that it was
// played under, so merging is a union, and saying that two ids are one person changes nothing here.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "text/dates.hpp"
#include "war/play/game.hpp"
#include "war/play/match_info.hpp"
#include "war/play/player.hpp"

namespace war {

class ArchiveReader;
class ArchiveWriter;

// Records hold these by number: add new ones at the end.
enum class Finish : std::uint8_t {
  played_out,  // as its rules or its time limit said
  cut_short,   // by somebody's choice
};

/// What a record is kept under: a variant, or house rules.
struct RecordKey {
  std::string variant;  // its id; empty for named house rules
  std::string house;    // the house rules' name, or the title of unnamed ones
  // Only for games with hands.
  std::optional<ComputerLevel> level{};  // of the best computer at the table
  Help help = Help::none;
  Finish finish = Finish::played_out;

  bool operator==(const RecordKey&) const = default;
  bool operator<(const RecordKey& other) const {
    return std::tie(variant, house, level, help, finish) <
           std::tie(other.variant, other.house, other.level, other.help, other.finish);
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

/// Of every kind.
[[nodiscard]] std::int64_t games_in(const Records& records);

using PlayerIds = std::set<PlayerId>;

struct FinishedGame {
  struct Place {
    PlayerId player{};
    int wars_won = 0;
    // These three are 0 in games from before they were kept.
    int cards = 0;            // at the end
    int deepest_war = 0;      // the most ties in a round that it won
    int furthest_behind = 0;  // in cards, after any round
    bool operator==(const Place&) const = default;
  };

  GameId id{};
  WallTime when;
  RecordKey key;
  DealNumber deal{};
  int rounds = 0;
  std::optional<Seat> winner;
  std::vector<Place> seats;
  Challenge challenge = Challenge::none;
  /// For the deal of the day, its par. On the ladder, the games that the winner had won before in the match.
  int par_or_wins = 0;

  bool operator==(const FinishedGame&) const = default;
};

/// `game` must be over.
[[nodiscard]] FinishedGame finished_game(GameId id, WallTime when, const Game& game,
                                         std::span<const Player> seated, Help help,
                                         const MatchInfo& match_info = {});
/// For a program whose saves must come out the same each time: the same rules, cards and names are one game.
[[nodiscard]] GameId id_from(const Game& game, std::span<const Player> seated);

class GameLog {
 public:
  GameLog() = default;
  /// From a list that was kept before games had dates. Throws Error if a record does not add up.
  GameLog(const PlayerIds& players, std::map<PlayerId, Records> totals, std::deque<GameId> legacy_ids);

  /// The oldest first.
  [[nodiscard]] const std::vector<FinishedGame>& games() const { return games_; }
  /// The legacy ids come first, and then the ids of the dated games.
  [[nodiscard]] const std::deque<GameId>& counted() const { return counted_; }

  // In these, `ids` are all those of one person.
  /// `owner` gives the id under which an opponent is to be named.
  [[nodiscard]] Records records_of(const PlayerIds& ids,
                                   const std::function<PlayerId(PlayerId)>& owner) const;
  /// The ids in groups. Within one, an earlier release has added the totals of some to those of others.
  [[nodiscard]] std::vector<PlayerIds> lineages_of(const PlayerIds& ids) const;
  [[nodiscard]] bool has_tried(const PlayerIds& ids, const Start& start) const;
  /// A guest takes their seats.
  void forget(const PlayerIds& ids);

  /// It must not have been counted.
  void add(FinishedGame game);
  void note_try(PlayerId id, const Start& start);
  void merge(const GameLog& other);
  /// Each name that `names` has is changed for the one that it gives.
  void rename_house_rules(const std::map<std::string, std::string>& names);

  bool operator==(const GameLog&) const = default;

 private:
  friend void put_log(ArchiveWriter& out, const GameLog& log);
  friend GameLog get_log(ArchiveReader& in, std::uint32_t version);

  /// Those of every older list that any of these was on.
  [[nodiscard]] std::set<GameId> legacy_ids_of(const PlayerIds& ids) const;
  /// Puts the games in order, and brings `counted_` up to date.
  void settle();

  std::vector<FinishedGame> games_;
  std::map<PlayerId, std::set<GameId>> tries_;
  std::map<PlayerId, Records> totals_;
  /// A player list from before version 4 kept one queue of ids, so that nothing would count twice. It named
  /// the games in the totals, the deals that had been tried, and namesakes whose totals had been added in.
  /// Each such queue is kept here, under the players of its list.
  std::map<PlayerIds, std::deque<GameId>> legacy_ids_;
  std::deque<GameId> counted_;
};

}  // namespace war
