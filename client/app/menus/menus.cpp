#include "app/menus/menus.hpp"

#include "app/house_rules/rules_groups.hpp"

namespace war {
namespace {

void add_rules(MenuGroup& group, const Phrase& label, const Rules& rules, bool ticked) {
  group.items.push_back({group.id / group.items.size(), Role::choice, label,
                         ticked ? std::nullopt : std::optional{Command{Action::change_rules, rules}}, true,
                         ticked});
}

std::vector<MenuGroup> variant_groups(const AppContext& context, const Rules& current) {
  std::vector<MenuGroup> groups{{"variants/0", ""}, {"variants/1", tr("More games"), {}, false}};
  bool is_listed = false;
  for (const auto& [kind, entries] : rules_groups(context)) {
    for (const Rules& rules : entries) {
      add_rules(groups[kind == RulesKind::first ? 0 : 1], title_of(rules), rules, is_entry(rules, current));
      is_listed = is_listed || is_entry(rules, current);
    }
  }
  if (!is_listed) add_rules(groups[1], title_of(current), current, true);
  groups[1].holds_tick = std::ranges::any_of(groups[1].items, &Control::on);
  return groups;
}

}  // namespace

std::vector<CommandInfo> offered_commands(const AppContext& context, const GameActivity& game) {
  std::vector<CommandInfo> commands = all_commands(context.platform.host);
  std::erase_if(commands, [&](const CommandInfo& info) {
    return (info.needs_hands && !has_hands(game.table().rules().settings())) ||
           (info.action == Action::join && context.platform.network == nullptr) ||
           ((info.action == Action::table || info.action == Action::cheer) &&
            !game.state_of({Action::table}).enabled) ||
           (info.action == Action::full_screen && !context.platform.has_full_screen);
  });
  for (CommandInfo& info : commands) {
    const Shortcut now = game.shortcut_for(info);
    if (info.shortcut != now) info.alternative = {};
    info.shortcut = now;
  }
  return commands;
}

std::vector<MenuGroup> menu_contents(Menu menu, const AppContext& context, const GameActivity& game,
                                     const Controller& app) {
  std::vector<MenuGroup> groups =
      menu == Menu::variant ? variant_groups(context, game.table().rules()) : std::vector<MenuGroup>{};
  for (const CommandInfo& info : offered_commands(context, game)) {
    if (info.menu != menu || !info.listed) continue;
    if (groups.empty() || info.starts_group || !groups.back().title.empty())
      groups.push_back({info.id, "", {}, info.starts_group});
    const CommandState state = app.state_of({info.action});
    groups.back().items.push_back({.id = info.id,
                                   .name = tr_msgid(info.label),
                                   .command = Command{info.action},
                                   .enabled = state.enabled,
                                   .on = state.on,
                                   .aside = name_of(info.shortcut)});
  }
  return groups;
}

}  // namespace war
