// Putting all that a household keeps into one file, and taking it out again beside what is there already.
#pragma once

#include "app/game/autosave.hpp"
#include "app/house_rules/house_rules_store.hpp"
#include "app/lessons/kept_lessons.hpp"
#include "app/live_class/kept_class.hpp"
#include "app/players/household.hpp"
#include "app/preferences/preference_format.hpp"

namespace war {

struct BackupContents {
  Household& household;
  HouseRulesStore& house_rules;
  Autosave& autosave;
  Preferences& preferences;
  KeptLessons& lessons;
  KeptFiles<KeptClass> classes;
  Save on_table;
};

/// All but the answers, which take long to read. It is from memory where the store has failed, so it serves
/// as a way out then.
[[nodiscard]] Backup pack(const BackupContents& contents);

/// A backup that has been read, with its house rules under the names that they will have here.
struct Unpacked {
  ImportedFile people;
  std::vector<Save> games{};  // the one that was on the table first
  std::vector<Rules> rules{};
  Preferences preferences{};
  std::vector<KeptClass> classes{};  // The latest comes first.
  std::vector<KeptLesson> lessons{};
  std::optional<PlayerId> placeholder{};
};

/// Throws Error if any part cannot be read.
[[nodiscard]] Unpacked unpack(std::string file, std::string_view bytes, const HouseRulesStore& house_rules,
                              const Registry& registry);

// The people must have been taken in before either of these. Doing them twice adds nothing.
/// The preferences, the classes' keys and the unfinished lessons. Returns null if they change nothing.
[[nodiscard]] UndoStep take_settings(const Unpacked& unpacked, const BackupContents& contents);
/// The games and the house rules. Returns where the game that was on the table is among the unfinished ones,
/// if it was not here already.
std::optional<std::filesystem::path> put_away(const Unpacked& unpacked, const BackupContents& contents);

}  // namespace war
