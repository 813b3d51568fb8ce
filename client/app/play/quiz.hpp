// Practice: the questions about one battle. It only looks at the cards, so no answer can change the game.
#pragma once

#include <deque>

#include "app/commands.hpp"
#include "app/time.hpp"
#include "war/practice/fact.hpp"

namespace war {

struct Question {
  Seat seat{};  // who is asked
  Skill skill{};
  std::vector<int> terms;  // in the order shown
  /// For a choice: one for each thing to choose from, whose number is its key.
  SeatSet rivals;
  /// The score. For a choice, the key of the one that wins, or 0 for a tie.
  int answer = 0;
  bool may_be_negative = false;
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

class Quiz {
 public:
  enum class Stage { first_try, second_try, explained };

  Quiz(std::deque<Question> questions, Time now) : questions_(std::move(questions)), asked_at_(now) {}

  [[nodiscard]] bool asking() const { return !questions_.empty(); }
  /// Only while asking.
  [[nodiscard]] const Question& question() const { return questions_.front(); }
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] const std::string& typed() const { return typed_; }
  /// The question before this one, if it was got right.
  [[nodiscard]] const std::optional<Question>& solved() const { return solved_; }

  /// Takes digits, minus, Backspace and Enter. For a choice, a digit answers at once.
  std::optional<FirstAnswer> type(Key key, Time now);

 private:
  void edit(Key key);
  std::optional<FirstAnswer> check(Time now);
  void next_question(Time now);

  std::deque<Question> questions_;
  Stage stage_ = Stage::first_try;
  std::string typed_;
  Time asked_at_;
  std::optional<Question> solved_;
};

[[nodiscard]] constexpr bool is_digit(Key key) { return key >= key_of('0') && key <= key_of('9'); }
[[nodiscard]] constexpr bool is_for_answers(Key key) {
  return is_digit(key) || key == key_of('-') || key == Key::backspace || key == Key::enter ||
         key == Key::space;
}

/// For a choice: what that key stands for. Empty for a tie.
[[nodiscard]] std::string choice_with_key(const Question& question, int key);
/// As in "7 + 5 = 12".
[[nodiscard]] std::string worked_answer(const Question& question);

}  // namespace war
