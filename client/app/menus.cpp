#include "app/menus.hpp"

#include "app/rules_groups.hpp"
#include "war/rules/setting_table.hpp"

namespace war {
namespace {

MenuItem rules_item(App& app, std::string_view label, const Rules& rules, bool ticked) {
  return {std::string{label},
          [&app, rules, ticked] {
            if (!ticked) app.change_rules(rules);
          },
          ticked};
}

std::vector<MenuGroup> variant_groups(App& app) {
  const Rules& current = app.match().rules();
  std::vector<MenuGroup> groups;
  bool any_ticked = false;
  for (const auto& [title, entries] : rules_groups(app.surroundings().registry, app.shelf())) {
    MenuGroup& group = groups.emplace_back(MenuGroup{std::string{title}, {}, groups.size() == 1});
    for (const Rules& rules : entries) {
      const bool ticked = is_entry(rules, current);
      group.items.push_back(rules_item(app, rules.title(), rules, ticked));
      group.holds_tick = group.holds_tick || ticked;
    }
    any_ticked = any_ticked || group.holds_tick;
  }
  if (!any_ticked) groups.front().items.push_back(rules_item(app, current.title(), current, true));

  const SettingInfo& info = info_of(Setting::short_hand);
  MenuGroup& running_out = groups.emplace_back(MenuGroup{std::string{info.label}, {}});
  for (int value = info.lowest; value <= info.highest; ++value) {
    Settings settings = current.settings();
    info.set(settings, value);
    running_out.items.push_back(
        rules_item(app, info.choices[value].label, current.with(settings), settings == current.settings()));
  }
  return groups;
}

MenuGroup recent_files(App& app) {
  MenuGroup group{"Open recent", {}, false};
  for (const std::filesystem::path& path : app.preferences().recent)
    group.items.push_back({.label = path.filename().string(),
                           .choose = [&app, path] { app.open(path); },
                           .hint = path.string()});
  return group;
}

}  // namespace

std::vector<MenuGroup> contents_of(Menu menu, App& app) {
  std::vector<MenuGroup> groups = menu == Menu::variant ? variant_groups(app) : std::vector<MenuGroup>{};
  for (const CommandInfo& info : all_commands(app.surroundings().host)) {
    if (info.menu != menu || !app.offers(info)) continue;
    if (groups.empty() || info.starts_group || !groups.back().title.empty())
      groups.push_back({"", {}, info.starts_group});
    const Action action = info.action;
    groups.back().items.push_back({std::string{info.label}, [&app, action] { app.execute({action}); },
                                   app.is_on(action), app.can(action), app.shortcut_for(info)});
    if (action == Action::open && app.surroundings().host == Host::desktop)
      groups.push_back(recent_files(app));
  }
  return groups;
}

}  // namespace war
