// The class as a table, whose columns sort it.
#pragma once

#include "app/core/app_context.hpp"
#include "maths/progress.hpp"

namespace war {

class ClassRows {
 public:
  [[nodiscard]] const std::set<PlayerId>& ticked() const { return ticked_; }
  void tick(std::set<PlayerId> ids) { ticked_ = std::move(ids); }

  void describe(FormBuilder& form, AppContext& context, std::vector<const PupilProgress*> pupils);

 private:
  enum class Heading { pupil, level, known, last, right, speed, help };

  /// Pressed once, a heading puts the weakest first.
  [[nodiscard]] double key_of(const PupilProgress& pupil) const;

  std::set<PlayerId> ticked_;
  Heading order_ = Heading::help;
  bool is_reversed_ = false;
};

}  // namespace war
