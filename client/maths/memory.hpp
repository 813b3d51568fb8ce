// What a pupil remembers from one day to the next, and when each fact is due to be asked again.
#pragma once

#include <array>
#include <deque>

#include "maths/lesson_plan.hpp"
#include "maths/workbook.hpp"

namespace war {

enum class Mastery : std::uint8_t {
  unseen,
  missed,    // at its last try
  learning,  // right, but slow or only once
  nearly,    // two of its last three answers were right in time
  known,     // and it was, too, when it was first asked on a later day
};

enum class Attempt : std::uint8_t { none, missed, slow, good };

struct FactMemory {
  std::array<Attempt, 3> last{};  // The latest comes first.
  int asked_as = 0;               // This is the number of the latest, among all the pupil's answers.
  Day asked_on{};
  std::optional<Day> learned_on{};  // when it was first right in time, since it was last forgotten
  bool has_lasted = false;          // until a later day
  std::chrono::days gap{1};         // doubles each time that it lasts so long
  Day due{};
};

[[nodiscard]] Mastery mastery_of(const FactMemory& memory);

/// When every fact of a level was first known at once.
struct Milestone {
  Day day;
  int answer = 0;  // its number, among all the pupil's answers
};

/// A pupil who is learning a level misses its facts at first, but not once they have been shown the answer.
enum class Misses : std::uint8_t { any, after_being_shown };

class Memory {
 public:
  /// Answers that a wrong clock has dated after `today` count as the oldest.
  Memory(const Workbook& workbook, AnswerTime limit, Day today);

  [[nodiscard]] Day today() const { return today_; }
  [[nodiscard]] int answers() const { return answers_; }
  [[nodiscard]] FactMemory of(const Fact& fact) const;
  [[nodiscard]] Mastery mastery(const Fact& fact) const { return mastery_of(of(fact)); }
  /// How many of its facts have come at least so far.
  [[nodiscard]] int count_in(std::span<const Fact> facts, Mastery least) const;
  /// A cup, once won, is kept whatever is forgotten later.
  [[nodiscard]] std::optional<Milestone> cup_for(const MathsLevel& level) const;
  /// Once `level` has nothing more to teach today: the next that has.
  [[nodiscard]] std::optional<MathsLevel> level_after(const MathsLevel& level) const;
  /// Facts of any level that are known or nearly, and whose gap has passed. The longest overdue come first.
  [[nodiscard]] std::vector<Fact> due() const;

  /// How many of the latest answers in a row were right, or were wrong.
  [[nodiscard]] int run_of(bool right) const;
  /// Among the latest `answers` to its facts.
  [[nodiscard]] int misses_in(const MathsLevel& level, int answers) const;
  /// From when three of four answers of that kind, to the facts that are new in it, are wrong, until any
  /// three in a row are right.
  [[nodiscard]] bool is_too_hard(const MathsLevel& level, Misses counted) const;

  /// An answer given today.
  void note(const Fact& fact, bool right, std::chrono::milliseconds time);

 private:
  struct Outcome {
    std::size_t fact = 0;  // its place in `memories_`
    bool right = false;
    bool was_shown = false;  // it had been missed earlier that day, at its last try
  };
  struct Change {
    std::size_t fact = 0;
    bool is_known = false;
    Milestone at;
  };

  void note(Outcome outcome, std::chrono::milliseconds time, Day day);
  /// For each place in `memories_`, whether it is one of `facts`.
  [[nodiscard]] std::vector<bool> places_of(std::span<const Fact> facts) const;

  AnswerTime limit_;
  Day today_;
  int answers_ = 0;
  std::map<Fact, std::size_t> places_;
  std::vector<FactMemory> memories_;
  std::vector<Change> changes_;
  std::deque<Outcome> latest_;  // the latest first
};

}  // namespace war
