#include "app/challenges/badges.hpp"
#include "app/core/common_parts.hpp"
#include "app/preferences/dialogs.hpp"
#include "app/preferences/read_aloud.hpp"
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
bool add_looks(FormBuilder& form, const ControlId& id, Phrase caption, Choice& chosen,
               std::span<const char* const> names, std::span<const Badge> badges) {
  std::vector<Button> buttons;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const auto look = static_cast<Choice>(index);
    if (look == chosen || !is_locked(look, badges))
      buttons.push_back({id / index, name_of(look), [&chosen, look] { chosen = look; }, look == chosen});
  }
  form.group(Look::choices, Role::choice, buttons, std::move(caption));
  return buttons.size() < names.size();
}

}  // namespace

void open_preferences(AppContext& context, const GameActivity& game) {
  game.table().dialogs().open(DialogId::preferences, [&context, &preferences = context.preferences, &game,
                                                      is_desktop = context.platform.host == Host::desktop,
                                                      badges = everyones_badges(context.household.list())](
                                                         FormBuilder& form) {
    form.title(tr("Preferences"), 37);
    add_language_button(form, context);
    form.add(CardSample{});
    const bool more_felts = add_looks(form, "felt", tr("Felt"), preferences.felt, felt_names, badges);
    if (add_looks(form, "back", tr("Card back"), preferences.card_back, card_back_names, badges) ||
        more_felts)
      form.quiet(tr("More come with badges."));
    form.choice("text", tr("Text size"), preferences.text_size,
                {tr_as("text size", "Normal"), tr_as("text size", "Large"), tr_as("text size", "Largest")});
    Phrases speeds;
    speeds.reserve(speed_names.size());
    for (const char* const name : speed_names) speeds.push_back(tr_msgid(name, "speed"));
    form.choice("speed", tr("Speed"), preferences.speed, speeds);
    form.slider(
        "volume", tr("Volume"), {0, 100}, preferences.volume, per_cent(preferences.volume),
        [&](int volume) { preferences.volume = volume; }, false);
    form.group(Look::ticks, Role::toggle,
               {FormBuilder::toggle("mute", tr("Mute"), preferences.muted),
                FormBuilder::toggle("four-colours", tr("Four-colour deck"), preferences.four_colours),
                FormBuilder::toggle("reduced-motion", tr("Reduced motion"), preferences.reduced_motion)});
    add_read_aloud(form, context, game.listeners());
    if (const CommandState hands = game.state_of({Action::open_hands});
        hands.enabled && has_hands(game.table().rules().settings())) {
      Button toggle = form.sends("open_hands", tr("Open hands in this game"), {Action::open_hands});
      toggle.on = hands.on;
      form.group(Look::ticks, Role::toggle, {toggle});
    }
    if (is_desktop) {
      constexpr std::size_t longest_address = 500;
      preferences.server = to_utf8(code_points(preferences.server).substr(0, longest_address));
      form.field("server", tr("War server"), tr("The address of a War server, for games with other devices"),
                 preferences.server);
    }
    form.footer({form.close(tr("Done"))});
  });
}

}  // namespace war
