// The variants and house rules in a few groups, for the menu, and a choice among them for dialogs.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "app/core/app_context.hpp"

namespace war {

/// The `first` are the registry's first four, with any game of skill.
enum class RulesKind { first, maths, wars, house };

[[nodiscard]] inline Phrase title_of(RulesKind kind) {
  const std::array titles{Phrase{}, tr("Maths games"), tr("More wars"), tr("House rules")};
  return titles.at(static_cast<std::size_t>(kind));
}

struct RulesGroup {
  RulesKind kind{};
  std::vector<Rules> rules{};
};

/// No group is empty.
[[nodiscard]] inline std::vector<RulesGroup> rules_groups(const AppContext& context) {
  std::vector<RulesGroup> groups{
      {RulesKind::first}, {RulesKind::wars}, {RulesKind::maths}, {RulesKind::house}};
  for (const auto& variant : context.platform.registry.variants()) {
    const bool leads = std::ssize(groups[0].rules) < keyed_variants || has_hands(variant->settings());
    const std::size_t later = has_sums(variant->settings()) ? 2 : 1;
    groups[leads ? 0 : later].rules.emplace_back(variant);
  }
  for (const HouseRules& house : context.house_rules.all()) groups.back().rules.push_back(house.rules);
  std::ranges::stable_sort(groups.back().rules, {}, [&](const Rules& rules) {
    return language_of(context).sort_key(rules.name().value().text());
  });
  std::erase_if(groups, [](const RulesGroup& group) { return group.rules.empty(); });
  return groups;
}

class RulesChoice {
 public:
  RulesChoice(AppContext& context, const Rules& current) {
    context.house_rules.refresh();
    for (const auto& [kind, group] : rules_groups(context)) {
      if (kind != RulesKind::first) headings_[static_cast<int>(rules_.size())] = title_of(kind);
      rules_.insert(rules_.end(), group.begin(), group.end());
      kinds_.resize(rules_.size(), kind);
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
    kinds_.resize(rules_.size(), RulesKind::house);
  }

  [[nodiscard]] const std::vector<Rules>& all() const { return rules_; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] RulesKind kind_at(int index) const { return kinds_[index]; }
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
  std::vector<RulesKind> kinds_;
  std::map<int, Phrase> headings_;
  int index_ = 0;
};

}  // namespace war
