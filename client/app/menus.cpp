#include "app/menus.hpp"

#include "app/rules_groups.hpp"
#include "war/rules/setting_table.hpp"

namespace war {
namespace {

void add_rules(MenuGroup& group, std::string_view label, const Rules& rules, bool ticked) {
  group.items.push_back({group.id / group.items.size(), Role::choice, std::string{label},
                         ticked ? std::nullopt : std::optional{Command{Action::change_rules, rules}}, true,
                         ticked});
}

std::vector<MenuGroup> variant_groups(const Device& device, const Rules& current) {
  std::vector<MenuGroup> groups;
  for (const auto& [title, entries] : rules_groups(device.surroundings.registry, device.shelf)) {
    MenuGroup& group = groups.emplace_back(
        MenuGroup{ControlId{"variants"} / groups.size(), std::string{title}, {}, groups.size() == 1});
    for (const Rules& rules : entries) add_rules(group, rules.title(), rules, is_entry(rules, current));
    group.holds_tick = std::ranges::any_of(group.items, &Control::on);
  }
  if (std::ranges::none_of(groups, &MenuGroup::holds_tick))
    add_rules(groups.front(), current.title(), current, true);
  const SettingInfo& info = info_of(Setting::short_hand);
  MenuGroup& running_out = groups.emplace_back(MenuGroup{"running-out", std::string{info.label}});
  for (int value = info.lowest; value <= info.highest; ++value) {
    Settings settings = current.settings();
    info.set(settings, value);
    add_rules(running_out, info.choices[value].label, current.with(settings), settings == current.settings());
  }
  return groups;
}

MenuGroup recent_files(const Preferences& preferences) {
  MenuGroup group{"recent", "Open recent", {}, false};
  for (const std::filesystem::path& path : preferences.recent)
    group.items.push_back({.id = group.id / group.items.size(),
                           .name = path.filename().string(),
                           .command = Command{Action::open_files, Paths{path}},
                           .detail = path.string()});
  return group;
}

}  // namespace

std::vector<CommandInfo> offered_commands(const Device& device, const CardTable& table) {
  std::vector<CommandInfo> commands = all_commands(device.surroundings.host);
  std::erase_if(commands, [&](const CommandInfo& info) {
    return (info.needs_hands && !table.match().has_hands()) ||
           (info.action == Action::full_screen && !device.surroundings.has_full_screen);
  });
  for (CommandInfo& info : commands) {
    if (const Shortcut now = table.shortcut_for(info); std::exchange(info.shortcut, now) != now)
      info.alternative = {};
  }
  return commands;
}

std::vector<MenuGroup> menu_contents(Menu menu, const Device& device, const CardTable& table,
                                     const Controller& app) {
  std::vector<MenuGroup> groups =
      menu == Menu::variant ? variant_groups(device, table.match().rules()) : std::vector<MenuGroup>{};
  for (const CommandInfo& info : offered_commands(device, table)) {
    if (info.menu != menu) continue;
    if (groups.empty() || info.starts_group || !groups.back().title.empty())
      groups.push_back({info.id, "", {}, info.starts_group});
    const CommandState state = app.state_of({info.action});
    groups.back().items.push_back({.id = info.id,
                                   .name = std::string{info.label},
                                   .command = Command{info.action},
                                   .enabled = state.enabled,
                                   .on = state.on,
                                   .aside = to_string(info.shortcut)});
    if (info.action == Action::open && device.surroundings.host == Host::desktop)
      groups.push_back(recent_files(device.preferences));
  }
  return groups;
}

}  // namespace war
