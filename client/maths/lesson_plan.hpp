// What a lesson is to be: its pupils' levels, its sides and its length.
#pragma once

#include <chrono>
#include <optional>

#include "maths/maths_level.hpp"

namespace war {

inline constexpr int usual_lesson_questions = 20;
inline constexpr int most_lesson_questions = 200;
inline constexpr std::chrono::minutes longest_lesson{60};

/// The time within which a right answer shows that a fact is known. Zero allows any.
using AnswerTime = std::chrono::seconds;
inline constexpr AnswerTime usual_answer_time{6};

/// One pupil alone plays the computer in either case.
enum class Sides : std::uint8_t { each_other, together };

struct LessonPlan {
  /// One for each pupil, in the order of their seats. A pupil who has none is placed first.
  std::vector<std::optional<MathsLevel>> levels{};
  Sides sides = Sides::each_other;
  int questions = usual_lesson_questions;  // for each pupil
  std::chrono::minutes minutes{};          // If set, it is used instead of the questions.
  AnswerTime answer_time = usual_answer_time;
  bool operator==(const LessonPlan&) const = default;
};

}  // namespace war
