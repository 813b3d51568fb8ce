// The people who play on this computer, with their records and their practice.
#pragma once

#include "app/keeping/shared_file.hpp"
#include "app/play/match.hpp"
#include "war/storage/practice_format.hpp"
#include "war/storage/results_file.hpp"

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
  void set_level(std::span<const PlayerId> ids, const MathsLevel& level);
  /// Those who are not on the list yet.
  void add_class(std::span<const Name> names);
  /// Another device's pupil, with a number after their name if that is taken.
  PlayerId enrol(const PupilResults& results);
  /// The listed player of that name, who is added if there is none.
  Player called(const Name& name);
  /// The first on the list, which gets a "You" if it is empty.
  Player anyone();
  /// With all their answers.
  void remove(PlayerId id);

  /// Counts the match if its game is over and was not counted before.
  void count(const Match& match);
  /// Whether anyone at the table has played a card of its deal before.
  [[nodiscard]] bool has_tried(const MatchView& match) const;
  void note_try(const MatchView& match);

  [[nodiscard]] PracticeRecord practice_of(PlayerId id) { return practice_file(id).value().totals(); }
  [[nodiscard]] std::filesystem::path practice_path(PlayerId id) const;
  /// Unlike `practice_of`, it keeps nothing in memory, so it suits going through a whole school. Jobs may
  /// call it while the app waits for them.
  [[nodiscard]] Workbook workbook_of(PlayerId id) const;
  void note(PlayerId id, const FirstAnswer& answer, WallTime when);
  /// Adds another device's answers to this player's, and remembers whose they were. Returns how many were
  /// new.
  std::size_t take_results(PlayerId id, const PupilResults& results);
  /// Takes in another household's players and practice records, which must be readable. Returns the id that
  /// each now has. Throws Error.
  std::map<PlayerId, PlayerId> merge(const PlayerList& players,
                                     const std::map<PlayerId, std::string>& practice);

  /// Every player's practice.
  [[nodiscard]] std::string practice_as_csv();

 private:
  void change_players(const SharedFile<PlayerList>::Change& change);
  SharedFile<Workbook>& practice_file(PlayerId id);
  void change_profile(PlayerId id, const std::function<void(Profile&)>& change);
  void merge_workbook(PlayerId id, const std::string& bytes, Histories histories);

  std::filesystem::path folder_;
  Keeper& keeper_;
  SharedFile<PlayerList> list_;
  std::map<PlayerId, SharedFile<Workbook>> practice_;
};

/// Players for these seats, each a listed id or the computer. Several computers are numbered.
[[nodiscard]] std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list,
                                               Level level);

}  // namespace war
