#include "view/lesson_words.hpp"

#include <algorithm>

namespace war {
namespace {

Announcement announce_question(const LessonScene& scene) {
  const LessonState& standing = scene.standing;
  const Seat asked = scene.quiz->question().seat;
  const int pot = standing.pot + 2 * table_of(scene).size();
  // After a miss there is nothing left to play for.
  if (standing.seats[asked].right) {
    const bool has_room = standing.plan.minutes.count() > 0 || standing.battles + 3 < standing.plan.questions;
    return {tr("No cards this time"),
            standing.plan.levels[index_of(asked)] && has_room ? tr("A war may win them back") : ""};
  }
  if (const int stake = at_stake(standing.seats[asked]); stake > 0)
    return {tr_n("WAR! Win back {count} card", "WAR! Win back {count} cards", stake),
            tr("You have seen this one before")};
  if (standing.is_tie)
    return {tr_n("WAR! {count} card in the pot", "WAR! {count} cards in the pot", pot), ""};
  return {tr_n("{count} card in the pot", "{count} cards in the pot", pot), tr("A right answer wins")};
}

Phrase what_they_take(const LessonScene& scene, SeatSet seats) {
  const int cards = scene.standing.seats[seats.first()].taken;
  if (seats.size() == 1) return takes_cards(scene.seated_players[index_of(seats.first())], cards);
  if (seats.size() > 2 && seats == pupils_of(scene))
    return tr_n("You all take {count} card each", "You all take {count} cards each", cards);
  return tr_n("{names} take {count} card each", "{names} take {count} cards each", cards,
              names_of(seats, scene.seated_players));
}

Phrase what_they_win_back(const LessonScene& scene, SeatSet seats, int cards) {
  const Phrase names = names_of(seats, scene.seated_players);
  // Translators: the count is of cards that were lost to a wrong answer.
  if (is_only_you(seats, scene.seated_players))
    return tr_n("You win back {count}!", "You win back {count}!", cards);
  return seats.size() == 1 ? tr_n("{name} wins back {count}!", "{name} wins back {count}!", cards, names)
                           : tr_n("{names} win back {count}!", "{names} win back {count}!", cards, names);
}

Announcement announce_result(const LessonScene& scene) {
  const LessonState& standing = scene.standing;
  SeatSet takers;
  SeatSet avengers;
  int won_back = 0;
  for (const Seat pupil : pupils_of(scene)) {
    if (standing.seats[pupil].taken > 0) takers.insert(pupil);
    if (standing.seats[pupil].won_back > 0) avengers.insert(pupil);
    won_back += standing.seats[pupil].won_back;
  }
  const std::optional<Seat> computer = computer_in(standing.plan);
  const bool computer_takes = computer && standing.seats[*computer].taken > 0;
  const Phrase computers =
      computer_takes ? takes_cards(scene.seated_players[index_of(*computer)], standing.seats[*computer].taken)
                     : "";
  if (takers.empty()) return {computer_takes ? computers : tr("Nobody wins, so the pot grows"), ""};
  if (won_back > 0) return {what_they_take(scene, takers), what_they_win_back(scene, avengers, won_back)};
  return {what_they_take(scene, takers),
          standing.is_tie ? tr("The cards tie, so the next is a WAR!") : computers};
}

}  // namespace

Announcement announce(const LessonScene& scene) {
  if (scene.stage == LessonStage::ready) return {title_of(scene), how_to_turn(1)};
  if (scene.stage == LessonStage::waiting)
    return {tr("Waiting for {names}", names_of(scene.afar, scene.seated_players)),
            scene.may_go_alone ? tr("They cannot be reached just now") : ""};
  return scene.stage == LessonStage::asking ? announce_question(scene) : announce_result(scene);
}

Phrase title_of(const LessonScene& scene) {
  const auto& levels = scene.standing.plan.levels;
  const bool is_asking = scene.stage == LessonStage::asking;
  const std::optional<MathsLevel>& level = levels[is_asking ? index_of(scene.quiz->question().seat) : 0];
  if (!is_asking && std::ranges::count(levels, level) < std::ssize(levels)) return tr("Maths lesson");
  return level ? title_of(*level) : tr("Finding your level");
}

Phrase verdict_on(const LessonSeat& pupil) {
  return pupil.right == true ? with_sign("✓", tr("Right!")) : tr("Now you have it");
}

Phrase praise_for(const Marks& marks) {
  const int percent = 100 * marks.right / std::max(marks.asked, 1);
  if (percent == 100) return tr("Every one right!");
  if (percent >= 80) return tr("Well done!");
  return percent > 50 ? tr("More right than wrong") : tr("That was a hard one");
}

Phrase progress_of(const LessonScene& scene) {
  const LessonPlan& plan = scene.standing.plan;
  const int battle = scene.standing.battles +
                     (scene.stage == LessonStage::asking || scene.stage == LessonStage::waiting ? 1 : 0);
  return plan.minutes.count() > 0 ? std::to_string(battle) : tr("{some} of {all}", battle, plan.questions);
}

Phrase marks_right(const Marks& marks) { return tr("{right} of {asked} right", marks.right, marks.asked); }

Phrase starts_on(const SeatedPlayer& pupil, const MathsLevel& level) {
  return pupil.is_you ? tr("You start on {level}", title_of(level))
                      : tr("{name} starts on {level}", name_of(pupil), title_of(level));
}

Phrase outcome_of(const LessonScene& scene) {
  const LessonState& standing = scene.standing;
  const SeatSet best = winners_of(standing);
  const Phrase names = names_of(best, scene.seated_players);
  const bool is_team = computer_in(standing.plan) && best == pupils_of(scene);
  if (best.size() > 1 && !is_team)
    return best == table_of(scene) ? tr("The game is a draw.") : tr("{names} share the win.", names);
  int won = 0;
  int next = 0;
  for (const Seat seat : table_of(scene)) {
    const int cards = standing.seats[seat].cards;
    if (best.contains(seat)) won += cards;
    if (!best.contains(seat)) next = computer_in(standing.plan) ? next + cards : std::max(next, cards);
  }
  if (is_only_you(best, scene.seated_players))
    return tr_n("You win the game, by {count} card to {other}.",
                "You win the game, by {count} cards to {other}.", won, next);
  return best.size() == 1 ? tr_n("{name} wins the game, by {count} card to {other}.",
                                 "{name} wins the game, by {count} cards to {other}.", won, names, next)
                          : tr_n("{names} win the game, by {count} card to {other}.",
                                 "{names} win the game, by {count} cards to {other}.", won, names, next);
}

Phrase with_its_answer(const Fact& fact) {
  const Question question = question_about(fact.skill(), fact.terms(), {});
  if (fact.skill() == Skill::place_value) return labelled(phrase_of(fact), signed_number(question.answer));
  if (!is_choice(fact.skill()) || question.answer == 0) return worked_answer(question);
  return said_as(
      joined({choice_with_key(question, question.answer), choice_with_key(question, 3 - question.answer)},
             " > "),
      worked_answer(question));
}

}  // namespace war
