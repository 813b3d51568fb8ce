#include "app/dialogs/dialogs.hpp"

#include "app/rewards/badges.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// What anyone here has earned is for everyone, since they share the table.
std::vector<Badge> everyones_badges(const PlayerList& list) {
  std::vector<Badge> badges = game_badges({}, PlayerId::guest);
  for (const Player& player : list.players())
    std::ranges::move(game_badges(list, player.id()), std::back_inserter(badges));
  return badges;
}

/// Returns whether any is still to be earned.
template <class Choice>
bool add_looks(FormBuilder& form, const ControlId& id, std::string caption, Choice& chosen,
               std::span<const std::string_view> names, std::span<const Badge> badges) {
  std::vector<Button> buttons;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto look = static_cast<Choice>(index);
    if (look == chosen || !is_locked(look, badges))
      buttons.push_back(
          {id / index, std::string{names[index]}, [&chosen, look] { chosen = look; }, look == chosen});
  }
  form.group(Look::choices, Role::choice, buttons, std::move(caption));
  return buttons.size() < names.size();
}

}  // namespace

void open_preferences(Device& device, const GameActivity& table) {
  device.prompts.open(Prompt::preferences, [&preferences = device.preferences, &table,
                                            is_desktop = device.surroundings.host == Host::desktop,
                                            badges = everyones_badges(device.household.list())](
                                               FormBuilder& form) {
    form.title("Preferences", 37);
    form.add(CardSample{});
    const bool more_felts = add_looks(form, "felt", "Felt", preferences.felt, felt_names, badges);
    if (add_looks(form, "back", "Card back", preferences.card_back, card_back_names, badges) || more_felts)
      form.quiet("More come with badges.");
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
        hands.enabled && has_hands(table.rules().settings())) {
      Button toggle = form.sends("open_hands", "Open hands in this game", {Action::open_hands});
      toggle.on = hands.on;
      form.group(Look::ticks, Role::toggle, {toggle});
    }
    if (is_desktop) {
      constexpr std::size_t longest_address = 500;
      preferences.server = to_utf8(code_points(preferences.server).substr(0, longest_address));
      form.field("server", "War server", "The address of a War server, for games with other devices",
                 preferences.server);
    }
    form.footer({form.close("Done")});
  });
}

}  // namespace war
