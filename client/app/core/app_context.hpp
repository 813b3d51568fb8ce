// What every part of the app shares: the system, the household's files, and the ways to tell people things.
#pragma once

#include "app/core/dialog_stack.hpp"
#include "app/core/documents.hpp"
#include "app/house_rules/house_rules_store.hpp"
#include "app/lessons/kept_lessons.hpp"
#include "app/players/household.hpp"
#include "app/preferences/languages.hpp"
#include "app/preferences/preference_file.hpp"
#include "net/protocol/network.hpp"
#include "os/process.hpp"
#include "text/dates.hpp"
#include "view/window_services.hpp"
#include "war/text/unicode.hpp"

namespace war {

struct Platform {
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

struct AppContext {
  Platform platform;
  Time now;
  WindowServices services{};
  Notices notices{};
  WriteQueue writes{platform.store, platform.jobs, notices};
  PreferenceFile preference_file{platform.folders.config / "preferences.toml", writes};
  Preferences& preferences = preference_file.current();
  Languages languages{platform.languages, preferences, notices};
  Household household{platform.folders.data, writes, platform.calendar};
  KeptLessons lessons{platform.folders.data / "lessons", writes};
  HouseRulesStore house_rules{platform.folders.config / "rules", platform.registry, writes};
  DialogStack dialogs{};
};

/// For what cannot wait for the window to put it into words, such as a new name, or a file's contents.
[[nodiscard]] inline const Language& language_of(const AppContext& context) {
  return context.languages.current();
}
[[nodiscard]] inline std::vector<Player> players_in_order(const AppContext& context) {
  return context.household.list().in_order(language_of(context));
}

[[nodiscard]] inline bool may_fall_asleep(const AppContext& context) {
  return context.services.wake_lock != nullptr && context.services.wake_lock->is_refused();
}

[[nodiscard]] inline Day today_on(const AppContext& context) { return day_of(context.platform.calendar()); }

[[nodiscard]] inline bool can_reach_servers(const AppContext& context) {
  return context.platform.network != nullptr;
}

/// The page's own, or the one in the preferences. Throws Error if that is no address.
[[nodiscard]] inline std::optional<ServerAddress> usual_server(const AppContext& context) {
  const std::string address =
      trimmed(context.platform.host == Host::browser ? context.platform.address : context.preferences.server);
  return address.empty() ? std::nullopt : std::optional{ServerAddress{address}};
}

}  // namespace war
