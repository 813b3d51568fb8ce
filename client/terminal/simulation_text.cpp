#include "terminal/text_report.hpp"

#include <fmt/core.h>

#include <sstream>

#include "war/text/words.hpp"

namespace war::text {
namespace {

std::string heading(const SimulationPlan& plan, std::uint64_t games) {
  std::ostringstream lines;
  if (games < plan.games)
    lines << "PARTIAL: interrupted after " << with_commas(games) << " of " << with_commas(plan.games)
          << " games\n";
  lines << plan.rules << ", " << plan.first.seats() << " seats, "
        << counted(static_cast<std::int64_t>(games), "game");
  if (games > 0)
    lines << " (deals " << to_string(plan.first.deal()) << " to "
          << to_string(plan.first.deal() + (games - 1)) << ")";
  return lines.str() + "\n";
}

/// Given hands can leave nothing to chance. The games are then one game over again, and no sample of any
/// others.
bool is_one_game(const SimulationPlan& plan, const Tally& tally) {
  return plan.first.given_hands() && plan.hand_order == HandOrder::as_given && tally.are_all_alike();
}

std::string interval_of(const Share& share) {
  return fmt::format("   {:.3f}% to {:.3f}%", 100 * share.low, 100 * share.high);
}

std::string outcomes(const SimulationPlan& plan, std::span<const std::optional<Name>> names,
                     const Tally& tally) {
  const Totals& totals = tally.totals();
  const bool is_sample = !is_one_game(plan, tally);
  std::string lines = fmt::format("\n{:<14}{:>14}{:>10}{}\n", "Outcome", "games", "share",
                                  is_sample ? "   95% interval" : "");
  const auto add = [&](const std::string& label, std::uint64_t count, const std::string& note) {
    const Share share = share_of(count, totals.games);
    lines += fmt::format("{:<14}{:>14}{:>9.3f}%{}{}\n", label, with_commas(count), 100 * share.value,
                         is_sample ? interval_of(share) : "", note);
  };
  for (const Seat seat : all_seats(plan.first.seats())) {
    const auto& name = names[index_of(seat)];
    const std::string level =
        has_hands(plan.rules.settings()) ? fmt::format("   {}", to_string(level_at(plan.levels, seat))) : "";
    add(fmt::format("Seat {} wins", number_of(seat)), totals.wins[seat],
        (name ? "   " + name->shown() : "") + level);
  }
  add("Draws", totals.draws, "");
  add("Proven endless", totals.endless, "");
  if (totals.unfinished > 0)
    add("Unfinished", totals.unfinished, "   after " + counted(plan.max_rounds, "round"));
  if (is_sample) return lines;
  return lines +
         "\nEvery game was the same, so there is no interval. To try these cards in other orders, add "
         "--shuffle-hands.\n";
}

/// Empty if seat 1 always had as many, as with given hands.
std::string wins_by_aces(const Totals& totals) {
  if (std::ranges::count_if(totals.by_aces, [](GamesWon dealt) { return dealt.games > 0; }) < 2) return "";
  std::string lines =
      fmt::format("\n{:<14}{:>14}{:>10}   95% interval\n", "Seat 1's aces", "games", "it wins");
  for (int aces = 0; const auto& [games, wins] : totals.by_aces) {
    const Share share = share_of(wins, games);
    if (games > 0)
      lines += fmt::format("{:<14}{:>14}{:>9.3f}%{}\n", aces, with_commas(games), 100 * share.value,
                           interval_of(share));
    ++aces;
  }
  return lines;
}

std::string lengths(const Tally& tally) {
  const Totals& totals = tally.totals();
  std::string lines =
      fmt::format("\nRounds: mean {:.1f}, median {}, p99 {}, longest {} ({} in all)\n", tally.mean_rounds(),
                  tally.median(), tally.percentile(99), tally.percentile(100), with_commas(totals.rounds));
  lines += fmt::format("Wars:   {:.2f} a game ({} in all)\n", tally.mean_wars(), with_commas(totals.wars));
  for (int depth = 1; depth <= counted_depths; ++depth) {
    const std::uint64_t wars = totals.wars_by_depth[depth - 1];
    if (wars > 0)
      lines +=
          fmt::format("  depth {}{}{:>16}\n", depth, depth == counted_depths ? "+" : " ", with_commas(wars));
  }
  return lines;
}

std::string histogram(const Tally& tally) {
  constexpr std::uint64_t width = 40;
  const auto bars = tally.histogram(20);
  const std::uint64_t tallest = std::ranges::max(bars, {}, &HistogramBar::games).games;
  std::string lines = "\nGames by length in rounds\n";
  for (const HistogramBar& bar : bars) {
    lines += fmt::format(
        "{:>15} {:<{}} {}\n",
        bar.from == bar.to ? std::to_string(bar.from) : fmt::format("{}-{}", bar.from, bar.to),
        std::string((bar.games * width + tallest - 1) / tallest, '#'), width, with_commas(bar.games));
  }
  return lines;
}

std::string notable_deals(const SimulationPlan& plan, const Totals& totals) {
  std::string lines = plan.hand_order == HandOrder::shuffled
                          ? "\nTo watch one, add its --deal and any rules to both of these:\n"
                            "  war-cli deal --hands FILE --shuffle-hands > shuffled.txt\n"
                            "  war-cli play --hands shuffled.txt\n\n"
                          : "\nTo watch one, run war or war-cli play with the same game options and:\n";
  const auto add = [&](std::string_view label, const std::optional<NotableDeal>& deal,
                       std::string_view unit) {
    if (deal)
      lines += fmt::format("  {:<14} --deal {}  ({})\n", label, to_string(deal->deal),
                           counted(deal->figure, unit));
  };
  add("Shortest game", totals.shortest, "round");
  add("Longest game", totals.longest, "round");
  add("Deepest war", totals.deepest_war, "tie");
  return lines;
}

}  // namespace

std::string simulation(const SimulationPlan& plan, std::span<const std::optional<Name>> names,
                       const Tally& tally) {
  const std::string report =
      heading(plan, tally.totals().games) + outcomes(plan, names, tally) + wins_by_aces(tally.totals());
  if (tally.ended() == 0) return report + "\nNo game ended, so there are no lengths to report.\n";
  if (is_one_game(plan, tally)) return report + lengths(tally);
  return report + lengths(tally) + histogram(tally) + notable_deals(plan, tally.totals());
}

}  // namespace war::text
