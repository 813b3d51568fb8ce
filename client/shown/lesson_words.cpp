#include "shown/lesson_words.hpp"

#include <fmt/format.h>

#include "war/text/words.hpp"

namespace war {

namespace {

/// As in "Ann takes" or "Ann and Ben take".
std::string all_do(const LessonScene& scene, SeatSet seats, std::string_view verb) {
  if (seats.size() == 1) return does(scene.sitters[index_of(seats.first())], verb);
  std::vector<std::string> names;
  for (const Seat seat : seats) names.push_back(name_of(scene.sitters[index_of(seat)]));
  return fmt::format("{} and {} {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back(), verb);
}

Announcement announce_question(const LessonScene& scene) {
  const MathsStanding& standing = scene.standing;
  const Seat asked = scene.quiz->question().seat;
  const int pot = standing.pot + 2 * table_of(scene).size();
  // After a miss there is nothing left to play for.
  if (standing.seats[asked].right) {
    const bool has_room = standing.plan.minutes.count() > 0 || standing.battles + 3 < standing.plan.questions;
    return {"No cards this time",
            standing.plan.levels[index_of(asked)] && has_room ? "A war may win them back" : ""};
  }
  if (const int stake = at_stake(standing.seats[asked]); stake > 0)
    return {"WAR! Win back " + counted(stake, "card"), "You have seen this one before"};
  if (standing.is_tie) return {"WAR! " + counted(pot, "card") + " in the pot", ""};
  return {counted(pot, "card") + " in the pot", "A right answer wins"};
}

Announcement announce_result(const LessonScene& scene) {
  const MathsStanding& standing = scene.standing;
  SeatSet takers;
  SeatSet avengers;
  int won_back = 0;
  for (const Seat pupil : pupils_of(scene)) {
    if (standing.seats[pupil].taken > 0) takers.insert(pupil);
    if (standing.seats[pupil].won_back > 0) avengers.insert(pupil);
    won_back += standing.seats[pupil].won_back;
  }
  const std::optional<Seat> computer = computer_in(standing.plan);
  const auto take = [&](SeatSet seats) {
    return fmt::format(
        "{} {}{}",
        seats.size() > 2 && seats == pupils_of(scene) ? "You all take" : all_do(scene, seats, "take"),
        counted(standing.seats[seats.first()].taken, "card"), seats.size() > 1 ? " each" : "");
  };
  const bool computer_takes = computer && standing.seats[*computer].taken > 0;
  const std::string computers = computer_takes ? does(scene.sitters[index_of(*computer)], "take") + " " +
                                                     counted(standing.seats[*computer].taken, "card")
                                               : "";
  if (takers.empty()) return {computer_takes ? computers : "Nobody wins, so the pot grows", ""};
  if (won_back > 0)
    return {take(takers), fmt::format("{} back {}!", all_do(scene, avengers, "win"), won_back)};
  return {take(takers), standing.is_tie ? "The cards tie, so the next is a WAR!" : computers};
}

}  // namespace

Announcement announce(const LessonScene& scene, bool by_touch) {
  if (scene.stage == LessonStage::ready)
    return {title_of(scene), by_touch ? "Tap your pile" : "Click your pile, or press Space"};
  if (scene.stage == LessonStage::waiting)
    return {"Waiting for " + name_of(scene.sitters[index_of(scene.afar.first())]),
            scene.may_go_alone ? "They cannot be reached just now" : ""};
  return scene.stage == LessonStage::asking ? announce_question(scene) : announce_result(scene);
}

std::string title_of(const LessonScene& scene) {
  const auto& levels = scene.standing.plan.levels;
  const bool is_asking = scene.stage == LessonStage::asking;
  const std::optional<MathsLevel>& level = levels[is_asking ? index_of(scene.quiz->question().seat) : 0];
  if (!is_asking && std::ranges::count(levels, level) < std::ssize(levels)) return "Maths lesson";
  return level ? level->title() : "Finding your level";
}

std::string verdict_on(const MathsSeat& pupil) {
  return pupil.right == true ? "✓ Right!" : "Now you have it";
}

std::string praise_for(const Marks& marks) {
  const int percent = 100 * marks.right / std::max(marks.asked, 1);
  if (percent == 100) return "Every one right!";
  if (percent >= 80) return "Well done!";
  return percent > 50 ? "More right than wrong" : "That was a hard one";
}

std::string progress_of(const LessonScene& scene) {
  const MathsPlan& plan = scene.standing.plan;
  const int battle = scene.standing.battles +
                     (scene.stage == LessonStage::asking || scene.stage == LessonStage::waiting ? 1 : 0);
  return plan.minutes.count() > 0 ? std::to_string(battle) : fmt::format("{} of {}", battle, plan.questions);
}

std::string marks_text(const Marks& marks) { return fmt::format("{} of {}", marks.right, marks.asked); }

std::string outcome_of(const LessonScene& scene) {
  const MathsStanding& standing = scene.standing;
  const SeatSet best = winners_of(standing);
  const bool is_team = computer_in(standing.plan) && best == pupils_of(scene);
  if (best.size() > 1 && !is_team)
    return best == table_of(scene) ? "The game is a draw." : all_do(scene, best, "share") + " the win.";
  int won = 0;
  int next = 0;
  for (const Seat seat : table_of(scene)) {
    const int cards = standing.seats[seat].cards;
    if (best.contains(seat)) won += cards;
    if (!best.contains(seat)) next = computer_in(standing.plan) ? next + cards : std::max(next, cards);
  }
  return fmt::format("{} the game, by {} to {}.", all_do(scene, best, "win"), counted(won, "card"), next);
}

std::string with_its_answer(const Fact& fact) {
  const Question question = question_about(fact.skill(), fact.terms(), {});
  if (fact.skill() == Skill::place_value) return fmt::format("{}: {}", fact.text(), question.answer);
  if (!is_choice(fact.skill()) || question.answer == 0) return worked_answer(question);
  return choice_with_key(question, question.answer) + " > " + choice_with_key(question, 3 - question.answer);
}

std::string spoken(const LessonScene& scene) {
  std::string words;
  if (scene.stage == LessonStage::ended) {
    for (const Seat seat : pupils_of(scene)) {
      const std::string name = name_of(scene.sitters[index_of(seat)]);
      const MathsSeat& own = scene.standing.seats[seat];
      if (own.placement.is_done())
        words += fmt::format("{} starts on {}. ", name, own.placement.level().title());
      if (own.marks.asked > 0) words += fmt::format("{}: {} right. ", name, marks_text(own.marks));
    }
    return scene.is_over ? words + outcome_of(scene) : words;
  }
  if (const std::optional<Seat> last = last_to_answer(scene))
    words = fmt::format("{} {}. ",
                        scene.standing.seats[*last].right == true
                            ? praise_for(question_of(scene.standing, *last), scene.sitters)
                            : "Now you have it.",
                        worked_answer(question_of(scene.standing, *last)));
  const Announcement news = announce(scene);
  if (scene.stage == LessonStage::waiting) return words + as_sentence(news.headline);
  if (scene.stage != LessonStage::asking)
    return words + as_sentence(news.headline) +
           (scene.stage == LessonStage::result && !news.detail.empty() ? as_sentence(news.detail) : "") +
           "Space goes on.";
  return words + (is_war(scene) ? as_sentence(news.headline) : "") +
         spoken_question(*scene.quiz, scene.sitters);
}

}  // namespace war
