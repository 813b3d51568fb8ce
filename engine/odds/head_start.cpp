#include "war/odds/head_start.hpp"

#include <cmath>

#include "war/error.hpp"

namespace war {

bool can_give_aces(const Settings& settings, int seats, int aces) {
  const Pile deck = new_deck(settings);
  const int in_deck = aces_in(deck);
  return aces <= in_deck && aces <= deck.size() / seats && aces * seats > in_deck;
}

bool do_aces_help(const Tally& tally) {
  constexpr double clear_gain = 0.15;
  const Totals& totals = tally.totals();
  std::uint64_t dealt = 0;
  for (std::size_t aces = 0; aces < totals.by_aces.size(); ++aces) dealt += aces * totals.by_aces[aces].games;
  const double mean =
      static_cast<double>(dealt) / static_cast<double>(std::max<std::uint64_t>(totals.games, 1));
  GamesWon with_more;
  GamesWon with_fewer;
  for (std::size_t aces = 0; aces < totals.by_aces.size(); ++aces) {
    // A count that is the mean but for chance goes to neither side.
    const double beyond_mean = static_cast<double>(aces) - mean;
    if (std::abs(beyond_mean) < 0.25) continue;
    GamesWon& side = beyond_mean > 0 ? with_more : with_fewer;
    side.games += totals.by_aces[aces].games;
    side.wins += totals.by_aces[aces].wins;
  }
  const Share more = share_of(with_more.wins, with_more.games);
  const Share fewer = share_of(with_fewer.wins, with_fewer.games);
  return more.low > fewer.high && more.value > fewer.value * (1 + clear_gain);
}

Start first_deal_with(HeadStart head_start, const Rules& rules, const Start& start) {
  if (!can_give_aces(rules.settings(), start.seats(), head_start.aces))
    throw Error(verbatim("these rules have no such head start"));
  const Pile deck = new_deck(rules.settings());
  for (DealNumber deal = start.deal();; deal = deal + 1) {
    RandomStream random{deal};
    if (aces_in(shuffle_and_deal(deck, start.seats(), random).at(index_of(head_start.seat))) ==
        head_start.aces)
      return Start{deal, start.seats()};
  }
}

void add_trial(Chances& chances, HeadStart head_start, const Rules& rules, int seats,
               std::optional<int> last_round) {
  // So far apart that no two trials come to the same deal.
  constexpr std::uint64_t spacing = 1'000'000;
  Game game{rules, first_deal_with(head_start, rules, Start{DealNumber{} + spacing * chances.trials, seats})};
  if (last_round) game.finish_after(*last_round);
  GameRow row;
  play_on(game, row, has_hands(rules.settings()) ? 300 : 20'000);
  ++chances.trials;
  if (row.winner) ++chances.wins[*row.winner];
}

}  // namespace war
