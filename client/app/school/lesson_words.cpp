#include "app/school/lesson_words.hpp"

#include <fmt/format.h>

#include "war/text/words.hpp"

namespace war {
namespace {

std::string who_does(const Player& player, std::string_view verb) {
  return fmt::format("{} {}{}", player.name().shown(), verb, player.name().text() == "You" ? "" : "s");
}

}  // namespace

std::string window_title(const LessonPlay& play) {
  return fmt::format("War — {} — {}", play.lesson().plan().level.title(), progress_of(play));
}

Announcement announce(const LessonPlay& play, bool by_touch) {
  const Lesson& lesson = play.lesson();
  const bool lowest_wins = lesson.battle().wins == Wins::low;
  if (play.stage() == LessonPlay::Stage::ready)
    return {lesson.plan().level.title(), by_touch ? "Tap your pile" : "Click your pile, or press Space"};
  if (play.stage() == LessonPlay::Stage::asking)
    return {lowest_wins ? "Peace! The smallest wins" : "The biggest wins", ""};
  if (!play.last_taker()) return {"WAR!", "The next battle takes it all"};
  return {
      fmt::format("{} {}", who_does(play.player(*play.last_taker()), "take"), counted(play.taken(), "card")),
      lowest_wins ? "Peace: the smallest wins" : ""};
}

std::string progress_of(const LessonPlay& play) {
  const Lesson& lesson = play.lesson();
  const int battle = lesson.battles() + (play.stage() == LessonPlay::Stage::asking ? 1 : 0);
  return lesson.plan().minutes.count() > 0 ? std::to_string(battle)
                                           : fmt::format("{} of {}", battle, lesson.plan().questions);
}

std::string marks_text(const Marks& marks) { return fmt::format("{} of {}", marks.right, marks.asked); }

std::string outcome_of(const LessonPlay& play) {
  const Lesson& lesson = play.lesson();
  const SeatSet best = leaders(lesson.table(), [&](Seat seat) { return lesson.seat(seat).cards; });
  const std::string cards = counted(lesson.seat(best.first()).cards, "card");
  return best.size() > 1 ? "The game is a draw, with " + cards + " each."
                         : who_does(play.player(best.first()), "win") + " the game, with " + cards + ".";
}

std::string spoken(const LessonPlay& play) {
  std::string words;
  if (play.stage() == LessonPlay::Stage::ended) {
    for (const Seat seat : play.lesson().pupils())
      words += fmt::format("{}: {} right. ", play.player(seat).name().shown(),
                           marks_text(play.lesson().seat(seat).marks));
    return words + outcome_of(play);
  }
  const std::optional<Quiz>& quiz = play.quiz();
  if (quiz && quiz->solved()) words = "Right! ";
  if (!quiz || !quiz->asking()) return words + announce(play).headline + ". Space goes on.";
  const Question& question = quiz->question();
  if (quiz->stage() == Quiz::Stage::explained) return worked_answer(question) + ". Space goes on.";
  if (quiz->stage() == Quiz::Stage::second_try) words = "Not quite. Try again! ";
  return words + fmt::format("{}: {}?", play.player(question.seat).name().shown(),
                             question_text(question.skill, question.terms));
}

}  // namespace war
