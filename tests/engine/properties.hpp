// Random games for RapidCheck, from a fixed seed.
#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <sstream>

#include "support/helpers.hpp"
#include "war/rules/setting_table.hpp"

namespace war::test {

/// From `lowest` to `highest`, however early in the run.
[[nodiscard]] inline int pick(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

/// The settings after `last` are left at their defaults.
[[nodiscard]] inline Rules pick_rules(Setting last = all_settings().back().setting) {
  Settings settings;
  for (const SettingInfo& info : all_settings()) {
    if (info.setting <= last) info.set(settings, pick(info.lowest, info.highest));
  }
  settings.highest_rank = std::max(settings.highest_rank, settings.lowest_rank);
  // Evenly drawn, these would seldom be off, or low enough to matter.
  settings.wars_to_win = std::max(0, pick(-8, 5));
  settings.round_limit = std::max(0, pick(-200, 100));
  if (pick(0, 1) == 0) settings.face_up = 1;
  if (pick(0, 1) == 0) settings.won_cards = WonCards::bottom;
  if (pick(0, 2) == 0) settings.pickup = Pickup::shuffled;
  if (pick(0, 1) == 0) settings.war_down = pick(0, 3);
  if (pick(0, 1) == 0) settings.decks = 1;
  if (pick(0, 2) > 0) settings.hand = 1;
  return rules_of("classic").with(settings);
}

/// One in four has given hands: uneven, and of few ranks, so that ties and running out are common.
[[nodiscard]] inline Start pick_start(int seats) {
  const DealNumber deal{*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())};
  if (pick(0, 3) > 0) return Start{deal, seats};
  Piles hands(seats);
  for (Pile& hand : hands) {
    for (int left = pick(1, 9); left > 0; --left)
      hand.add(Card{static_cast<Rank>(pick(12, 15)), Suit::hearts});
  }
  return Start{hands, deal};
}

[[nodiscard]] inline Game pick_game() { return {pick_rules(), pick_start(pick(fewest_seats, most_seats))}; }

[[nodiscard]] inline Game pick_game_with_hands() {
  Settings settings = pick_rules().settings();
  settings.hand = pick(2, largest_hand);
  return {rules_of("classic").with(settings), pick_start(pick(fewest_seats, most_seats))};
}

/// Any card of the hand whose turn it is.
[[nodiscard]] inline Card pick_move(const Game& game) {
  const View view = game.view(game.turn().value().seat);
  return view.hand()[pick(0, static_cast<int>(view.hand().size()) - 1)];
}

/// One card on, or one battle where there is nothing to choose.
inline void step_anyhow(Timeline& timeline) {
  timeline.game().turn() ? static_cast<void>(timeline.lay(pick_move(timeline.game()))) : timeline.advance();
}

inline void check_property(int cases, const std::function<void()>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 52;
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), report.str());
}

}  // namespace war::test
