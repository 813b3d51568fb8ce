// The household's players, and how each has done.
#pragma once

#include "maths/maths_level.hpp"
#include "records/default_names.hpp"
#include "records/game_log.hpp"
#include "war/play/emblem.hpp"
#include "war/saves/frame.hpp"
#include "war/text/language.hpp"

namespace war {

/// It has room for some three million games.
inline constexpr Format player_list_format{"\x89WARLIST", 7, msgid_as("kind of file", "player list"),
                                           std::size_t{256} << 20U};
inline constexpr std::size_t most_players = 250;
/// A player has an id for each device on which they were made.
inline constexpr std::size_t most_player_ids = 100'000;
/// How many finished games a list remembered before games had dates.
inline constexpr std::size_t most_counted_games = 60'000;

/// What is chosen by a player, or for them.
struct Profile {
  Emblem emblem;
  MathsLevel level{};
  std::set<PlayerId> aliases{};      // their other ids
  std::optional<Name> group{};       // their class
  std::optional<Name> first_name{};  // once somebody has confirmed it
  bool operator==(const Profile&) const = default;
};

/// What can be chosen. When lists are merged, the later choice of each stands.
enum class Trait { name, emblem, level, group, first_name };

/// A player is a set of ids. What they have done is kept by id, so joining two, or parting them, loses
/// nothing.
class PlayerList {
 public:
  PlayerList() = default;
  /// From totals that have no dates, and the games that are in them. Throws Error if they do not agree.
  PlayerList(std::span<const Player> players, std::map<PlayerId, Records> records,
             std::deque<GameId> counted_games);

  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  // Null if there is none.
  [[nodiscard]] const Player* find(PlayerId id) const;
  [[nodiscard]] const Player* find(const Name& name) const;
  /// By any of their ids.
  [[nodiscard]] const Player* known_as(PlayerId id) const;
  /// The name that an id had when it came from another device, or was joined to a player.
  [[nodiscard]] const Name* came_as(PlayerId id) const;

  /// All of that player's, or only `id` if it is nobody's.
  [[nodiscard]] PlayerIds ids_of(PlayerId id) const;
  /// Whether somebody has said that these are two people.
  [[nodiscard]] bool are_two(PlayerId one, PlayerId other) const;
  /// By name, as a reader would look for them.
  [[nodiscard]] std::vector<Player> in_order() const;
  [[nodiscard]] std::vector<Player> in_order(const Language& language) const;
  [[nodiscard]] Records records_of(PlayerId id) const;
  /// Whoever is added gets an emblem that nobody has, while there is one.
  [[nodiscard]] Profile profile_of(PlayerId id) const;
  /// All that a live class may be sent of their name: the first name that was confirmed, or else a name that
  /// is one word.
  [[nodiscard]] std::optional<Name> first_name_of(PlayerId id) const;
  /// The "You" that holds a seat until somebody plays, is named or is restored. Null if there is none.
  [[nodiscard]] const Player* placeholder() const { return placeholder_ ? find(*placeholder_) : nullptr; }
  /// Whether a level has been chosen for them, or suggested.
  [[nodiscard]] bool has_level(PlayerId id) const;
  [[nodiscard]] const GameLog& log() const { return log_; }
  [[nodiscard]] bool has_counted(GameId id) const;

  /// `name`, with a number after it if it is taken in any letter case.
  [[nodiscard]] Name free_name_like(const Name& name) const;

  // These throw Error if the name is taken, or the list is full.
  void add(const Player& player);
  void add_placeholder(const Player& player);
  /// A first name that was part of the old name, and is not of the new, must be confirmed again.
  void rename(PlayerId id, const Name& name);
  /// If `id` is the placeholder's, that is a player like any other from now on.
  void put_to_use(PlayerId id);
  /// Throws Error if they are not on the list. An alias that is another player's is left out.
  void set_profile(PlayerId id, const Profile& profile);
  void note_choice(PlayerId id, Trait trait, WallTime when);
  /// It gives way to any that has been chosen, and to a suggestion of a later topic.
  void suggest_level(PlayerId id, const MathsLevel& level);
  /// They are to be placed again.
  void forget_level(PlayerId id);
  /// Their records go too.
  void remove(PlayerId id);

  /// Adds a finished game to its listed players' records, unless it was counted before.
  void count(const FinishedGame& game);
  /// Whether they have played a card of this deal, under any rules with hands.
  [[nodiscard]] bool has_tried(PlayerId id, const Start& start) const;
  void note_try(PlayerId id, const Start& start);
  void rename_house_rules(const std::map<std::string, std::string>& names) { log_.rename_house_rules(names); }

  // These throw Error, having changed nothing, if a player is not on the list or it would be too long.
  /// `other` turns out to be `kept`, whose name, picture and level stay.
  void join(PlayerId kept, PlayerId other);
  /// An id that was taken for some player's becomes a player again, and the two are kept apart.
  void separate(PlayerId alias);
  void keep_apart(PlayerId one, PlayerId other);
  /// Gives a visitor's ids to the player who has one of them, or else to `taken_for`, or else to a new
  /// player. Returns that player's id.
  PlayerId admit(const Player& incoming, const PlayerIds& aliases, std::optional<PlayerId> taken_for);
  /// Takes in the games and the later choices of another list, whose players have been admitted.
  void take_records(const PlayerList& other);

  bool operator==(const PlayerList&) const = default;

 private:
  /// For each Trait. What nobody chose has the time zero.
  using ChoiceTimes = std::array<WallTime, 5>;

  friend std::string encode(const PlayerList& list);
  friend PlayerList decode_player_list(std::string_view bytes);

  [[nodiscard]] const Player& listed(PlayerId id) const;
  void check_free(const Name& name, PlayerId except) const;
  void take_choices(const Player& theirs, const PlayerList& other);

  std::vector<Player> players_;
  std::map<PlayerId, Profile> profiles_;
  std::map<PlayerId, ChoiceTimes> chosen_;
  std::map<PlayerId, Name> came_as_;
  std::set<std::pair<PlayerId, PlayerId>> apart_;  // the lower first
  std::optional<PlayerId> placeholder_;
  GameLog log_;
};

[[nodiscard]] std::string encode(const PlayerList& list);
[[nodiscard]] PlayerList decode_player_list(std::string_view bytes);

}  // namespace war
