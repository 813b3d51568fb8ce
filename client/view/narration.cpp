#include "view/narration.hpp"

#include <algorithm>
#include <numeric>

#include "view/game_result.hpp"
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

Announcement announce_war(const Snapshot& table, const SeatState& state) {
  const int up = table.settings().face_up;
  // Translators: the numbers are of cards.
  Phrase detail = table.stake() == 0 ? tr_n("Turn up {count} more", "Turn up {count} more", up)
                                     : tr_n("Lay {count} face down and {up} face up",
                                            "Lay {count} face down and {up} face up", table.stake(), up);
  if (table.table().size() > 2)
    detail = joined({tr("{names} tied.", names_of(table.tied(), state.seated_players)), detail}, " ");
  return {war_shout(table.ties()), detail};
}

Phrase capture_of(Rank rank) {
  // Translators: a card that the loser of a war had laid face down.
  switch (rank) {
    case Rank::jack: return tr("A jack is captured!");
    case Rank::queen: return tr("A queen is captured!");
    case Rank::king: return tr("A king is captured!");
    case Rank::ace: return tr("An ace is captured!");
    default: return tr("A joker is captured!");
  }
}

/// Unless it is explained, this win looks like a mistake.
Phrase ace_beaten(const Snapshot& table) {
  const std::optional<Rank> beater = ace_beater(table.settings());
  const auto shows = [&](Seat seat, Rank rank) {
    const SeatView& view = table.seat(seat);
    return view.score && !view.showing.empty() && view.showing.back().rank() == rank;
  };
  if (!beater || !shows(table.taker().value(), *beater)) return {};
  bool has_ace = false;
  for (const Seat seat : table.table()) has_ace = has_ace || shows(seat, Rank::ace);
  return has_ace ? tr("The {rank} beats the ace!", index_on(*beater)) : Phrase{};
}

Announcement announce_taker(const Snapshot& table, const SeatState& state) {
  const Seat seat = table.taker().value();
  const SeatedPlayer& taker = seated_player_at(state, seat);
  Phrase why = who_ran_out(table, state);
  if (why.empty()) why = ace_beaten(table);
  if (table.ties() == 0) return {takes_cards(taker, table.taken()), why};
  if (const std::optional<Prize> prize = prize_of(table); prize && why.empty())
    why = capture_of(prize->card.rank());
  if (const int to_win = table.settings().wars_to_win; to_win > table.seat(seat).wars_won && why.empty())
    why = tr_n("{count} more war to go", "{count} more wars to go", to_win - table.seat(seat).wars_won);
  return {taker.is_you ? tr_n("You win the war, and {count} card!", "You win the war, and {count} cards!",
                              table.taken())
                       : tr_n("{name} wins the war, and {count} card!",
                              "{name} wins the war, and {count} cards!", table.taken(), name_of(taker)),
          why};
}

Phrase rule_of(const Rules& rules) {
  if (!rules.are_house_rules()) return summary_of(rules.variant());
  const int to_win = rules.settings().wars_to_win;
  return to_win > 0 ? tr_n("First to win {count} war.", "First to win {count} wars.", to_win)
                    : tr("Your own house rules.");
}

Announcement announce_deal(const GameScene& scene) {
  const SeatState& state = scene.state;
  const bool needs_telling = scene.shows_hints && !state.people.empty() && !has_hands(state);
  return {rule_of(state.rules), needs_telling ? how_to_turn(state.people.size()) : ""};
}

Announcement announce_turn(const Snapshot& table, const GameScene& scene) {
  const SeatState& state = scene.state;
  const SeatSet ahead = state.view->ahead();
  const Turn turn = state.to_play.value();
  if (ahead.empty() || turn.face_down) return {call_to_play(scene), ""};
  return {tr("To beat: {cards}", joined(names_of(table.seat(ahead.first()).showing), " ")),
          table.settings().wins == Wins::low ? tr("Lower wins") : ""};
}

Announcement announce_play(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  if (const std::optional<Card> hinted = scene.hand ? scene.hand->hinted : std::nullopt)
    return {tr("Try {card}", name_of(*hinted)), in_words(reason_for(*state.view, *hinted))};
  switch (table.phase()) {
    case Phase::dealt: return announce_deal(scene);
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
      return {tr("Nobody wins this round"),
              is_over(state) ? "" : tr("The cards stay in the pot for the next winner")};
    case Phase::redealt: return {tr("Too few cards for a war"), tr("All the cards are dealt again")};
  }
  return {};
}

Phrase score_in_numbers(Score score, const Settings& settings) {
  const int parts = score_parts(settings);
  const int common = std::gcd(static_cast<int>(score), parts);
  const int top = static_cast<int>(score) / common;
  return common == parts ? signed_number(top) : fraction_of(top, parts / common);
}

}  // namespace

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

std::optional<Prize> prize_of(const Snapshot& table) {
  const Settings& settings = table.settings();
  std::optional<Prize> prize;
  if (!table.taker() || settings.wins == Wins::low) return prize;
  // An ace is no prize where it counts for one.
  int to_beat = static_cast<int>(Rank::ten) - 1;
  for (const Seat seat : table.table()) {
    const std::vector<LaidCard>& laid = table.seat(seat).laid;
    for (std::size_t place = 0; place < laid.size() && seat != table.taker(); ++place) {
      const Card card = laid[place].face.value();
      if (!laid[place].staked || card.rank() < Rank::jack || value_of(card, settings) <= to_beat) continue;
      to_beat = value_of(card, settings);
      prize = Prize{seat, place, card};
    }
  }
  return prize;
}

Phrase progress_text(const SeatState& state) {
  const Snapshot& table = state.table;
  int left = 0;
  for (const Seat seat : table.table()) left = std::max(left, table.seat(seat).pile);
  // Translators: the cards that a player has still to play.
  const Phrase to_play = table.settings().won_cards == WonCards::trunk && !is_over(state)
                             ? tr_n("{count} left", "{count} left", left)
                             : "";
  return dotted({table.round() > 0 ? round_text(table.round()) : tr("The deal"), to_play,
                 is_looking_back(state) ? tr("Looking back") : time_left(state)});
}

Phrase war_shout(int ties) {
  // Translators: what children shout at a tie.
  const std::array shouts{tr("WAR!"), tr("DOUBLE WAR!"), tr("TRIPLE WAR!"), tr("WAR × {ties}!", ties)};
  return shouts.at(std::min<std::size_t>(ties, shouts.size()) - 1);
}

Phrase count_of_cards(int cards) { return tr_n("{count} card", "{count} cards", cards); }
Phrase count_of_aces(int aces) { return tr_n("{count} ace", "{count} aces", aces); }

Phrase rough_per_cent(const Share& share) {
  constexpr double widest_unsaid = 0.05;
  if (share.high - share.low <= widest_unsaid) return per_cent(100 * share.value);
  return joined({decimal(100 * share.low, 0), per_cent(100 * share.high)}, "–");
}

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

Phrase how_to_turn(int people) {
  if (people > 1)
    return by_device(tr("Each press your own key, or click your pile"), tr("Each tap your own pile"));
  return by_device(tr("Click your pile, or press Space"), tr("Tap your pile"));
}

Announcement announce(const GameScene& scene) {
  return is_over(scene.state) ? announce_end(scene.state) : announce_play(scene);
}

Announcement announce_on_table(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  if (!state.to_play || table.phase() != Phase::turning || is_asking(state) ||
      (scene.hand && scene.hand->hinted))
    return announce_play(scene);
  if (table.ties() > 0) {
    int cards = table.pot();
    for (const Seat seat : table.table()) cards += static_cast<int>(table.seat(seat).laid.size());
    return {tr_n("WAR! {count} card in the pot", "WAR! {count} cards in the pot", cards),
            announce_turn(table, scene).headline};
  }
  const SeatSet ahead = state.view->ahead();
  const bool answers_one_card = scene.hand && scene.hand->playable && table.table().size() == 2 &&
                                !ahead.empty() && !has_sums(table.settings()) &&
                                table.settings().wins == Wins::high;
  const Rank led = answers_one_card ? table.seat(ahead.first()).showing.back().rank() : Rank::ace;
  if (led < Rank::ace && std::ranges::count(scene.hand->cards, led, &Card::rank) > 0)
    // Translators: "it" is the card that the other player has just laid.
    return {tr("Beat it, or tie it for a war"), ""};
  // The computer leads too soon for the rule to be read at the deal.
  if (answers_one_card && table.round() == 1)
    return {announce_turn(table, scene).headline, rule_of(state.rules)};
  return announce_play(scene);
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
