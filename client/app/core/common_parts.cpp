#include "app/core/common_parts.hpp"

#include "war/text/unicode.hpp"

namespace war {
std::vector<Player> players_matching(std::vector<Player> players, std::string_view part_of_name) {
  const std::string part = folded(trimmed(part_of_name));
  std::erase_if(players, [&](const Player& player) {
    return !part.empty() && folded(player.name().text()).find(part) == std::string::npos;
  });
  return players;
}

void warn_of_sleep(FormBuilder& form, const AppContext& context) {
  if (may_fall_asleep(context))
    form.text(tr("War cannot keep this device awake. Turn off sleep in its settings, or touch it every few "
                 "minutes."),
              Tone::note);
}

void add_name_field(FormBuilder& form, Household& household, std::string& typed, PlayerId instead_of,
                    const std::function<void(PlayerId)>& take) {
  const Callback add = only_if(!trimmed(typed).empty(), [&household, &typed, instead_of, take] {
    const PlayerId id = household.find_or_add(Name{typed}, instead_of).id();
    typed.clear();
    take(id);
  });
  form.field("name", "", tr("Find or add a name"), typed, add, Button{"add", tr("Add"), add})
      .items.front()
      .detail = tr("Find or add a name");
}

std::vector<Button> player_buttons(const PlayerList& list, std::span<const Player> players,
                                   const std::vector<PlayerId>& chosen,
                                   const std::function<void(PlayerId)>& press) {
  std::vector<Button> buttons;
  buttons.reserve(players.size());
  for (const Player& player : players) {
    const PlayerId id = player.id();
    buttons.push_back({ControlId{"player"} / static_cast<std::uint64_t>(id), name_of(player),
                       [press, id] { press(id); }, std::ranges::count(chosen, id) > 0,
                       list.profile_of(id).emblem});
  }
  return buttons;
}

Controls& add_name_tiles(FormBuilder& form, const Phrase& title, const std::vector<Button>& buttons) {
  const bool are_few = buttons.size() < 7;
  form.title(title, are_few ? 30 : 60);
  return add_tiles(form, Role::button, buttons, are_few ? 12 : 60, buttons.size() > 28 ? 2.8F : 3.6F);
}

Controls& add_tiles(FormBuilder& form, Role role, const std::vector<Button>& buttons, float size,
                    float tile) {
  Controls& tiles = form.group(Look::tiles, role, buttons);
  tiles.size = size;
  tiles.tile = tile;
  return tiles;
}

}  // namespace war
