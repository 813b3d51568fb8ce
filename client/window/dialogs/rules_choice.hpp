// A choice among every variant and house rule, starting at the rules on the table.
#pragma once

#include "app/app.hpp"
#include "app/narration.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// For rules whose games rarely end, a button that gives them a length. Returns whether it was pressed.
inline bool offer_length(const Widgets& widgets, const Tally& tally, Settings& settings) {
  constexpr int rounds = 50;
  if (settings.round_limit > 0 || !rarely_ends(tally) ||
      !widgets.button("Stop after " + std::to_string(rounds) + " rounds"))
    return false;
  settings.round_limit = rounds;
  return true;
}

class RulesChoice {
 public:
  explicit RulesChoice(App& app) {
    app.shelf().refresh();
    rules_ = app.all_rules();
    const Rules& current = app.match().rules();
    // Those on the table take the place of their namesake, so that the rule for running out carries over.
    index_ = static_cast<int>(std::ranges::find(rules_, current.title(), &Rules::title) - rules_.begin());
    rules_.resize(std::max<std::size_t>(rules_.size(), index_ + 1), current);
    rules_[index_] = current;
  }

  [[nodiscard]] const std::vector<Rules>& all() const { return rules_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] const Rules& chosen() const { return rules_[index_]; }

  void change(const Settings& settings) { rules_[index_] = chosen().with(settings); }

  /// Returns whether the choice changed.
  bool draw(const Widgets& widgets) {
    std::vector<std::string> titles;
    for (const Rules& rules : all()) titles.push_back(rules.title());
    return widgets.combo("##rules", index_, titles);
  }

 private:
  std::vector<Rules> rules_;
  int index_ = 0;
};

}  // namespace war
