// Putting all that a household keeps into one file, and taking it out again beside what is there already.
#pragma once

#include "app/keeping/autosave.hpp"
#include "app/keeping/household.hpp"
#include "app/keeping/preference_format.hpp"
#include "app/keeping/rules_shelf.hpp"

namespace war {

struct Belongings {
  Household& household;
  RulesShelf& shelf;
  Autosave& autosave;
  Preferences& preferences;
  Save on_table;
};

/// All but the answers, which take long to read. It is from memory where the store has failed, so it serves
/// as a way out then.
[[nodiscard]] Backup pack(const Belongings& belongings);

/// A backup that has been read, with its house rules under the names that they will have here.
struct Unpacked {
  Parcel people;
  std::vector<Save> games{};  // the one that was on the table first
  std::vector<Rules> rules{};
  Preferences preferences{};
};

/// Throws Error if any part cannot be read.
[[nodiscard]] Unpacked unpack(std::string file, std::string_view bytes, const RulesShelf& shelf,
                              const Registry& registry);

/// All but the people, who must have been taken in. Doing it twice adds nothing. Returns where the game that
/// was on the table is among the unfinished ones, if it was not here already.
std::optional<std::filesystem::path> put_away(const Unpacked& unpacked, const Belongings& belongings);

}  // namespace war
