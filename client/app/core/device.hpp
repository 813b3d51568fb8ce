// What every part of the app shares: the system, the household's files, and the ways to tell people things.
#pragma once

#include "app/core/documents.hpp"
#include "app/core/prompts.hpp"
#include "app/house_rules/rules_shelf.hpp"
#include "app/lessons/kept_lessons.hpp"
#include "app/players/household.hpp"
#include "app/settings/languages.hpp"
#include "app/settings/preference_file.hpp"
#include "net/protocol/network.hpp"
#include "os/process.hpp"
#include "text/dates.hpp"
#include "view/fittings.hpp"

namespace war {

struct Surroundings {
  os::UserFolders folders;
  const Registry& registry;
  Store& store;
  Documents& documents;
  Jobs& jobs;
  Host host = Host::desktop;
  std::string address{};  // of the page, in a browser that got it from a site
  Calendar calendar = wall_time_now;
  bool has_full_screen = true;
  Network* network = nullptr;  // none for a page that has not come from a War server
  HomeHost* home = nullptr;    // only on a desktop
  LanguageSource* languages = nullptr;
};

struct Device {
  Surroundings surroundings;
  Time now;
  Fittings fittings{};
  Notices notices{};
  WriteQueue writes{surroundings.store, surroundings.jobs, notices};
  PreferenceFile preference_file{surroundings.folders.config / "preferences.toml", writes};
  Preferences& preferences = preference_file.current();
  Languages languages{surroundings.languages, preferences, notices};
  Household household{surroundings.folders.data, writes, surroundings.calendar};
  KeptLessons lessons{surroundings.folders.data / "lessons", writes};
  RulesShelf shelf{surroundings.folders.config / "rules", surroundings.registry, writes};
  Prompts prompts{};
};

/// For what cannot wait for the window to put it into words, such as a new name, or a file's contents.
[[nodiscard]] inline const Language& language_of(const Device& device) { return device.languages.current(); }
[[nodiscard]] inline std::vector<Player> players_in_order(const Device& device) {
  return device.household.list().in_order(language_of(device));
}

[[nodiscard]] inline bool may_fall_asleep(const Device& device) {
  return device.fittings.wake_lock != nullptr && device.fittings.wake_lock->is_refused();
}

[[nodiscard]] inline Day today_on(const Device& device) { return day_of(device.surroundings.calendar()); }

}  // namespace war
