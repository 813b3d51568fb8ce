// The people who play on this computer, with their records and their practice.
#pragma once

#include "app/keeping/shared_file.hpp"
#include "app/play/match.hpp"
#include "war/storage/practice_format.hpp"

namespace war {

class Household {
 public:
  Household(const std::filesystem::path& folder, Keeper& keeper);
  Household(const Household&) = delete;
  Household& operator=(const Household&) = delete;
  ~Household() = default;

  [[nodiscard]] const PlayerList& list() const { return list_.value(); }
  /// Takes up what other windows have changed.
  void refresh();
  [[nodiscard]] bool has_unwritten() const;

  // These throw Error for a name that is taken, or a list that is full.
  Player add(const Name& name);
  void rename(PlayerId id, const Name& name);
  void set_emblem(PlayerId id, Emblem emblem);
  /// The listed player of that name, who is added if there is none.
  Player called(const Name& name);
  /// The first on the list, which gets a "You" if it is empty.
  Player anyone();
  void remove(PlayerId id);

  /// Counts the match if its game is over and was not counted before.
  void count(const Match& match);
  /// Whether anyone at the table has played a card of its deal before.
  [[nodiscard]] bool has_tried(const MatchView& match) const;
  void note_try(const MatchView& match);

  [[nodiscard]] const PracticeRecord& practice_of(PlayerId id) { return practice_file(id).value(); }
  void note(PlayerId id, const FirstAnswer& answer);
  /// Takes in another household's players and practice. Returns the id that each now has. Throws Error.
  std::map<PlayerId, PlayerId> merge(const PlayerList& players,
                                     const std::map<PlayerId, PracticeRecord>& practice);

  /// Every player's practice.
  [[nodiscard]] std::string practice_as_csv();

 private:
  void change_players(const SharedFile<PlayerList>::Change& change);
  [[nodiscard]] std::filesystem::path practice_path(PlayerId id) const;
  SharedFile<PracticeRecord>& practice_file(PlayerId id);

  std::filesystem::path folder_;
  Keeper& keeper_;
  SharedFile<PlayerList> list_;
  std::map<PlayerId, SharedFile<PracticeRecord>> practice_;
};

/// Players for these seats, each a listed id or the computer. Several computers are numbered.
[[nodiscard]] std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list,
                                               Level level);

}  // namespace war
