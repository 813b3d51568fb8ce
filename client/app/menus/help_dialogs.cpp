// How to play, and About.

#include "app/game/pace.hpp"
#include "app/menus/menus.hpp"
#include "war/version.hpp"

namespace war {
namespace {

Grid keys_grid(const AppContext& context, const GameActivity& game, bool for_play) {
  GridRows rows;
  Phrases seat_keys;
  for (const Seat seat : game.table().keyed_seats()) seat_keys.push_back(name_of(seat_key(seat)));
  const bool hands = has_hands(game.table().rules().settings());
  if (for_play && hands)
    rows = {{tr("Play a card"), tr("1 to 9, 0")}, {tr("Select, and play"), tr("Arrows, Enter")}};
  if (for_play && !hands) rows.push_back({tr("Turn your own cards"), joined(seat_keys, ", ")});
  for (const CommandInfo& info : offered_commands(context, game)) {
    if (info.shortcut.key == Key::none ||
        (info.menu == Menu::play || info.menu == Menu::help || info.menu == Menu::none) != for_play)
      continue;
    rows.push_back({tr_msgid(info.label), joined({name_of(info.shortcut), name_of(info.alternative)}, ", ")});
  }
  return {{{for_play ? tr("Playing") : tr("Everything else"), 1.7F}, {tr_as("of a keyboard", "Key")}}, rows};
}

void add_steps(FormBuilder& form, const Rules& rules) {
  for (int step = 0; const Phrase& sentence : explanation_of(rules.variant(), rules.settings()))
    form.add(Words{sentence, Tone::plain, ++step});
  if (has_hands(rules.settings()))
    return form.quiet(by_device(tr("To play a card, click it, drag it to the table, or press its number."),
                                tr("To play a card, tap it or drag it to the table.")));
  form.quiet(by_device(
      tr("To turn your cards, click your pile or press {key}.", name_of(info_of(Action::battle).shortcut)),
      tr("To turn your cards, tap your pile.")));
}

}  // namespace

void open_how_to_play(AppContext& context, const GameActivity& game) {
  game.table().dialogs().open(DialogId::how_to_play, [&, shows_keys = false](FormBuilder& form) mutable {
    form.title(tr("How to play {game}", title_of(game.table().rules())), 44);
    form.tabs(shows_keys, {tr("The rules"), tr("The keys")});
    if (shows_keys) {
      form.scroller([&] {
        form.columns(
            0.5F, [&] { form.add(keys_grid(context, game, true)); },
            [&] { form.add(keys_grid(context, game, false)); });
      });
    } else {
      add_steps(form, game.table().rules());
    }
    form.footer({form.close(tr("Close"))});
  });
}

void open_about(AppContext& context) {
  context.dialogs.open(DialogId::about, [&credits = context.services.credits](FormBuilder& form) {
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
    form.title(tr("War {version}", Phrase{version()}), 34);
    form.text(tr("The card game, by the War project's contributors."));
    if (!credits.remark.empty()) form.quiet(credits.remark);
    form.add(Grid{{{tr("Built with"), 1.2F}, {tr("Licence")}}, libraries});
    form.footer({form.close(tr("Close"))});
  });
}

}  // namespace war
