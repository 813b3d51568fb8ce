// The variants and house rules in a few groups, for the menu and the dialogs.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "app/core/app_context.hpp"

namespace war {

struct RulesGroup {
  Phrase title;  // empty for the first
  std::vector<Rules> rules;
};

/// The registry's first four lead, with any game of skill. No group is empty.
[[nodiscard]] inline std::vector<RulesGroup> rules_groups(const AppContext& context) {
  constexpr std::size_t leading = 4;
  std::vector<RulesGroup> groups{
      {"", {}}, {tr("More card games"), {}}, {tr("More maths games"), {}}, {tr("Our own rules"), {}}};
  for (const auto& variant : context.platform.registry.variants()) {
    const std::size_t later = has_sums(variant->settings()) ? 2 : 1;
    groups[groups[0].rules.size() < leading || has_hands(variant->settings()) ? 0 : later].rules.emplace_back(
        variant);
  }
  for (const HouseRules& house : context.shelf.all()) groups.back().rules.push_back(house.rules);
  std::ranges::stable_sort(groups.back().rules, {}, [&](const Rules& rules) {
    return language_of(context).sort_key(rules.name().value().text());
  });
  std::erase_if(groups, [](const RulesGroup& group) { return group.rules.empty(); });
  return groups;
}

}  // namespace war
