#include "app/dialogs/dialogs.hpp"

namespace war {

void open_preferences(Device& device, const CardTable& table) {
  device.prompts.open(Prompt::preferences, [&preferences = device.preferences, &table](FormBuilder& form) {
    form.title("Preferences", 37);
    form.add(CardSample{});
    form.choice("felt", "Felt", preferences.felt, {"Green", "Blue", "Red", "Grey"});
    form.choice("back", "Card back", preferences.card_back, {"Blue", "Red", "Purple", "Teal"});
    form.choice("text", "Text size", preferences.text_size, {"Normal", "Large", "Largest"});
    form.choice("speed", "Speed", preferences.speed, {speed_names.begin(), speed_names.end()});
    form.slider(
        "volume", "Volume", {0, 100}, preferences.volume, std::to_string(preferences.volume) + "%",
        [&](int volume) { preferences.volume = volume; }, false);
    form.group(Look::ticks, Role::toggle,
               {FormBuilder::toggle("mute", "Mute", preferences.muted),
                FormBuilder::toggle("four-colours", "Four-colour deck", preferences.four_colours),
                FormBuilder::toggle("reduced-motion", "Reduced motion", preferences.reduced_motion)});
    if (const CommandState hands = table.state_of({Action::open_hands});
        hands.enabled && table.match().has_hands()) {
      Button toggle = form.sends("open_hands", "Open hands in this game", {Action::open_hands});
      toggle.on = hands.on;
      form.group(Look::ticks, Role::toggle, {toggle});
    }
    form.footer({form.close("Done")});
  });
}

}  // namespace war
