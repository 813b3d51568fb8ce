// The people who play on this computer, with their records and their practice.
#pragma once

#include "app/files/import_batch.hpp"
#include "app/players/workbooks.hpp"
#include "match/match.hpp"

namespace war {

using Calendar = std::function<WallTime()>;
using UndoStep = std::function<void()>;
using FirstNames = std::map<PlayerId, std::optional<Name>>;

/// What an import has brought.
struct ImportSummary {
  std::vector<Name> new_players;
  std::vector<Name> known_by_name;  // players who were recognised by nothing more
  std::size_t new_answers = 0;
  Phrases wrong_clocks;  // a sentence for each file that has one
};

class Household {
 public:
  Household(const std::filesystem::path& folder, WriteQueue& writes, Calendar calendar = wall_time_now);
  Household(const Household&) = delete;
  Household& operator=(const Household&) = delete;
  ~Household() = default;

  [[nodiscard]] const PlayerList& list() const { return list_.value(); }
  [[nodiscard]] const Workbooks& workbooks() const { return workbooks_; }
  /// Takes up what other windows have changed.
  void refresh();
  /// Whether every change to the list would outlast a crash.
  [[nodiscard]] bool has_stored_list() const { return list_.has_stored(); }
  [[nodiscard]] bool has_unwritten() const { return list_.has_unwritten() || workbooks_.has_unwritten(); }

  // These throw Error for a name that is taken, or a list that is full.
  Player add(const Name& name);
  void rename(PlayerId id, const Name& name);
  void set_emblem(PlayerId id, Emblem emblem);
  void set_level(std::span<const PlayerId> ids, const MathsLevel& level);
  // These two are as PlayerList's.
  void suggest_level(PlayerId id, const MathsLevel& level);
  void forget_level(PlayerId id);
  void set_group(std::span<const PlayerId> ids, const std::optional<Name>& group);
  /// Confirms each. With none, that player's must be confirmed again.
  void set_first_names(const FirstNames& names);
  /// Each is a new player, with a number after their name if that is taken.
  std::vector<PlayerId> add_class(std::span<const Name> names);
  /// The listed player whom that name means, who is added if there is none. If they are to sit `instead_of`
  /// the placeholder, it becomes that new player, with its picture.
  Player find_or_add(const Name& name, PlayerId instead_of = PlayerId::guest);
  /// For somebody who has been asked their own name. On a device that has nobody else, they are the
  /// placeholder.
  Player find_or_add_oneself(const Name& name);
  /// The first on the list, which gets the placeholder "You" if it is empty.
  Player first_or_add();
  /// They have begun something, so if one is the placeholder it may no longer become anybody else.
  void put_to_use(std::span<const PlayerId> ids);
  /// With all their answers.
  void remove(PlayerId id);

  /// Counts the match if its game is over and was not counted before. One that was counted with another
  /// ending is counted apart, as a second try; the first ending is then returned.
  std::optional<FinishedGame> count(const Match& match);
  /// Whether anyone at the table has played a card of its deal before.
  [[nodiscard]] bool has_tried(const Match& match) const;
  void note_try(const Match& match);
  /// Without an id, the answer gets the one after the player's last.
  void note(PlayerId id, const FirstAnswer& answer, AnswerId answer_id = {});
  /// One that was given on another device. Returns whether it is new, and somebody's.
  bool take(PlayerId id, const Answer& answer) {
    return list().known_as(id) != nullptr && workbooks_.add_once(id, answer);
  }
  /// Removes those of the answers under `id` that were never theirs.
  void take_back(PlayerId id, const std::function<bool(AnswerId)>& is_wrong);

  // These throw Error.
  /// `take_rest` brings in whatever else came with the people. It returns how to undo that, unless it changed
  /// nothing.
  ImportSummary take_in(const ImportBatch& batch, const IdentityChoices& identities = {},
                        const std::function<UndoStep()>& take_rest = {});
  /// As PlayerList's.
  void join(PlayerId kept, PlayerId other);
  void separate(PlayerId alias);
  /// Whether the last import or join that changed anything can be undone, which it can until the list changes
  /// again.
  [[nodiscard]] bool can_undo() const { return undo_ && undo_->after == list(); }
  void undo();

  /// Whether answers have been stored since `note_export`.
  [[nodiscard]] bool has_unexported() const;
  void note_export();

 private:
  struct Undo {
    PlayerList before;
    PlayerList after;
    /// For each id, a packed workbook: the answers that came, and the undated totals as they were.
    std::map<PlayerId, std::string> answers{};
    std::vector<UndoStep> rest{};  // The latest comes first.
  };

  void change_players(const SharedFile<PlayerList>::Change& change);
  void choose(std::vector<PlayerId> ids, Trait trait, const std::function<void(PlayerId, Profile&)>& change);
  void take_answers(PlayerId id, const Workbook& theirs, ImportSummary& summary, Undo& undo);

  std::filesystem::path export_mark_;
  WriteQueue& writes_;
  Calendar calendar_;
  SharedFile<PlayerList> list_;
  Workbooks workbooks_;
  std::optional<Undo> undo_;
};

/// Players for these seats, each a listed id, the computer, or a guest on another device. Several computers
/// are numbered.
[[nodiscard]] std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list,
                                               ComputerLevel level);

}  // namespace war
