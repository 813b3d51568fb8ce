// Telling the user of a setting that does nothing in their game.
#include "os/terminal.hpp"
#include "terminal/commands.hpp"
#include "war/play/referee.hpp"
#include "war/rules/setting_table.hpp"

namespace war {
namespace {

std::string as_option(const Settings& settings, const SettingInfo& info) {
  return std::string{info.key} + "=" + value_text(settings, info);
}

/// Empty if it can change the game.
std::string why_no_effect(Setting setting, const ChosenGame& game) {
  const Settings& settings = game.rules.settings();
  if (const std::optional<Setting> other = overruled_by(setting, settings))
    return "with " + as_option(settings, all_settings()[static_cast<std::size_t>(*other)]);
  if (game.start.given_hands() && only_makes_the_deck(setting, settings)) return "with given hands";
  if ((setting == Setting::war_for || setting == Setting::ends) && game.start.seats() == 2)
    return "with two seats";
  if (setting != Setting::two_beats_ace && setting != Setting::lowest_beats_ace) return "";
  const Pile deck = Referee{game.rules, game.start}.deck();
  if (aces_in(deck) == 0) return "without aces";
  const std::optional<Rank> beater = ace_beater(settings);
  if (!beater || std::ranges::count(deck.cards(), *beater, &Card::rank) > 0) return "";
  return setting == Setting::two_beats_ace ? "without twos; see lowest_beats_ace"
                                           : "without a card of lowest_rank";
}

}  // namespace

ChosenGame choose_and_check_game(const GameOptions& options, const Registry& registry,
                                 std::optional<DealNumber> usual_deal) {
  ChosenGame game = choose_game(options, registry, usual_deal);
  const Settings& settings = game.rules.settings();
  for (const SettingInfo& info : all_settings()) {
    // A rules file may list every setting, so only those that differ from the variant's were asked for.
    if (info.get(settings) == info.get(game.rules.variant().settings())) continue;
    if (const std::string why = why_no_effect(info.setting, game); !why.empty())
      os::write_error("war-cli: " + as_option(settings, info) + " has no effect " + why + "\n");
  }
  return game;
}

}  // namespace war
