#include "app/challenges/daily.hpp"

#include "app/challenges/ladder.hpp"
#include "war/computer/thought.hpp"

namespace war {

DealNumber deal_of_the_day(std::chrono::year_month_day date) {
  return DealNumber{static_cast<int>(date.year()) * 10'000ULL + static_cast<unsigned>(date.month()) * 100ULL +
                    static_cast<unsigned>(date.day())};
}

std::optional<Day> day_of_deal(DealNumber deal) {
  const auto digits = static_cast<unsigned>(static_cast<std::uint64_t>(deal) % 100'000'000);
  const auto date = std::chrono::year{static_cast<int>(digits / 10'000)} /
                    std::chrono::month{digits / 100 % 100} / std::chrono::day{digits % 100};
  return date.ok() && deal_of_the_day(date) == deal ? std::optional{Day{date}} : std::nullopt;
}

int par_for(const Registry& registry, Day day) {
  Game game{Rules{registry.match("strategy")}, Start{deal_of_the_day(std::chrono::year_month_day{day})}};
  while (const auto turn = game.turn())
    game.lay(begin_thought(turn->seat == Seat::one ? ComputerLevel::expert : daily_level, game)->decide());
  return game.result().cards[Seat::one];
}

Match daily_match(AppContext& context, PlayerId player, Day day) {
  return challenge_match(context, player, daily_level, deal_of_the_day(std::chrono::year_month_day{day}),
                         {.challenge = Challenge::daily, .par = par_for(context.platform.registry, day)});
}

std::map<Day, DailyResult> daily_results(const PlayerList& list, PlayerId player) {
  const PlayerIds ids = list.ids_of(player);
  std::map<Day, DailyResult> results;
  for (const FinishedGame& game : list.log().games()) {
    if (game.challenge != Challenge::daily || game.key.finish != Finish::played_out || game.seats.empty() ||
        !ids.contains(game.seats.front().player))
      continue;
    const std::optional<Day> day = day_of_deal(game.deal);
    if (!day || (results.contains(*day) && results.at(*day).help <= game.key.help)) continue;
    const int cards = game.seats.front().cards;
    const DayMark mark = game.key.help == Help::had  ? DayMark::played
                         : cards >= game.par_or_wins ? DayMark::par
                         : game.winner == Seat::one  ? DayMark::won
                                                     : DayMark::played;
    results[*day] = {mark, game.winner, cards, game.par_or_wins, game.key.help};
  }
  return results;
}

Phrase in_words(const DailyResult& result) {
  const int over = result.cards - result.par;
  const Phrase outcome =
      result.winner == Seat::one ? tr_n("a win with {count} card", "a win with {count} cards", result.cards)
      : result.winner            ? tr_n("a loss with {count} card", "a loss with {count} cards", result.cards)
                      : tr_n("a draw with {count} card", "a draw with {count} cards", result.cards);
  const Phrase against_par = over == 0  ? tr("right on target")
                             : over > 0 ? tr("{cards} over the target", over)
                                        : tr("{cards} short of the target", -over);
  return joined({outcome, against_par, result.help == Help::had ? tr("with help") : ""}, ", ");
}

Phrase line_to_share(Day day, const DailyResult& result) {
  return joined({tr("War, deal of the day for {date}: {result}", date_phrase(day), in_words(result)),
                 result.mark == DayMark::par ? " ★" : "."},
                "");
}

}  // namespace war
