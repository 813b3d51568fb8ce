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
bool add_swatches(FormBuilder& form, const ControlId& id, Phrase caption, Choice& chosen, std::size_t count,
                  std::span<const Badge> badges) {
  std::vector<Button> buttons;
  for (std::size_t index = 0; index < count; ++index) {
    const auto look = static_cast<Choice>(index);
    if (look != chosen && is_locked(look, badges)) continue;
    buttons.push_back({.id = id / index,
                       .name = name_of(look),
                       .callback = [&chosen, look] { chosen = look; },
                       .on = look == chosen,
                       .swatch = look});
  }
  form.group(Look::swatches, Role::choice, buttons, std::move(caption));
  return buttons.size() < count;
}

void add_looks(FormBuilder& form, Preferences& preferences, std::span<const Badge> badges) {
  form.add(CardSample{});
  const bool more_felts = add_swatches(form, "felt", tr("Felt"), preferences.felt, felt_names.size(), badges);
  const bool more_backs =
      add_swatches(form, "back", tr("Card back"), preferences.card_back, card_back_names.size(), badges);
  if (more_felts || more_backs) form.quiet(tr("More come with badges."));
  form.group(Look::ticks, Role::toggle,
             {FormBuilder::toggle("four-colours", tr("Four-colour deck"), preferences.four_colours),
              FormBuilder::toggle("reduced-motion", tr("Reduced motion"), preferences.reduced_motion)});
}

void add_senses(FormBuilder& form, AppContext& context, const GameActivity& game) {
  Preferences& preferences = context.preferences;
  add_language_button(form, context);
  form.choice("text", tr("Text size"), preferences.text_size,
              {tr_as("text size", "Normal"), tr_as("text size", "Large"), tr_as("text size", "Largest")});
  Phrases speeds;
  speeds.reserve(speed_names.size());
  for (const char* const name : speed_names) speeds.push_back(tr_msgid(name, "speed"));
  form.dropdown("speed", tr("Speed"), speeds, static_cast<int>(preferences.speed),
                [&preferences](int index) { preferences.speed = static_cast<Speed>(index); });
  form.slider(
      "volume", tr("Volume"), {0, 100}, preferences.volume, per_cent(preferences.volume),
      [&preferences](int volume) { preferences.volume = volume; }, false);
  form.group(Look::ticks, Role::toggle, {FormBuilder::toggle("mute", tr("Mute"), preferences.muted)});
  add_read_aloud(form, context, game.listeners());
  if (context.platform.host != Host::desktop) return;
  constexpr std::size_t longest_address = 500;
  preferences.server = to_utf8(code_points(preferences.server).substr(0, longest_address));
  form.field("server", tr("War server"), tr("The address of a War server, for games with other devices"),
             preferences.server)
      .items.front()
      .detail = tr("Optional, for play on several devices");
}

}  // namespace

void open_preferences(AppContext& context, const GameActivity& game) {
  const std::vector<Badge> badges = everyones_badges(context.household.list());
  game.table().dialogs().open(DialogId::preferences, [&context, &game, badges](FormBuilder& form) {
    form.title(tr("Preferences"), 51);
    form.columns(
        0.5F, [&] { add_looks(form, context.preferences, badges); },
        [&] { add_senses(form, context, game); });
    form.footer({form.close(tr("Done"))});
  });
}

}  // namespace war
