#include "maths/placement.hpp"

#include <algorithm>
#include <numeric>

#include "maths/level_path.hpp"
#include "war/error.hpp"

namespace war {
namespace {

/// For each step of the path, how likely it is to be the first that the pupil does not know.
class Belief {
 public:
  explicit Belief(const std::vector<bool>& outcomes) {
    for (const bool right : outcomes) take(right);
  }

  [[nodiscard]] const MathsLevel& to_ask() const { return path_[step_to_ask()]; }
  [[nodiscard]] const MathsLevel& likeliest() const {
    return path_[std::ranges::max_element(odds_) - odds_.begin()];
  }

 private:
  /// The one that the pupil is as likely to know as not, but never far past what they have shown.
  [[nodiscard]] std::size_t step_to_ask() const {
    std::vector<double> sums(odds_.size());
    std::partial_sum(odds_.begin(), odds_.end(), sums.begin());
    const auto nearest =
        std::ranges::min_element(sums, {}, [&](double sum) { return std::abs(2 * sum - sums.back()); });
    return std::min<std::size_t>(nearest - sums.begin(), furthest_);
  }

  void take(bool right) {
    constexpr double if_known = 0.9;
    constexpr std::size_t stride = 3;
    const std::size_t asked = step_to_ask();
    const double by_luck = is_choice(path_[asked].facts().front().skill()) ? 0.5 : 0.15;
    for (std::size_t step = 0; step < odds_.size(); ++step) {
      const double chance = asked < step ? if_known : by_luck;
      odds_[step] *= right ? chance : 1 - chance;
    }
    if (right) furthest_ = std::max(furthest_, asked + stride);
  }

  std::vector<MathsLevel> path_ = level_path();
  std::vector<double> odds_ = std::vector(path_.size(), 1.0);
  std::size_t furthest_ = 1;
};

}  // namespace

Placement::Placement(std::vector<bool> outcomes) : outcomes_(std::move(outcomes)) {
  if (outcomes_.size() > placing_questions) throw Error(tr("too many questions were asked to find a level"));
}

std::vector<Fact> Placement::facts_to_ask() const {
  std::vector<Fact> facts = facts_new_in(Belief{outcomes_}.to_ask());
  facts.erase(facts.begin(), facts.begin() + std::ssize(facts) / 3);
  return facts;
}

MathsLevel Placement::level() const { return Belief{outcomes_}.likeliest(); }

}  // namespace war
