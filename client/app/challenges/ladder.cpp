#include "app/challenges/ladder.hpp"

#include "app/challenges/daily.hpp"

#include "app/game/new_games.hpp"

namespace war {

std::set<ComputerLevel> beaten_by(const PlayerList& list, PlayerId player) {
  const PlayerIds ids = list.ids_of(player);
  std::set<ComputerLevel> beaten;
  for (const FinishedGame& game : list.log().games()) {
    const bool is_fair = game.key.help == Help::none && game.key.finish == Finish::played_out;
    if (game.challenge == Challenge::ladder && is_fair && game.par_or_wins + 1 >= games_to_climb &&
        game.key.level && game.winner && ids.contains(game.seats[index_of(*game.winner)].player))
      beaten.insert(*game.key.level);
  }
  return beaten;
}

bool is_open(ComputerLevel level, const std::set<ComputerLevel>& beaten) {
  return level == all_levels.front() ||
         std::ranges::any_of(beaten, [&](ComputerLevel one) { return rung_of(one) + 1 >= rung_of(level); });
}

Match challenge_match(AppContext& context, PlayerId player, ComputerLevel level, DealNumber deal,
                      const MatchInfo& match_info) {
  const PlayerList& list = context.household.list();
  if (list.find(player) == nullptr) throw Error(tr("that player is no longer on the list"));
  return new_match(Rules{context.platform.registry.match("strategy")}, Start{deal},
                   seat_players(std::array{player, PlayerId::computer}, list, level), match_info);
}

Match ladder_match(AppContext& context, PlayerId player, ComputerLevel level) {
  return challenge_match(context, player, level, random_deal(), {.challenge = Challenge::ladder});
}

std::optional<Seat> match_winner(const Match& match) {
  for (const Seat seat : match.game().position().table) {
    if (match.next_match_info().games_won[seat] >= games_to_climb) return seat;
  }
  return std::nullopt;
}

Phrase challenge_title(const Match& match) {
  const bool is_helped = match.help() == Help::had;
  if (match.match_info().challenge == Challenge::ladder)
    return dotted({tr("Ladder, rung {rung}", rung_of(match.player(Seat::two).level()) + 1),
                   // Translators: {games} is always 2.
                   match.match_info().is_second_try ? tr("the first result stands")
                   : is_helped                      ? tr("with help, so no cup")
                                                    : tr("first to win {games}", games_to_climb)});
  const std::optional<Day> day = day_of_deal(match.start().deal());
  if (match.match_info().challenge != Challenge::daily || !day) return "";
  return dotted({tr("Deal of the day, {date}", day_and_month_phrase(*day)),
                 is_helped ? tr("with help")
                           : tr_n("target: {count} card", "target: {count} cards", match.match_info().par)});
}

}  // namespace war
