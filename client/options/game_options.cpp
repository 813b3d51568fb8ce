#include "options/game_options.hpp"

#include <random>

#include "war/rules/setting_table.hpp"
#include "war/saves/hands_file.hpp"
#include "war/saves/rules_file.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

Rules choose_rules(const GameOptions& options, const Registry& registry) {
  const Rules base =
      options.rules_file
          ? read_rules(*options.rules_file, registry, os::Pipes::allow)
          : Rules{as_usage("--variant", [&] { return registry.match(options.variant.value_or("classic")); })};
  Settings settings = base.settings();
  std::vector<const SettingInfo*> changed;
  for (const std::string& change : options.changes) {
    as_usage("--set", [&] {
      const auto equals = change.find('=');
      if (equals == std::string::npos)
        throw Error(tr("{change} is not KEY=VALUE, as in war_down=3", in_quotes(change)));
      const SettingInfo& info = find_setting(change.substr(0, equals));
      set_from_text(settings, info, change.substr(equals + 1));
      changed.push_back(&info);
    });
  }
  for (const SettingInfo* const info : changed) {
    if (options.hands_file && only_makes_the_deck(info->setting, settings))
      throw UsageError(labelled(
          "--set", tr("{key} has no effect with --hands, which gives the cards", Phrase{info->key})));
  }
  return as_usage("--set", [&] { return base.with(settings); });
}

}  // namespace

Chooser parse_chooser(std::string_view word) {
  std::array<std::string_view, all_levels.size() + 1> words{};
  *std::ranges::transform(all_levels, words.begin(), [](ComputerLevel level) {
     return to_string(level);
   }).out = "person";
  const std::size_t index = match_keyword(word, words, "player");
  return index == all_levels.size() ? Chooser{} : Chooser{all_levels.at(index)};
}

DealNumber random_deal() {
  std::random_device device;
  return DealNumber{std::uniform_int_distribution<std::uint64_t>{0, 999'999'999}(device)};
}

ChosenGame choose_game(const GameOptions& options, const Registry& registry,
                       std::optional<DealNumber> usual_deal) {
  const auto deal = options.deal ? options.deal : usual_deal;
  ChosenGame game{choose_rules(options, registry),
                  Start{deal ? *deal : random_deal(), options.seats.value_or(fewest_seats)},
                  {}};
  if (options.hands_file) {
    GivenHands given = read_hands(*options.hands_file, os::Pipes::allow);
    if (options.seats && *options.seats != std::ssize(given.hands)) {
      throw UsageError(tr("--seats is {seats}, but {file} has {hands} hands", *options.seats,
                          options.hands_file->string(), given.hands.size()));
    }
    game.start = Start{std::move(given.hands), deal.value_or(DealNumber{})};
    game.names = std::move(given.names);
  }
  for (const auto& [option, times] :
       {std::pair{"--name", std::ssize(options.names)}, {"--player", std::ssize(options.choosers)}}) {
    if (times > game.start.seats())
      throw UsageError(tr("{option} was given {times} times for {seats} seats", Phrase{option}, times,
                          game.start.seats()));
  }
  game.choosers = options.choosers;
  game.names.resize(game.start.seats());
  std::ranges::copy(options.names, game.names.begin());
  return game;
}

}  // namespace war
