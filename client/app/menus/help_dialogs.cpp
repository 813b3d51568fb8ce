// How to play, and About.

#include "app/game/pace.hpp"
#include "app/menus/menus.hpp"
#include "war/version.hpp"

namespace war {
namespace {

Phrase variant_keys() { return joined({name_of(variant_key(0)), std::to_string(keyed_variants)}, "–"); }

Phrase seat_keys(const GameActivity& game) {
  Phrases keys;
  for (const Seat seat : game.scene().state.people) keys.push_back(name_of(seat_key(seat)));
  return joined(keys, ", ");
}

/// The five that matter most in the game on the table.
KeyCaps first_keys(const AppContext& context, const GameActivity& game) {
  constexpr std::size_t count = 5;
  const std::vector<CommandInfo> commands = offered_commands(context, game);
  const SeatSet people = game.scene().state.people;
  const bool hands = has_hands(game.table().rules().settings());
  KeyCaps keys;
  const auto add = [&](Action action) {
    const auto info = std::ranges::find(commands, action, &CommandInfo::action);
    if (info != commands.end() && info->shortcut.key != Key::none)
      keys.caps.push_back({name_of(info->shortcut), tr_msgid(info->label)});
  };
  if (hands) {
    keys.caps.push_back(
        {"1–" + std::to_string(std::min(game.table().rules().settings().hand, 9)), tr("Play a card")});
    add(Action::hint);
  } else {
    add(Action::battle);
    add(Action::round);
    if (people.size() > 1) keys.caps.push_back({seat_keys(game), tr("Turn your own cards")});
  }
  add(Action::back);
  if (!hands) add(Action::autoplay);
  keys.caps.push_back({variant_keys(), tr("Change the variant")});
  for (const Action action : {Action::new_game, Action::restart}) add(action);
  keys.caps.resize(count);
  return keys;
}

Grid keys_grid(const AppContext& context, const GameActivity& game, bool for_play) {
  GridRows rows;
  const bool hands = has_hands(game.table().rules().settings());
  if (for_play && hands)
    rows = {{tr("Play a card"), tr("1 to 9, 0")}, {tr("Select, and play"), tr("Arrows, Enter")}};
  if (!for_play) rows.push_back({tr("Change the variant"), variant_keys()});
  if (for_play && !hands) rows.push_back({tr("Turn your own cards"), seat_keys(game)});
  for (const CommandInfo& info : offered_commands(context, game)) {
    if (info.shortcut.key == Key::none ||
        (info.menu == Menu::play || info.menu == Menu::help || info.menu == Menu::none) != for_play)
      continue;
    rows.push_back({tr_msgid(info.label), joined({name_of(info.shortcut), name_of(info.alternative)}, ", ")});
  }
  return {{{for_play ? tr("Playing") : tr("Everything else"), 1.7F}, {tr_as("of a keyboard", "Key")}}, rows};
}

void add_how_to_move(FormBuilder& form, const Rules& rules) {
  if (has_hands(rules.settings()))
    return form.quiet(by_device(tr("To play a card, click it, drag it to the table, or press its number."),
                                tr("To play a card, tap it or drag it to the table.")));
  form.quiet(by_device(
      tr("To turn your cards, click your pile or press {key}.", name_of(info_of(Action::battle).shortcut)),
      tr("To turn your cards, tap your pile.")));
}

void add_rules(FormBuilder& form, const AppContext& context, const Rules& rules) {
  form.columns(
      0.68F,
      [&] {
        for (int step = 0; const Phrase& sentence : explanation_of(rules.variant(), rules.settings()))
          form.add(Words{sentence, Tone::plain, ++step});
      },
      [&] {
        form.add(GameBanner{rules.settings(), context.preferences.felt});
        add_how_to_move(form, rules);
      });
}

void add_all_keys(FormBuilder& form, const AppContext& context, const GameActivity& game) {
  form.columns(
      0.5F, [&] { form.add(keys_grid(context, game, true)); },
      [&] { form.add(keys_grid(context, game, false)); });
}

void open_licences(AppContext& context) {
  context.dialogs.open(DialogId::licences, [&credits = context.services.credits](FormBuilder& form) {
    GridRows libraries{{verbatim("Dear ImGui"), "MIT"},
                       {verbatim("stb_image, stb_truetype"), tr("MIT or public domain")},
                       {"cereal", verbatim("BSD 3-clause")},
                       {verbatim("fmt, toml++"), "MIT"},
                       {"utf8proc", verbatim("MIT, Unicode")},
                       {"zlib", "zlib"},
                       {verbatim("Manrope"), verbatim("SIL Open Font")},
                       {verbatim("Roboto Slab"), verbatim("Apache 2.0")},
                       {verbatim("DejaVu fonts"), verbatim("Bitstream Vera; Arev")},
                       {verbatim("ProggyClean, qrcodegen"), "MIT"}};
    for (const auto& [name, licence] : credits.libraries) libraries.push_back({name, licence});
    form.title(tr("Licences"), 36);
    form.scroller([&] { form.add(Grid{{{tr("Built with"), 1.2F}, {tr("Licence")}}, libraries}); });
    form.footer({form.close(tr("Back"))});
  });
}

}  // namespace

void open_how_to_play(AppContext& context, const GameActivity& game) {
  game.table().dialogs().open(DialogId::how_to_play, [&, shows_keys = false](FormBuilder& form) mutable {
    form.title(tr("How to play {game}", title_of(game.table().rules())), 52);
    form.add(first_keys(context, game));
    form.tabs(shows_keys, {tr("The rules"), tr("All the keys")});
    form.scroller(
        [&] {
          shows_keys ? add_all_keys(form, context, game) : add_rules(form, context, game.table().rules());
        },
        17);
    form.footer({form.close(tr("Close"))});
  });
}

void open_about(AppContext& context) {
  context.dialogs.open(DialogId::about, [&context](FormBuilder& form) {
    form.unseen_title(tr("About War"), 28);
    form.add(Logo{});
    form.text(tr("War {version}", Phrase{version()}), Tone::heading);
    form.text(tr("The card game, by the War project's contributors."));
    if (const Phrase& remark = context.services.credits.remark; !remark.empty()) form.quiet(remark);
    form.footer(
        {form.close(tr("Close")), {"licences", tr("Licences…"), [&context] { open_licences(context); }}});
  });
}

}  // namespace war
