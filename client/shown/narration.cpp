#include "shown/narration.hpp"

#include <fmt/format.h>

#include <cmath>

#include "shown/advice.hpp"
#include "shown/opponents.hpp"
#include "war/rules/sentences.hpp"
#include "war/storage/who_is_who.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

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

/// Without this, a high card that was never allowed to fight looks like a mistake. Empty if nobody ran out.
std::string who_ran_out(const Snapshot& table, const SeatState& state) {
  SeatSet short_of_cards;
  SeatSet out;
  for (const Seat seat : table.table()) {
    const SeatView& view = table.seat(seat);
    if (view.laid.empty() || seat == table.taker()) continue;
    if (!view.score) short_of_cards.insert(seat);
    if (view.out) out.insert(seat);
  }
  if (short_of_cards.empty()) {
    const bool tells = !out.empty() && table.settings().won_cards != WonCards::trunk;
    return tells ? names_of(out, state) + " ran out of cards." : "";
  }
  const std::string who = names_of(short_of_cards, state);
  const SeatView& view = table.seat(short_of_cards.first());
  const int had = laid_in_last_battle(view, table.settings());
  std::string words =
      fmt::format("{} ran out of cards: {} needs {}", who, table.ties() > 0 ? "this war" : "a battle",
                  table.stake() + table.settings().face_up);
  if (short_of_cards.size() == 1)
    words += fmt::format(", and {} had {}", sitter_at(state, short_of_cards.first()).is_you ? "you" : who,
                         had == 0 ? "none" : fmt::format("only {}", had));
  return words + (view.laid.back().staked ? ". A face-down card cannot win." : ".");
}

bool was_won_by_wars(const Snapshot& table) {
  const int to_win = table.settings().wars_to_win;
  return table.result().winner && to_win > 0 && table.seat(*table.result().winner).wars_won >= to_win;
}

std::string why_it_ended(const Snapshot& table, const SeatState& state) {
  if (was_won_by_wars(table))
    return fmt::format("First to win {}.", counted(table.settings().wars_to_win, "war"));
  if (state.finished_early) {
    const Occasion& occasion = state.occasion;
    const bool time_is_up = occasion.time_limit.count() > 0 && occasion.time_played >= occasion.time_limit;
    return time_is_up ? "Time is up." : "Finished early.";
  }
  return table.phase() == Phase::nobody ? "Too few cards to go on." : who_ran_out(table, state);
}

/// Whether this game, which is over, has decided a match on the ladder.
bool decides_match(const SeatState& state) {
  const std::optional<Seat> winner = state.table.result().winner;
  return state.occasion.challenge == Challenge::ladder && winner && state.earns_cup &&
         state.occasion.games_won[*winner] + 1 >= games_to_climb;
}

Announcement announce_challenge(const SeatState& state) {
  const Result& result = state.table.result();
  const std::string headline = result.winner ? does(sitter_at(state, *result.winner), "win") +
                                                   (decides_match(state) ? " the match!" : "!")
                                             : "It is a draw";
  const std::string cards = fmt::format("{} cards to {}.", result.cards[result.winner.value_or(Seat::one)],
                                        result.cards[result.winner == Seat::two ? Seat::one : Seat::two]);
  if (state.occasion.challenge == Challenge::daily)
    return {headline, fmt::format("{} Par is {}.", cards, state.occasion.par)};
  if (result.winner && !state.earns_cup)
    return {headline, cards + (state.finished_early ? " No cup for a game that was stopped."
                                                    : " No cup after a hint or a take-back.")};
  const auto next_rung = static_cast<std::size_t>(rung_of(sitter_at(state, Seat::two).player.level())) + 1;
  if (!decides_match(state) || result.winner != Seat::one || next_rung == all_levels.size())
    return {headline, cards};
  return {headline, fmt::format("{} {} is next.", cards, opponent_at(all_levels.at(next_rung)).name)};
}

Announcement announce_end(const Snapshot& table, const SeatState& state) {
  if (state.occasion.challenge != Challenge::none) return announce_challenge(state);
  const Result& result = table.result();
  if (result.loop) {
    return {"This game never ends",
            fmt::format("From round {} it repeats every {}.", with_commas(result.loop->start),
                        counted(result.loop->length, "round"))};
  }
  const std::string why = why_it_ended(table, state);
  const std::string rounds = counted(result.rounds, "round");
  if (!result.winner)
    return {"It is a draw", why.empty() ? "Equal cards after " + rounds : why + " Nobody has the most."};

  const std::string headline = does(sitter_at(state, *result.winner), "win") + "!";
  const std::string cards = counted(result.cards[*result.winner], "card");
  if (why.empty())
    return {headline, fmt::format("{} after {} and {}", cards, rounds, counted(result.wars, "war"))};
  int others = 0;
  for (const Seat seat : table.table()) others += seat == result.winner ? 0 : result.cards[seat];
  const bool by_most = others > 0 && !was_won_by_wars(table);
  return {headline,
          why + (by_most ? fmt::format(" The most cards wins: {}.", result.cards[*result.winner]) : "")};
}

Announcement announce_war(const Snapshot& table, const SeatState& state) {
  constexpr std::array depths{"WAR!", "DOUBLE WAR!", "TRIPLE WAR!"};
  const int up = table.settings().face_up;
  std::string detail = table.stake() == 0 ? fmt::format("Turn up {} more", up)
                                          : fmt::format("Lay {} face down and {} face up", table.stake(), up);
  if (table.table().size() > 2) {
    SeatSet fighters;
    for (const Seat seat : table.table()) {
      if (table.seat(seat).fighting) fighters.insert(seat);
    }
    detail = names_of(fighters, state) + " tied. " + detail;
  }
  return {table.ties() <= std::ssize(depths) ? depths.at(table.ties() - 1)
                                             : fmt::format("WAR × {}!", table.ties()),
          detail};
}

Announcement announce_taker(const Snapshot& table, const SeatState& state) {
  const Seat taker = table.taker().value();
  const std::string cards = counted(table.taken(), "card");
  std::string why = who_ran_out(table, state);
  if (table.ties() == 0) return {does(sitter_at(state, taker), "take") + " " + cards, why};
  if (const int to_win = table.settings().wars_to_win; to_win > 0 && why.empty())
    why = fmt::format("{} to go", counted(to_win - table.seat(taker).wars_won, "more war"));
  return {fmt::format("{} the war, and {}!", does(sitter_at(state, taker), "win"), cards), why};
}

Announcement announce_deal(const Snapshot& table, const SeatState& state, bool by_touch) {
  const int to_win = table.settings().wars_to_win;
  const std::string headline =
      state.rules.title() + (to_win > 0 ? fmt::format(": first to win {}!", counted(to_win, "war")) : "");
  const bool shared = state.people.size() > 1;
  if (state.people.empty()) return {headline, ""};
  if (has_hands(state)) return {headline, "Whoever goes second sees the card to beat"};
  if (by_touch) return {headline, shared ? "Each tap your own pile" : "Tap your pile"};
  return {headline,
          shared ? "Each press your own key, or click your pile" : "Click your pile, or press Space"};
}

Announcement announce_turn(const Snapshot& table, const GameScene& scene) {
  const SeatState& state = scene.state;
  const SeatSet ahead = state.view->ahead();
  const Turn turn = state.to_play.value();
  if (ahead.empty() || turn.face_down) return {call_to_play(scene), ""};
  std::vector<std::string> cards;
  for (const Card card : table.seat(ahead.first()).showing) cards.push_back(with_suit(card));
  return {fmt::format("To beat: {}", fmt::join(cards, " ")),
          table.settings().wins == Wins::low ? "Lower wins" : ""};
}

std::string in_words(Card card) {
  constexpr std::array suits{"clubs", "diamonds", "hearts", "spades"};
  return rank_in_words(card.rank()) +
         (card == joker ? "" : fmt::format(" of {}", suits.at(static_cast<std::size_t>(card.suit()))));
}

}  // namespace

std::string as_sentence(const std::string& words) {
  return words.empty()
             ? ""
             : words + (std::string_view{"!?."}.find(words.back()) != std::string_view::npos ? " " : ". ");
}

std::string name_of(const Sitter& sitter) {
  return is_stand_in(sitter.player.name()) && !sitter.is_you ? std::string{to_string(sitter.emblem.mascot)}
                                                             : sitter.player.name().shown();
}

std::string names_of(SeatSet seats, const SeatState& state) {
  std::string names;
  int left = seats.size();
  for (const Seat seat : seats) {
    names += name_of(state, seat);
    if (--left > 0) names += left == 1 ? " and " : ", ";
  }
  return names;
}

std::string does(const Sitter& sitter, std::string_view verb) {
  return fmt::format("{} {}{}", name_of(sitter), verb, sitter.is_you ? "" : "s");
}

std::string deal_text(const Start& start) {
  return start.given_hands() ? "given hands" : "deal " + to_string(start.deal());
}

std::string some_of(std::span<const Name> names, std::size_t most_named) {
  std::vector<std::string> shown;
  for (const Name& name : names.first(std::min(names.size(), most_named))) shown.push_back(name.shown());
  return fmt::format(
      "{}{}", fmt::join(shown, ", "),
      shown.size() < names.size() ? fmt::format(" and {} more", names.size() - shown.size()) : "");
}

std::string rank_in_words(Rank rank) {
  constexpr std::array courts{"jack", "queen", "king", "ace", "joker"};
  const int above_ten = static_cast<int>(rank) - static_cast<int>(Rank::jack);
  return std::string{above_ten >= 0 ? courts.at(above_ten) : to_string(rank)};
}

std::string with_suit(Card card) {
  constexpr std::array suits{"♣", "♦", "♥", "♠"};
  if (card == joker) return "Joker";
  return fmt::format("{}{}", to_string(card.rank()), suits.at(static_cast<std::size_t>(card.suit())));
}

std::string call_to_play(const GameScene& scene) {
  const SeatState& state = scene.state;
  const std::optional<Turn> turn = state.to_play;
  if (!turn) return "";
  if (is_asking(state)) return "Answer first";
  const Sitter& sitter = sitter_at(state, turn->seat);
  if (sitter.player.is_computer() || !state.people.contains(turn->seat) ||
      (scene.hand && scene.hand->covered))
    return sitter.is_you ? "Your turn" : name_of(sitter) + "'s turn";
  const std::string who = state.people.size() > 1 ? name_of(sitter) + ", your" : "Your";
  if (turn->face_down) return who + " card, face down";
  return who + (state.view->ahead().empty() ? " lead" : " turn");
}

std::string capitalised(std::string words) {
  if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

std::string sentence_from(const std::string& cause) { return trimmed(as_sentence(capitalised(cause))); }

Announcement announce(const GameScene& scene, bool by_touch) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  if (table.result().outcome != Outcome::unfinished) return announce_end(table, state);
  if (const std::optional<Card> hinted = scene.hand ? scene.hand->hinted : std::nullopt) {
    return {"Try " + with_suit(*hinted), sentence_from(war::in_words(reason_for(*state.view, *hinted)))};
  }
  switch (table.phase()) {
    case Phase::dealt: return announce_deal(table, state, by_touch);
    case Phase::turning:
      if (state.to_play && !is_asking(state)) return announce_turn(table, scene);
      if (is_asking(state))
        return {is_choice(skill_for(table.settings())) ? "Which wins?" : "Work it out!", ""};
      if (state.awaited.empty()) return {};
      if (scene.company && state.awaited == state.people && state.people.size() == 1)
        return {"Your turn", ""};
      return {"Waiting for " + names_of(state.awaited, state), ""};
    case Phase::war: return announce_war(table, state);
    case Phase::won: return announce_taker(table, state);
    case Phase::nobody: return {"Nobody wins this round", "The cards stay in the pot for the next winner"};
    case Phase::redealt: return {"Too few cards for a war", "All the cards are dealt again"};
  }
  return {};
}

std::string what_next(const SeatState& state) {
  switch (state.occasion.challenge) {
    case Challenge::daily: return "My result";
    case Challenge::ladder: return decides_match(state) ? "The ladder" : "Next game";
    case Challenge::none: break;
  }
  return state.table.result().loop ? "New deal" : "Play again";
}

std::string praise_for(const Question& solved, std::span<const Sitter> sitters) {
  const bool is_shared =
      std::ranges::count_if(sitters, [](const Sitter& sitter) { return !sitter.player.is_computer(); }) > 1;
  return is_shared ? fmt::format("Right, {}!", name_of(sitters[index_of(solved.seat)])) : "Right!";
}

std::string spoken(const Quiz& quiz, std::span<const Sitter> sitters) {
  return (quiz.solved()
              ? fmt::format("{} {}. ", praise_for(*quiz.solved(), sitters), worked_answer(*quiz.solved()))
              : "") +
         spoken_question(quiz, sitters);
}

std::string prompt_to_copy(const Question& question) {
  if (!is_choice(question.skill)) return "Now type " + signed_text(question.answer);
  return question.answer == 0 ? "Now choose The same"
                              : "Now choose " + choice_with_key(question, question.answer);
}

std::string spoken_question(const Quiz& quiz, std::span<const Sitter> sitters) {
  if (!quiz.asking()) return "";
  const Question& question = quiz.question();
  if (quiz.stage() == Quiz::Stage::explained) return worked_answer(question) + ". Space goes on.";
  std::string words = quiz.stage() == Quiz::Stage::second_try ? "Not quite. Try again! " : "";
  if (quiz.stage() == Quiz::Stage::copying) words = prompt_to_copy(question) + ". ";
  const std::string asked =
      has_gap(question.skill) ? with_answer(question, "what") : question_text(question.skill, question.terms);
  return words + fmt::format("{}{}: {}?", name_of(sitters[index_of(question.seat)]),
                             question.skill == Skill::place_value ? ", make the biggest number" : "", asked);
}

std::string spoken(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  std::string quiz = state.quiz ? spoken(*state.quiz, state.sitters) : "";
  if (is_asking(state) && !state.people.contains(state.quiz->question().seat))
    quiz = name_of(state, state.quiz->question().seat) + " is working it out.";
  // The cards were told with the first question.
  if (is_asking(state) && state.quiz->so_far() != OpenBattle{}) return quiz;
  std::string words =
      (is_asking(state) ? "" : quiz) + (table.round() > 0 ? fmt::format("Round {}. ", table.round()) : "");
  for (const Seat seat : table.table()) {
    std::vector<std::string> cards;
    for (const Card card : table.seat(seat).showing) cards.push_back(in_words(card));
    if (const std::string sum = score_text(table, seat); !sum.empty()) cards.push_back(sum);
    if (!cards.empty())
      words += as_sentence(fmt::format("{}: {}", name_of(state, seat), fmt::join(cards, ", ")));
  }
  const Announcement announcement = announce(scene);
  words += as_sentence(announcement.headline) + as_sentence(announcement.detail);
  if (is_asking(state)) return words + quiz;
  if (const auto& hand = scene.hand; hand && hand->playable) {
    std::vector<std::string> cards;
    for (const Card card : hand->cards)
      cards.push_back(fmt::format("{}, {}", cards.size() + 1, in_words(card)));
    words += as_sentence(fmt::format("{}: {}", call_to_play(scene), fmt::join(cards, "; ")));
    if (hand->selected) words += as_sentence("Selected: " + in_words(hand->cards[*hand->selected]));
  }
  if (scene.hand && scene.hand->covered)
    words += fmt::format("Pass it to {}. Enter shows the cards. ", name_of(state, scene.hand->seat));
  return trimmed(words);
}

std::string score_text(const Snapshot& table, Seat seat) {
  const SeatView& view = table.seat(seat);
  const Settings& settings = table.settings();
  if (view.showing.empty()) return "";
  if (view.score && *view.score != score_of(view.showing, settings)) return to_string(*view.score, settings);
  if (settings.face_up == 1 || (!view.score && table.phase() != Phase::turning)) return "";
  if (view.showing.size() == 1) return std::to_string(value_of(view.showing.front(), settings));
  if (!view.score && settings.score == Scoring::place_value) return "?";
  std::string sum = sum_text(terms_of(view.showing, settings), settings.score);
  std::string answer = view.score ? to_string(*view.score, settings) : "?";
  if (answer.starts_with('-')) answer.replace(0, 1, "−");
  if (sum == answer || (!view.score && settings.score == Scoring::fraction)) return sum;
  return sum + (settings.score == Scoring::place_value ? ": " : " = ") + answer;
}

std::string time_left(const SeatState& state) {
  const Occasion& occasion = state.occasion;
  if (occasion.time_limit.count() == 0 || is_over(state)) return "";
  const auto left = occasion.time_limit - occasion.time_played;
  if (left < std::chrono::seconds{20}) return "Last cards!";
  return fmt::format("{} min left", std::chrono::ceil<std::chrono::minutes>(left).count());
}

std::string players_in(const Save& save) {
  std::vector<std::string> names;
  for (const Player& player : save.players()) {
    const bool is_rival = player.is_computer() && save.occasion().challenge != Challenge::none;
    names.push_back(is_rival ? std::string{opponent_at(player.level()).name} : player.name().shown());
  }
  return fmt::format("{}", fmt::join(names, " v "));
}

std::string game_in(const Save& save) {
  const std::array<std::string, 3> titles{save.rules().title(), "The ladder", "Deal of the day"};
  return fmt::format("{}, {}, {}round {}", titles.at(static_cast<std::size_t>(save.occasion().challenge)),
                     deal_text(save.start()),
                     save.position().outcome == Outcome::unfinished ? "" : "over in ",
                     with_commas(save.position().rounds));
}

}  // namespace war
