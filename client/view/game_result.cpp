#include "view/game_result.hpp"

#include <algorithm>

#include "view/opponents.hpp"

namespace war {
namespace {

bool was_won_by_wars(const Snapshot& table) {
  const int to_win = table.settings().wars_to_win;
  return table.result().winner && to_win > 0 && table.seat(*table.result().winner).wars_won >= to_win;
}

Phrase why_it_ended(const Snapshot& table, const SeatState& state) {
  if (was_won_by_wars(table))
    // Translators: why the winner has won.
    return tr_n("First to win {count} war.", "First to win {count} wars.", table.settings().wars_to_win);
  if (state.finished_early) {
    const MatchInfo& match_info = state.match_info;
    const bool time_is_up =
        match_info.time_limit.count() > 0 && match_info.time_played >= match_info.time_limit;
    return time_is_up ? tr("Time is up.") : tr("Finished early.");
  }
  return table.phase() == Phase::nobody ? tr("Too few cards to go on.") : who_ran_out(table, state);
}

/// Whether this game, which is over, has decided a match on the ladder.
bool decides_match(const SeatState& state) {
  const std::optional<Seat> winner = state.table.result().winner;
  return state.match_info.challenge == Challenge::ladder && winner && state.earns_cup &&
         state.match_info.games_won[*winner] + 1 >= games_to_climb;
}

Phrase who_wins(const SeatState& state, std::optional<Seat> winner) {
  if (is_stopped_challenge(state)) return tr("The game was stopped");
  if (!winner) return tr("It is a draw");
  const SeatedPlayer& seated_player = seated_player_at(state, *winner);
  if (decides_match(state))
    return seated_player.is_you ? tr("You win the match!")
                                : tr("{name} wins the match!", name_of(seated_player));
  return seated_player.is_you ? tr("You win!") : tr("{name} wins!", name_of(seated_player));
}

Phrase after_challenge(const SeatState& state) {
  const std::optional<Seat> winner = state.table.result().winner;
  if (state.match_info.is_second_try) return tr("The first result stands.");
  if (state.match_info.challenge == Challenge::daily && state.finished_early)
    return tr("It does not count for the day.");
  // Translators: par is the number of cards that the expert would take, as a golf course has a par.
  if (state.match_info.challenge == Challenge::daily)
    return tr("The target is {cards}.", state.match_info.par);
  if (winner && !state.earns_cup)
    return state.finished_early ? tr("No cup for a game that was stopped.")
                                : tr("No cup after a hint or a take-back.");
  const auto next_rung =
      static_cast<std::size_t>(rung_of(seated_player_at(state, Seat::two).player.level())) + 1;
  if (!decides_match(state) || winner != Seat::one || next_rung == all_levels.size()) return {};
  return tr("{name} is next.", name_of(opponent_at(all_levels.at(next_rung))));
}

/// Without this, the standings would not add up.
Phrase cards_left_over(const Snapshot& table) {
  return table.pot() > 0
             ? tr_n("Nobody wins the last {count} card.", "Nobody wins the last {count} cards.", table.pot())
             : "";
}

/// Empty where the figures say it all.
Phrase detail_of_end(const SeatState& state) {
  const Snapshot& table = state.table;
  const Result& result = table.result();
  if (state.match_info.challenge != Challenge::none) {
    // Translators: the score, as in "30 cards to 22."
    const Phrase score = tr_n("{count} card to {other}.", "{count} cards to {other}.",
                              result.cards[result.winner.value_or(Seat::one)],
                              result.cards[result.winner == Seat::two ? Seat::one : Seat::two]);
    return as_sentences({score, cards_left_over(table), after_challenge(state)});
  }
  if (result.loop)
    return tr_n("From round {round} it repeats every {count} round.",
                "From round {round} it repeats every {count} rounds.", result.loop->length,
                grouped(result.loop->start));
  const Phrase why = why_it_ended(table, state);
  if (!result.winner)
    return why.empty()
               ? tr_n("Equal cards after {count} round", "Equal cards after {count} rounds", result.rounds)
               : as_sentences({why, tr("Nobody has the most.")});
  int others = 0;
  for (const Seat seat : table.table()) others += seat == result.winner ? 0 : result.cards[seat];
  const bool by_most = !why.empty() && others > 0 && !was_won_by_wars(table);
  return as_sentences({why, cards_left_over(table),
                       by_most ? tr("The most cards wins: {cards}.", result.cards[*result.winner]) : ""});
}

/// What only the rounds can tell.
struct Course {
  PerSeat<int> furthest_ahead;
  PerSeat<int> furthest_behind;
  PerSeat<int> rounds_with_cards;
  int biggest_war = 0;  // in cards
};

Course course_of(const std::deque<RoundSummary>& rounds, SeatSet table) {
  Course course;
  for (const RoundSummary& round : rounds) {
    if (round.ties > 0) course.biggest_war = std::max<int>(course.biggest_war, round.taken);
    for (const Seat seat : table) {
      int best_other = 0;
      for (const Seat other : table)
        best_other = other == seat ? best_other : std::max<int>(best_other, round.owned[other]);
      course.furthest_ahead[seat] = std::max(course.furthest_ahead[seat], round.owned[seat] - best_other);
      course.furthest_behind[seat] = std::max(course.furthest_behind[seat], best_other - round.owned[seat]);
      if (round.owned[seat] > 0) ++course.rounds_with_cards[seat];
    }
  }
  return course;
}

/// A lead smaller than this is not worth a remark.
constexpr int notable_lead = 8;

Phrase kind_word_for(Seat loser, const Snapshot& table, const Course& course) {
  constexpr int narrow_margin = 4;
  const Result& result = table.result();
  if (!was_won_by_wars(table) && result.cards[result.winner.value()] - result.cards[loser] <= narrow_margin)
    return tr("So close! Well played.");
  if (const int lead = course.furthest_ahead[loser]; lead >= notable_lead)
    return tr_n("Well played! You were once {count} card ahead.",
                "Well played! You were once {count} cards ahead.", lead);
  if (const int wars = table.seat(loser).wars_won; wars > 0)
    return tr_n("Well played! You won {count} war.", "Well played! You won {count} wars.", wars);
  return tr("Bad luck! The next deal may be yours.");
}

Phrase remark_on(const SeatState& state, std::optional<Seat> winner, const Course& course) {
  if (!winner) return {};
  if (state.people.size() == 1 && !state.people.contains(*winner))
    return kind_word_for(state.people.first(), state.table, course);
  if (const int gap = course.furthest_behind[*winner]; gap >= notable_lead && !was_won_by_wars(state.table))
    return tr_n("A comeback from {count} card behind.", "A comeback from {count} cards behind.", gap);
  if (state.people.empty()) return {};
  return state.people.size() > 1 ? tr("Well played, everyone!") : tr("Good game!");
}

std::vector<Standing> standings_of(const Snapshot& table, const Course& course) {
  const Result& result = table.result();
  // Of those with no cards left, whoever lasted longest did best.
  const auto merit = [&](Seat seat) {
    return std::tuple{result.winner == seat, was_won_by_wars(table) ? table.seat(seat).wars_won : 0,
                      result.cards[seat], course.rounds_with_cards[seat]};
  };
  std::vector<Standing> standings;
  for (const Seat seat : table.table()) {
    int place = 1;
    for (const Seat other : table.table()) place += merit(other) > merit(seat) ? 1 : 0;
    const Phrase cards = count_of_cards(result.cards[seat]);
    const Phrase wars = tr_n("{count} war", "{count} wars", table.seat(seat).wars_won);
    standings.push_back({seat, place, {dotted({cards, wars}), was_won_by_wars(table) ? wars : cards}});
  }
  std::ranges::stable_sort(standings, {}, &Standing::place);
  return standings;
}

std::vector<Figure> figures_of(const GameScene& scene, const std::vector<Standing>& standings,
                               const Course& course) {
  const SeatState& state = scene.state;
  const PerSeat<int> games_won = games_won_with(state);
  Phrases aces;
  Phrases wars;
  Phrases games;
  for (const Standing& standing : standings) {
    wars.push_back(grouped(state.table.seat(standing.seat).wars_won));
    if (scene.aces_dealt) aces.push_back(grouped((*scene.aces_dealt)[standing.seat]));
    games.push_back(grouped(games_won[standing.seat]));
  }
  const int rounds = state.table.result().rounds;
  // Translators: each of these stands under a large number, or under a score such as 9–6.
  std::vector<Figure> figures{{{grouped(rounds)}, tr_n_as("figure", "Round", "Rounds", rounds)},
                              {{joined(wars, "–")}, tr_as("figure", "Wars won")}};
  if (course.biggest_war > 0)
    figures.push_back({{count_of_cards(course.biggest_war), grouped(course.biggest_war)},
                       tr_as("figure", "Biggest war"),
                       true});
  if (scene.aces_dealt && standings.size() == 2)
    figures.push_back({{joined(aces, "–")}, tr_as("figure", "Aces dealt")});
  if (state.match_info.games_won != PerSeat<int>{} || state.match_info.challenge == Challenge::ladder)
    figures.push_back({{joined(games, "–")}, tr_as("figure", "Games")});
  return figures;
}

/// Among more than two, a row of figures would not say whose is which.
Phrase aces_by_name(const GameScene& scene, const std::vector<Standing>& standings) {
  if (!scene.aces_dealt || standings.size() == 2) return {};
  Phrases counts;
  counts.reserve(standings.size());
  for (const Standing& standing : standings)
    counts.push_back(joined(
        {name_of(scene.state, standing.seat), " (", grouped((*scene.aces_dealt)[standing.seat]), ")"}, ""));
  return labelled(tr("Aces dealt"), joined(counts, ", "));
}

}  // namespace

GameResult result_of(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Course course = course_of(*scene.rounds, state.table.table());
  const std::optional<Seat> winner = is_stopped_challenge(state) ? std::nullopt : state.table.result().winner;
  const std::vector<Standing> standings = standings_of(state.table, course);
  return {announce_end(state).headline,
          remark_on(state, winner, course),
          joined({detail_of_end(state), aces_by_name(scene, standings)}, " "),
          winner,
          standings,
          figures_of(scene, standings, course),
          scene.aces_dealt.has_value()};
}

Announcement announce_end(const SeatState& state) {
  const Result& result = state.table.result();
  const Phrase headline = result.loop ? tr("This game never ends") : who_wins(state, result.winner);
  if (Phrase detail = detail_of_end(state); !detail.empty()) return {headline, detail};
  return {headline, dotted({count_of_cards(result.cards[result.winner.value()]),
                            tr_n("{count} round", "{count} rounds", result.rounds),
                            tr_n("{count} war", "{count} wars", result.wars)})};
}

Phrase what_next(const SeatState& state) {
  const PerSeat<int>& won = state.match_info.games_won;
  switch (state.match_info.challenge) {
    case Challenge::daily: return tr("My result");
    // Translators: the ladder is seven opponents to be beaten in turn, each on a rung.
    case Challenge::ladder:
      return decides_match(state) || std::max(won[Seat::one], won[Seat::two]) >= games_to_climb
                 ? tr("The ladder")
                 : tr("Next game");
    case Challenge::none: break;
  }
  return state.table.result().loop ? tr("New deal") : tr("Play again");
}

bool person_here_has_won(const SeatState& state) {
  const std::optional<Seat> winner = state.table.result().winner;
  return winner && state.people.contains(*winner) && !is_stopped_challenge(state);
}

PerSeat<int> games_won_with(const SeatState& state) {
  PerSeat<int> won = state.match_info.games_won;
  if (const auto winner = state.table.result().winner; winner && state.earns_cup) ++won[*winner];
  return won;
}

}  // namespace war
