// A lesson put away, to be carried on.
#pragma once

#include "maths/lesson.hpp"
#include "war/play/player.hpp"
#include "war/saves/frame.hpp"

namespace war {

inline constexpr Format lesson_format{"\x89WARLESN", 1, msgid_as("kind of file", "lesson")};

struct KeptLesson {
  std::vector<PlayerId> pupils{};  // in the order of their seats
  LessonState standing{};
  AnswerId first_answer{};  // the lesson's answers count up from it, so it stays one lesson in the records
  std::chrono::milliseconds played{};
  std::optional<OpenBattle> open{};  // if the standing's battle has been dealt and not yet settled
  bool was_stopped = false;
  WallTime when{};
  bool operator==(const KeptLesson&) const = default;
};

[[nodiscard]] std::string encode(const KeptLesson& lesson);
/// Throws Error for anything that a Lesson could not be carried on from.
[[nodiscard]] KeptLesson decode_kept_lesson(std::string_view bytes);

}  // namespace war
