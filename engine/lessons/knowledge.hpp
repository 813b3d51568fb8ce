// What a pupil knows, judged by their last three answers to each fact. War itself goes by memory.hpp, which
// counts days too.
#pragma once

#include <array>
#include <optional>

#include "war/lessons/maths_level.hpp"
#include "war/practice/workbook.hpp"

namespace war {

/// The time within which a right answer shows that a fact is known. Zero allows any.
using AnswerTime = std::chrono::seconds;
inline constexpr AnswerTime usual_answer_time{6};

enum class Attempt : std::uint8_t { none, missed, slow, good };
enum class Grasp : std::uint8_t { unseen, learning, known };

[[nodiscard]] constexpr Attempt attempt_for(bool right, std::chrono::milliseconds time, AnswerTime limit) {
  if (!right) return Attempt::missed;
  return limit > AnswerTime{} && time > limit ? Attempt::slow : Attempt::good;
}

struct FactHistory {
  std::array<Attempt, 3> last{};  // the latest first
  int asked_as = 0;               // the number of the latest, among all the pupil's answers
};

[[nodiscard]] Grasp grasp_of(const FactHistory& history);

class Knowledge {
 public:
  /// Given `today`, answers that a wrong clock has dated after it count as the oldest, and not the latest.
  Knowledge(const Workbook& workbook, AnswerTime limit, std::optional<Day> today = {});

  [[nodiscard]] int answers() const { return answers_; }
  [[nodiscard]] FactHistory history_of(const Fact& fact) const;
  [[nodiscard]] int known_in(const MathsLevel& level) const;
  [[nodiscard]] bool knows(const MathsLevel& level) const {
    return known_in(level) == std::ssize(level.facts());
  }
  /// The first after `level` that is not known already.
  [[nodiscard]] std::optional<MathsLevel> level_after(const MathsLevel& level) const;

  Attempt note(const Fact& fact, bool right, std::chrono::milliseconds time);

 private:
  AnswerTime limit_;
  int answers_;
  std::map<Fact, FactHistory> histories_;
};

}  // namespace war
