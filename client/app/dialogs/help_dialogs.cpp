// How to play, and About.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/dialogs/dialogs.hpp"
#include "app/menus.hpp"
#include "war/version.hpp"

namespace war {
namespace {

Grid keys_grid(const Device& device, const GameActivity& table, bool for_play) {
  GridRows rows;
  std::vector<std::string> seat_keys;
  for (const Seat seat : table.keyed_seats()) seat_keys.push_back(to_string(seat_key(seat)));
  const bool hands = has_hands(table.rules().settings());
  if (for_play && hands) rows = {{"Play a card", "1 to 9, 0"}, {"Select, and play", "Arrows, Enter"}};
  if (for_play && !hands)
    rows.push_back({"Turn your own cards", fmt::format("{}", fmt::join(seat_keys, ", "))});
  for (const CommandInfo& info : offered_commands(device, table)) {
    if (info.shortcut.key == Key::none ||
        (info.menu == Menu::play || info.menu == Menu::help || info.menu == Menu::none) != for_play)
      continue;
    rows.push_back({std::string{info.label},
                    to_string(info.shortcut) +
                        (info.alternative.key == Key::none ? "" : ", " + to_string(info.alternative))});
  }
  return {{{for_play ? "Playing" : "Everything else", 1.7F}, {"Key"}}, rows};
}

void add_steps(FormBuilder& form, const Rules& rules) {
  for (int step = 0; const std::string& sentence : rules.variant().explain(rules.settings()))
    form.add(Words{sentence, Tone::plain, ++step});
  if (has_hands(rules.settings()))
    return form.add(Words{"To play a card, click it, drag it to the table, or press its number.", Tone::quiet,
                          0, "To play a card, tap it or drag it to the table."});
  form.add(Words{fmt::format("To turn your cards, click your pile or press {}.",
                             to_string(info_of(Action::battle).shortcut)),
                 Tone::quiet, 0, "To turn your cards, tap your pile."});
}

}  // namespace

void open_how_to_play(Device& device, const GameActivity& table) {
  device.prompts.open(Prompt::how_to_play, [&, shows_keys = false](FormBuilder& form) mutable {
    form.title("How to play " + table.rules().title(), 44);
    form.choice("page", "", shows_keys, {"The rules", "The keys"});
    if (shows_keys) {
      form.columns(
          0.5F, [&] { form.add(keys_grid(device, table, true)); },
          [&] { form.add(keys_grid(device, table, false)); });
    } else {
      add_steps(form, table.rules());
    }
    form.footer({form.close("Close")});
  });
}

void open_about(Device& device) {
  device.prompts.open(Prompt::about, [&credits = device.fittings.credits](FormBuilder& form) {
    GridRows libraries{{"Dear ImGui", "MIT"},
                       {"stb_image, stb_truetype", "MIT or public domain"},
                       {"cereal", "BSD 3-clause"},
                       {"fmt, toml++", "MIT"},
                       {"utf8proc", "MIT, Unicode"},
                       {"zlib", "zlib"},
                       {"ProggyClean font, qrcodegen", "MIT"}};
    for (const auto& [name, licence] : credits.libraries) libraries.push_back({name, licence});
    form.title(fmt::format("War {}", version()), 34);
    form.text("The card game, by the War project's contributors.");
    if (!credits.remark.empty()) form.quiet(credits.remark);
    form.add(Grid{{{"Built with", 1.2F}, {"Licence"}}, libraries});
    form.footer({form.close("Close")});
  });
}

}  // namespace war
