// A choice among every variant and house rule, starting at the rules on the table.
#pragma once

#include "app/core/app_context.hpp"
#include "app/house_rules/rules_groups.hpp"

namespace war {

class RulesChoice {
 public:
  RulesChoice(AppContext& context, const Rules& current) {
    context.shelf.refresh();
    for (const auto& [title, group] : rules_groups(context)) {
      if (!title.empty()) headings_[static_cast<int>(rules_.size())] = title;
      rules_.insert(rules_.end(), group.begin(), group.end());
    }
    // Those on the table take the place of their namesake, so that the rule for running out carries over.
    index_ = static_cast<int>(std::ranges::find_if(rules_,
                                                   [&](const Rules& one) {
                                                     return one.name() == current.name() &&
                                                            title_of(one) == title_of(current);
                                                   }) -
                              rules_.begin());
    rules_.resize(std::max<std::size_t>(rules_.size(), index_ + 1), current);
    rules_[index_] = current;
  }

  [[nodiscard]] const std::vector<Rules>& all() const { return rules_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] const Rules& chosen() const { return rules_[index_]; }

  void choose(int index) { index_ = index; }

  void describe(
      FormBuilder& form, Phrase caption, const Callback& changed = [] {}) {
    Phrases titles(rules_.size());
    std::ranges::transform(rules_, titles.begin(), [](const Rules& rules) { return title_of(rules); });
    form.dropdown("rules", std::move(caption), titles, index_,
                  [this, changed](int index) {
                    index_ = index;
                    changed();
                  })
        .headings = headings_;
  }

 private:
  std::vector<Rules> rules_;
  std::map<int, Phrase> headings_;
  int index_ = 0;
};

}  // namespace war
