#include "shown/lesson_words.hpp"

#include <fmt/format.h>

#include "war/text/words.hpp"

namespace war {

Announcement announce(const LessonScene& scene, bool by_touch) {
  const bool lowest_wins = scene.standing.battle.wins == Wins::low;
  if (scene.stage == LessonStage::ready)
    return {scene.standing.plan.level.title(),
            by_touch ? "Tap your pile" : "Click your pile, or press Space"};
  if (scene.stage == LessonStage::asking)
    return {lowest_wins ? "Peace! The smallest wins" : "The biggest wins", ""};
  if (!scene.taker) return {"WAR!", "The next battle takes it all"};
  return {does(scene.sitters[index_of(*scene.taker)], "take") + " " + counted(scene.taken, "card"),
          lowest_wins ? "Peace: the smallest wins" : ""};
}

std::string progress_of(const LessonScene& scene) {
  const LessonPlan& plan = scene.standing.plan;
  const int battle = scene.standing.battles + (scene.stage == LessonStage::asking ? 1 : 0);
  return plan.minutes.count() > 0 ? std::to_string(battle) : fmt::format("{} of {}", battle, plan.questions);
}

std::string marks_text(const Marks& marks) { return fmt::format("{} of {}", marks.right, marks.asked); }

std::string outcome_of(const LessonScene& scene) {
  const SeatSet best = leaders(table_of(scene), [&](Seat seat) { return scene.standing.seats[seat].cards; });
  const std::string cards = counted(scene.standing.seats[best.first()].cards, "card");
  return best.size() > 1
             ? "The game is a draw, with " + cards + " each."
             : does(scene.sitters[index_of(best.first())], "win") + " the game, with " + cards + ".";
}

std::string with_its_answer(const Fact& fact) {
  const Question question = question_about(fact.skill(), fact.terms(), {});
  return (is_choice(fact.skill()) && question.answer != 0 ? fact.text() + ": " : "") +
         worked_answer(question);
}

std::string spoken(const LessonScene& scene) {
  std::string words;
  if (scene.stage == LessonStage::ended) {
    for (const Seat seat : scene.pupils)
      words += fmt::format("{}: {} right. ", name_of(scene.sitters[index_of(seat)]),
                           marks_text(scene.standing.seats[seat].marks));
    return scene.is_over ? words + outcome_of(scene) : words;
  }
  if (scene.quiz) words = spoken(*scene.quiz, scene.sitters);
  return scene.stage == LessonStage::asking
             ? words
             : words + as_sentence(announce(scene).headline) + "Space goes on.";
}

}  // namespace war
