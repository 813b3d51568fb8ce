#include "view/narration.hpp"

#include <algorithm>
#include <numeric>

#include "view/opponents.hpp"
#include "war/rules/sentences.hpp"

namespace war {
namespace {

/// Of a seat that ran short in its last battle, and so has an unfinished set of cards at the end of its row.
int laid_in_last_battle(const SeatView& view, const Settings& settings) {
  const auto turned =
      static_cast<int>(std::ranges::count(view.laid, false, &LaidCard::staked)) % settings.face_up;
  int laid = turned;
  while (laid < std::ssize(view.laid) && view.laid[view.laid.size() - laid - 1].staked) ++laid;
  return laid;
}

Phrase ran_out(SeatSet seats, const SeatState& state) {
  if (is_only_you(seats, state.seated_players)) return tr("You ran out of cards.");
  // Translators: no sentence may show a player's gender, and names cannot be declined. The present tense
  // often helps. Where there are several {names}, one of them may be "You".
  return tr_n("{names} ran out of cards.", "{names} ran out of cards.", seats.size(),
              names_of(seats, state.seated_players));
}

/// Without this, a high card that was never allowed to fight looks like a mistake. Empty if nobody ran out.
Phrase who_ran_out(const Snapshot& table, const SeatState& state) {
  SeatSet short_of_cards;
  SeatSet out;
  for (const Seat seat : table.table()) {
    const SeatView& view = table.seat(seat);
    if (view.laid.empty() || seat == table.taker()) continue;
    if (!view.score) short_of_cards.insert(seat);
    if (view.out) out.insert(seat);
  }
  if (short_of_cards.empty())
    return !out.empty() && table.settings().won_cards != WonCards::trunk ? ran_out(out, state) : "";
  const SeatView& view = table.seat(short_of_cards.first());
  const int needed = table.stake() + table.settings().face_up;
  const int had = laid_in_last_battle(view, table.settings());
  return as_sentences({ran_out(short_of_cards, state),
                       table.ties() > 0 ? tr_n("This war needs {count}.", "This war needs {count}.", needed)
                                        : tr_n("A battle needs {count}.", "A battle needs {count}.", needed),
                       short_of_cards.size() == 1 && had > 0
                           ? tr_n("Only {count} was left.", "Only {count} were left.", had)
                           : "",
                       view.laid.back().staked ? tr("A face-down card cannot win.") : ""});
}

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
  if (state.match_info.challenge == Challenge::daily) return tr("Par is {par}.", state.match_info.par);
  if (winner && !state.earns_cup)
    return state.finished_early ? tr("No cup for a game that was stopped.")
                                : tr("No cup after a hint or a take-back.");
  const auto next_rung =
      static_cast<std::size_t>(rung_of(seated_player_at(state, Seat::two).player.level())) + 1;
  if (!decides_match(state) || winner != Seat::one || next_rung == all_levels.size()) return {};
  return tr("{name} is next.", name_of(opponent_at(all_levels.at(next_rung))));
}

Announcement announce_end(const Snapshot& table, const SeatState& state) {
  const Result& result = table.result();
  const Phrase headline = who_wins(state, result.winner);
  if (state.match_info.challenge != Challenge::none) {
    // Translators: the score, as in "30 cards to 22."
    const Phrase score = tr_n("{count} card to {other}.", "{count} cards to {other}.",
                              result.cards[result.winner.value_or(Seat::one)],
                              result.cards[result.winner == Seat::two ? Seat::one : Seat::two]);
    return {headline, as_sentences({score, after_challenge(state)})};
  }
  if (result.loop)
    return {tr("This game never ends"), tr_n("From round {round} it repeats every {count} round.",
                                             "From round {round} it repeats every {count} rounds.",
                                             result.loop->length, grouped(result.loop->start))};
  const Phrase why = why_it_ended(table, state);
  if (!result.winner)
    return {headline, why.empty() ? tr_n("Equal cards after {count} round",
                                         "Equal cards after {count} rounds", result.rounds)
                                  : as_sentences({why, tr("Nobody has the most.")})};
  const int cards = result.cards[*result.winner];
  if (why.empty())
    return {headline, dotted({count_of_cards(cards), tr_n("{count} round", "{count} rounds", result.rounds),
                              tr_n("{count} war", "{count} wars", result.wars)})};
  int others = 0;
  for (const Seat seat : table.table()) others += seat == result.winner ? 0 : result.cards[seat];
  const bool by_most = others > 0 && !was_won_by_wars(table);
  return {headline, as_sentences({why, by_most ? tr("The most cards wins: {cards}.", cards) : ""})};
}

Announcement announce_war(const Snapshot& table, const SeatState& state) {
  const int up = table.settings().face_up;
  // Translators: the numbers are of cards.
  Phrase detail = table.stake() == 0 ? tr_n("Turn up {count} more", "Turn up {count} more", up)
                                     : tr_n("Lay {count} face down and {up} face up",
                                            "Lay {count} face down and {up} face up", table.stake(), up);
  if (table.table().size() > 2) {
    SeatSet fighters;
    for (const Seat seat : table.table()) {
      if (table.seat(seat).fighting) fighters.insert(seat);
    }
    detail = joined({tr("{names} tied.", names_of(fighters, state.seated_players)), detail}, " ");
  }
  return {war_shout(table.ties()), detail};
}

Announcement announce_taker(const Snapshot& table, const SeatState& state) {
  const Seat seat = table.taker().value();
  const SeatedPlayer& taker = seated_player_at(state, seat);
  Phrase why = who_ran_out(table, state);
  if (table.ties() == 0) return {takes_cards(taker, table.taken()), why};
  if (const int to_win = table.settings().wars_to_win; to_win > 0 && why.empty())
    why = tr_n("{count} more war to go", "{count} more wars to go", to_win - table.seat(seat).wars_won);
  return {taker.is_you ? tr_n("You win the war, and {count} card!", "You win the war, and {count} cards!",
                              table.taken())
                       : tr_n("{name} wins the war, and {count} card!",
                              "{name} wins the war, and {count} cards!", table.taken(), name_of(taker)),
          why};
}

Announcement announce_deal(const Snapshot& table, const SeatState& state, bool by_touch) {
  const int to_win = table.settings().wars_to_win;
  const Phrase headline = to_win > 0
                              ? tr_n("{game}: first to win {count} war!",
                                     "{game}: first to win {count} wars!", to_win, title_of(state.rules))
                              : title_of(state.rules);
  const bool shared = state.people.size() > 1;
  if (state.people.empty()) return {headline, ""};
  if (has_hands(state)) return {headline, tr("Whoever goes second sees the card to beat")};
  if (by_touch) return {headline, shared ? tr("Each tap your own pile") : tr("Tap your pile")};
  return {headline,
          shared ? tr("Each press your own key, or click your pile") : tr("Click your pile, or press Space")};
}

Announcement announce_turn(const Snapshot& table, const GameScene& scene) {
  const SeatState& state = scene.state;
  const SeatSet ahead = state.view->ahead();
  const Turn turn = state.to_play.value();
  if (ahead.empty() || turn.face_down) return {call_to_play(scene), ""};
  return {tr("To beat: {cards}", joined(names_of(table.seat(ahead.first()).showing), " ")),
          table.settings().wins == Wins::low ? tr("Lower wins") : ""};
}

Phrase score_in_numbers(Score score, const Settings& settings) {
  const int parts = score_parts(settings);
  const int common = std::gcd(static_cast<int>(score), parts);
  const int top = static_cast<int>(score) / common;
  return common == parts ? signed_number(top) : fraction_of(top, parts / common);
}

}  // namespace

Phrase war_shout(int ties) {
  // Translators: what children shout at a tie.
  const std::array shouts{tr("WAR!"), tr("DOUBLE WAR!"), tr("TRIPLE WAR!"), tr("WAR × {ties}!", ties)};
  return shouts.at(std::min<std::size_t>(ties, shouts.size()) - 1);
}

Phrase count_of_cards(int cards) { return tr_n("{count} card", "{count} cards", cards); }

Phrase takes_cards(const SeatedPlayer& seated_player, int cards) {
  return seated_player.is_you
             ? tr_n("You take {count} card", "You take {count} cards", cards)
             : tr_n("{name} takes {count} card", "{name} takes {count} cards", cards, name_of(seated_player));
}

Phrase round_text(int round) { return tr("Round {round}", grouped(round)); }

Phrase deal_text(const Start& start) {
  // Translators: a deal is one shuffle of the cards, known by its number. Hands can also be given in a file.
  return start.given_hands() ? tr("given hands") : tr("deal {number}", to_string(start.deal()));
}

Phrase call_to_play(const GameScene& scene) {
  const SeatState& state = scene.state;
  const std::optional<Turn> turn = state.to_play;
  if (!turn) return "";
  if (is_asking(state)) return tr("Answer first");
  const SeatedPlayer& seated_player = seated_player_at(state, turn->seat);
  const Phrase name = name_of(seated_player);
  if (seated_player.player.is_computer() || !state.people.contains(turn->seat) ||
      (scene.hand && scene.hand->covered))
    return seated_player.is_you ? tr("Your turn") : tr("{name}'s turn", name);
  const bool is_shared = state.people.size() > 1;
  if (turn->face_down)
    return is_shared ? tr("{name}, your card, face down", name) : tr("Your card, face down");
  // Translators: to lead is to play the first card of a battle.
  if (state.view->ahead().empty()) return is_shared ? tr("{name}, your lead", name) : tr("Your lead");
  return is_shared ? tr("{name}, your turn", name) : tr("Your turn");
}

Announcement announce(const GameScene& scene, bool by_touch) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  if (table.result().outcome != Outcome::unfinished) return announce_end(table, state);
  if (const std::optional<Card> hinted = scene.hand ? scene.hand->hinted : std::nullopt)
    return {tr("Try {card}", name_of(*hinted)), in_words(reason_for(*state.view, *hinted))};
  switch (table.phase()) {
    case Phase::dealt: return announce_deal(table, state, by_touch);
    case Phase::turning:
      if (state.to_play && !is_asking(state)) return announce_turn(table, scene);
      if (is_asking(state))
        return {is_choice(skill_for(table.settings())) ? tr("Which wins?") : tr("Work it out!"), ""};
      if (state.awaited.empty()) return {};
      if (scene.online_status && state.awaited == state.people && state.people.size() == 1)
        return {tr("Your turn"), ""};
      return {tr("Waiting for {names}", names_of(state.awaited, state.seated_players)), ""};
    case Phase::war: return announce_war(table, state);
    case Phase::won: return announce_taker(table, state);
    // Translators: the pot is the cards on the table that are still to be won.
    case Phase::nobody:
      return {tr("Nobody wins this round"), tr("The cards stay in the pot for the next winner")};
    case Phase::redealt: return {tr("Too few cards for a war"), tr("All the cards are dealt again")};
  }
  return {};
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

Phrase prompt_to_copy(const Question& question) {
  if (!is_choice(question.skill)) return tr("Now type {number}", signed_number(question.answer));
  // Translators: "The same" is the button for two equal numbers.
  return question.answer == 0 ? tr("Now choose The same")
                              : tr("Now choose {number}", choice_with_key(question, question.answer));
}

ShownScore score_text(const Snapshot& table, Seat seat) {
  const SeatView& view = table.seat(seat);
  const Settings& settings = table.settings();
  const auto alone = [](const Phrase& number) { return ShownScore{number, number}; };
  if (view.showing.empty()) return {};
  if (view.score && *view.score != score_of(view.showing, settings))
    return alone(score_in_numbers(*view.score, settings));
  if (settings.face_up == 1 || (!view.score && table.phase() != Phase::turning)) return {};
  if (view.showing.size() == 1) return alone(signed_number(value_of(view.showing.front(), settings)));
  if (!view.score && settings.score == Scoring::place_value) return alone(unknown_number());
  const Phrase sum = sum_phrase(terms_of(view.showing, settings), settings.score);
  const Phrase answer = view.score ? score_in_numbers(*view.score, settings) : unknown_number();
  if (sum == answer || (!view.score && settings.score == Scoring::fraction)) return alone(sum);
  if (settings.score == Scoring::place_value) return {labelled(sum, answer), answer};
  return {equation_of(sum, answer), with_sign("=", answer)};
}

Phrase time_left(const SeatState& state) {
  const MatchInfo& match_info = state.match_info;
  if (match_info.time_limit.count() == 0 || is_over(state)) return "";
  const auto left = match_info.time_limit - match_info.time_played;
  if (left < std::chrono::seconds{20}) return tr("Last cards!");
  return tr_n("{count} min left", "{count} min left", std::chrono::ceil<std::chrono::minutes>(left).count());
}

Phrase players_in(const Save& save) {
  Phrases names;
  for (const Player& player : save.players()) {
    const bool is_rival = player.is_computer() && save.match_info().challenge != Challenge::none;
    names.push_back(is_rival ? name_of(opponent_at(player.level())) : name_of(player));
  }
  return one_against_another(names);
}

Phrase game_in(const Save& save) {
  const std::array titles{title_of(save.rules()), tr("The ladder"), tr("Deal of the day")};
  const Phrase round = grouped(save.position().rounds);
  return joined({titles.at(static_cast<std::size_t>(save.match_info().challenge)), deal_text(save.start()),
                 save.position().outcome == Outcome::unfinished ? tr("round {round}", round)
                                                                : tr("over in round {round}", round)},
                ", ");
}

Phrase window_title(Phrases parts) {
  // Translators: the name that children in your country know this card game by.
  parts.insert(parts.begin(), tr_as("the game", "War"));
  return joined(std::move(parts), " — ");
}

}  // namespace war
