// Practice: the questions about one battle. It only looks at the cards, so no answer can change the game.
#pragma once

#include <deque>

#include "match/time.hpp"
#include "maths/fact.hpp"
#include "war/play/game.hpp"
#include "war/play/match_info.hpp"

namespace war {

struct Question {
  Seat seat{};  // who is asked
  Skill skill{};
  std::vector<int> terms;  // in the order shown
  /// For a choice: one for each thing to choose from, by whose number it is chosen.
  SeatSet rivals;
  /// The score. For a choice, the number of the one that wins, or 0 for a tie.
  int answer = 0;
  bool may_be_negative = false;

  bool operator==(const Question&) const = default;
};

/// One for each person whose cards make a sum; with one card up or with fractions, one for the people in
/// turn. With hands, there are none unless `move` ends the battle.
[[nodiscard]] std::deque<Question> questions_for(const Game& game, SeatSet people,
                                                 std::optional<Card> move = {});

/// What goes into the record: the first try only.
struct FirstAnswer {
  Seat seat{};
  Fact fact;
  int typed = 0;  // as in an Answer
  bool right = false;
  Seconds time{};
};

/// An answer: a score, or for a choice its number.
struct Reply {
  int number = 0;

  bool operator==(const Reply&) const = default;
};

class Quiz {
 public:
  enum class Stage { first_try, second_try, explained, copying };
  /// What follows a worked answer. A wrong copy brings it back.
  enum class Ending { next_question, copying };

  /// It goes on from where an earlier quiz about the battle had got to.
  Quiz(std::deque<Question> questions, Time now, const OpenBattle& so_far = {},
       Ending ending = Ending::next_question);

  /// As much of a quiz as can be seen: the question that is open, if any, and what `solved` gives.
  Quiz(const std::optional<Question>& open, std::optional<Question> solved, const OpenBattle& so_far);

  [[nodiscard]] bool asking() const { return !questions_.empty(); }
  /// Only while asking.
  [[nodiscard]] const Question& question() const { return questions_.front(); }
  [[nodiscard]] Stage stage() const { return stage_; }

  /// With no card.
  [[nodiscard]] OpenBattle so_far() const {
    return {{}, answered_, static_cast<int>(std::min(stage_, Stage::explained))};
  }
  /// The question before this one, if it was got right without its worked answer.
  [[nodiscard]] const std::optional<Question>& solved() const { return solved_; }

  /// Whether it is one of the open question's possible answers.
  [[nodiscard]] bool takes(Reply reply) const;

  /// Throws Error unless it `takes` it. Returns it if it was the first try.
  std::optional<FirstAnswer> check(Reply reply, Time now);
  /// After the explanation. Throws Error at any other time.
  void go_on(Time now);
  /// For a time in which the question could not be answered.
  void put_off(Seconds time) { asked_at_ += time; }

  bool operator==(const Quiz&) const = default;

 private:
  void next_question(Time now);

  std::deque<Question> questions_;
  Ending ending_;
  Stage stage_ = Stage::first_try;
  int answered_ = 0;
  Time asked_at_;
  std::optional<Question> solved_;
};

/// For a choice: what that key stands for. Empty for a tie.
[[nodiscard]] Phrase choice_with_key(const Question& question, int key);
/// The question with `answer` in its place, as in "7 + 5 = ?" or "7 + 3 = 10". Not for a choice.
[[nodiscard]] Phrase with_answer(const Question& question, const Phrase& answer);
/// As in "7 + 5 = 12".
[[nodiscard]] Phrase worked_answer(const Question& question);
/// A fact asked by itself, as a lesson does.
[[nodiscard]] Question question_about(Skill skill, const std::vector<int>& terms, Seat seat);

}  // namespace war
