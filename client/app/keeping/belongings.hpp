// Putting all that a household keeps into one file, and taking it out again beside what is there already.
#pragma once

#include "app/keeping/autosave.hpp"
#include "app/keeping/household.hpp"
#include "app/keeping/preferences.hpp"
#include "app/keeping/rules_shelf.hpp"

namespace war {

struct Belongings {
  Household& household;
  RulesShelf& shelf;
  Autosave& autosave;
  Preferences& preferences;
  Save on_table;
};

/// From memory where the store has failed, so it serves as a way out then.
[[nodiscard]] std::string pack(const Belongings& belongings);

struct Unpacked {
  std::string summary;
  std::optional<std::filesystem::path> latest_game;  // among the unfinished ones, if it was not here already
};

/// Throws Error, having changed nothing, if any part cannot be read. Doing it twice adds nothing.
Unpacked unpack(std::string_view bytes, const Belongings& belongings, const Registry& registry);

}  // namespace war
