// A player's name and picture. Neither is changed until Done.
#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/read_aloud.hpp"

namespace war {

void add_emblem_choice(FormBuilder& form, Emblem& emblem, std::span<const Badge> badges) {
  const std::array<Phrase, hue_count> hue_names{
      tr_as("colour", "Yellow"), tr_as("colour", "Blue"),   tr_as("colour", "Pink"), tr_as("colour", "Green"),
      tr_as("colour", "Orange"), tr_as("colour", "Purple"), tr_as("colour", "Teal"), tr_as("colour", "Red")};
  const auto button = [&](const ControlId& id, const Phrase& name, Emblem offered) {
    return Button{id, name, [&emblem, offered] { emblem = offered; }, offered == emblem, offered};
  };
  std::vector<Button> pictures;
  for (int number = 1; number <= static_cast<int>(last_mascot); ++number) {
    const auto mascot = static_cast<Mascot>(number);
    if (mascot == emblem.mascot || !is_locked(mascot, badges))
      pictures.push_back(button(ControlId{"picture"} / number, title_of(mascot), {mascot, emblem.hue}));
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
  const std::string shown =
      is_stand_in(player.name()) ? language_of(device)(name_of(player)) : player.name().text();
  device.prompts.open(Prompt::edit_player, [&device, player, before, shown, emblem = before,
                                            badges = badges_of(device.household, player.id()),
                                            typed = shown](FormBuilder& form) mutable {
    const auto done = [&] {
      device.household.rename(player.id(), typed == shown ? player.name() : Name{typed});
      if (emblem != before) device.household.set_emblem(player.id(), emblem);
      device.prompts.close(Prompt::edit_player);
    };
    form.title(tr("Name and picture for {name}", name_of(player)), 36);
    form.field("name", tr_as("of a person", "Name"), tr_as("of a person", "Name"), typed, done);
    add_read_aloud(form, device, {player.id()});
    add_emblem_choice(form, emblem, badges);
    form.footer({{"done", tr("Done"), done}, form.close(tr("Cancel"))});
    form.focus("name");
  });
}

}  // namespace war
