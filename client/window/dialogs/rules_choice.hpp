// A choice among every variant and house rule, starting at the rules on the table.
#pragma once

#include "app/app.hpp"
#include "app/rules_groups.hpp"
#include "window/look/widgets.hpp"

namespace war {

class RulesChoice {
 public:
  explicit RulesChoice(App& app) {
    app.shelf().refresh();
    for (const auto& [title, group] : rules_groups(app.surroundings().registry, app.shelf())) {
      if (!title.empty()) headings_[static_cast<int>(rules_.size())] = title;
      rules_.insert(rules_.end(), group.begin(), group.end());
    }
    const Rules& current = app.match().rules();
    // Those on the table take the place of their namesake, so that the rule for running out carries over.
    index_ = static_cast<int>(std::ranges::find(rules_, current.title(), &Rules::title) - rules_.begin());
    rules_.resize(std::max<std::size_t>(rules_.size(), index_ + 1), current);
    rules_[index_] = current;
  }

  [[nodiscard]] const std::vector<Rules>& all() const { return rules_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] const Rules& chosen() const { return rules_[index_]; }

  /// Returns whether the choice changed.
  bool draw(const Widgets& widgets) {
    std::vector<std::string> titles;
    for (const Rules& rules : all()) titles.push_back(rules.title());
    return widgets.combo("##rules", index_, titles, headings_);
  }

 private:
  std::vector<Rules> rules_;
  std::map<int, std::string_view> headings_;
  int index_ = 0;
};

}  // namespace war
