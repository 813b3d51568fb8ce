// Finding a new pupil's level with a dozen questions.
#pragma once

#include "maths/maths_level.hpp"

namespace war {

inline constexpr int placing_questions = 12;

/// Which questions are asked follows from how the earlier ones went, so their outcomes are all there is to
/// keep.
class Placement {
 public:
  /// Whether each was right. Throws Error if there are too many.
  explicit Placement(std::vector<bool> outcomes = {});

  [[nodiscard]] const std::vector<bool>& outcomes() const { return outcomes_; }
  [[nodiscard]] bool is_done() const { return outcomes_.size() == placing_questions; }
  /// Those that the next question may be: the harder facts of the level that will tell the most.
  [[nodiscard]] std::vector<Fact> facts_to_ask() const;
  /// The first level that the pupil does not seem to know.
  [[nodiscard]] MathsLevel level() const;

  void note(bool right) { outcomes_.push_back(right); }

  bool operator==(const Placement&) const = default;

 private:
  std::vector<bool> outcomes_;
};

}  // namespace war
