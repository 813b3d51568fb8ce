#include "app/menus/menus.hpp"

#include "app/house_rules/rules_groups.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

/// A finger has no use for it.
Phrase key_beside_entry(Shortcut shortcut) { return by_device(name_of(shortcut), ""); }

void add_rules(MenuGroup& group, const Rules& rules, bool ticked) {
  group.items.push_back({group.id / group.items.size(), Role::choice, title_of(rules),
                         ticked ? std::nullopt : std::optional{Command{Action::change_rules, rules}}, true,
                         ticked});
}

std::vector<MenuGroup> variant_groups(const AppContext& context, const Rules& current) {
  std::vector<MenuGroup> groups{{"variants/0", ""}, {"variants/1", tr("More games"), {}, false}};
  bool is_listed = false;
  for (const auto& [kind, entries] : rules_groups(context)) {
    for (const Rules& rules : entries) {
      add_rules(groups[kind == RulesKind::first ? 0 : 1], rules, is_entry(rules, current));
      is_listed = is_listed || is_entry(rules, current);
    }
  }
  if (!is_listed) add_rules(groups[1], current, true);
  for (int place = 0; place < std::min<int>(keyed_variants, static_cast<int>(groups[0].items.size()));
       ++place)
    groups[0].items[place].aside = key_beside_entry(variant_key(place));
  groups[1].holds_tick = std::ranges::any_of(groups[1].items, &Control::on);
  return groups;
}

std::vector<Control> speed_entries(Speed current) {
  std::vector<Control> entries;
  entries.reserve(speed_names.size());
  for (const char* const name : speed_names) {
    const auto speed = static_cast<Speed>(entries.size());
    entries.push_back({ControlId{"speeds"} / entries.size(), Role::choice, tr_msgid(name, "speed"),
                       Command{Action::set_speed, speed}, true, speed == current});
  }
  return entries;
}

MenuGroup group_for(const CommandInfo& first, const Preferences& preferences) {
  MenuGroup group{first.id, "", {}, first.starts_group};
  switch (first.submenu) {
    case Submenu::none: return group;
    case Submenu::speed: return {"speeds", tr("Speed"), speed_entries(preferences.speed), group.stands_apart};
    case Submenu::going_back: return {"going-back", tr("Go further back"), {}, group.stands_apart};
    case Submenu::teachers: break;
  }
  return {"teachers", tr("For teachers"), {}, group.stands_apart};
}

/// It is empty unless several people share this device.
MenuGroup own_cards_group(const GameActivity& game, const Controller& app) {
  MenuGroup group{"own-cards", tr("Turn one player's cards"), {}, false};
  const SeatState state = game.scene().state;
  if (state.people.size() < 2 || has_hands(state)) return group;
  for (const Seat seat : state.people) {
    const Command turn{Action::turn, seat};
    group.items.push_back({.id = ControlId{"turn"} / number_of(seat),
                           .name = name_of(state, seat),
                           .command = turn,
                           .enabled = app.state_of(turn).enabled,
                           .aside = key_beside_entry(seat_key(seat))});
  }
  return group;
}

}  // namespace

std::vector<CommandInfo> offered_commands(const AppContext& context, const GameActivity& game) {
  std::vector<CommandInfo> commands = all_commands(context.platform.host);
  std::erase_if(commands, [&](const CommandInfo& info) {
    const bool needs_server = info.action == Action::join || info.action == Action::open_class;
    return (info.needs_hands && !has_hands(game.table().rules().settings())) ||
           (needs_server && !can_reach_servers(context)) ||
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
  std::optional<Submenu> last_submenu;
  for (const CommandInfo& info : offered_commands(context, game)) {
    const CommandState state = app.state_of({info.action});
    if (info.menu != menu || (info.is_occasional && !state.enabled)) continue;
    if (info.starts_group || info.submenu != last_submenu)
      groups.push_back(group_for(info, context.preferences));
    last_submenu = info.submenu;
    groups.back().items.push_back({.id = info.id,
                                   .name = tr_msgid(info.label),
                                   .command = Command{info.action},
                                   .enabled = state.enabled,
                                   .on = state.on,
                                   .aside = key_beside_entry(info.shortcut)});
  }
  if (const auto place = std::ranges::find(groups, ControlId{"going-back"}, &MenuGroup::id);
      place != groups.end()) {
    if (MenuGroup own = own_cards_group(game, app); !own.items.empty())
      groups.insert(place + 1, std::move(own));
  }
  return groups;
}

}  // namespace war
