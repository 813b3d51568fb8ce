// A player's name and picture. Neither is changed until Done.
#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"

namespace war {

void add_emblem_choice(FormBuilder& form, Emblem& emblem, std::span<const Badge> badges) {
  constexpr std::array<const char*, hue_count> hue_names{"Yellow", "Blue",   "Pink", "Green",
                                                         "Orange", "Purple", "Teal", "Red"};
  const auto button = [&](const ControlId& id, std::string_view name, Emblem offered) {
    return Button{id, std::string{name}, [&emblem, offered] { emblem = offered; }, offered == emblem,
                  offered};
  };
  std::vector<Button> pictures;
  for (int number = 1; number <= static_cast<int>(last_mascot); ++number) {
    const auto mascot = static_cast<Mascot>(number);
    if (mascot == emblem.mascot || !is_locked(mascot, badges))
      pictures.push_back(button(ControlId{"picture"} / number, to_string(mascot), {mascot, emblem.hue}));
  }
  std::vector<Button> colours(hue_count);
  for (std::size_t number = 0; number < colours.size(); ++number)
    colours[number] =
        button(ControlId{"colour"} / number, hue_names.at(number), {emblem.mascot, static_cast<Hue>(number)});
  form.group(Look::pictures, Role::choice, pictures);
  form.group(Look::colours, Role::choice, colours);
}

void open_player_editor(Device& device, const Player& player) {
  const Emblem before = device.household.list().profile_of(player.id()).emblem;
  device.prompts.open(Prompt::edit_player, [&device, player, before, emblem = before,
                                            badges = badges_of(device.household, player.id()),
                                            typed = player.name().text()](FormBuilder& form) mutable {
    const auto done = [&] {
      device.household.rename(player.id(), Name{typed});
      if (emblem != before) device.household.set_emblem(player.id(), emblem);
      device.prompts.close(Prompt::edit_player);
    };
    form.title("Name and picture for " + player.name().text(), 36);
    form.field("name", "Name", "Name", typed, done);
    add_emblem_choice(form, emblem, badges);
    form.footer({{"done", "Done", done}, form.close("Cancel")});
    form.focus("name");
  });
}

}  // namespace war
