#include "war/rules/registry.hpp"

#include <algorithm>

#include "war/error.hpp"
#include "war/text/words.hpp"

namespace war {

void Registry::add(std::shared_ptr<const Variant> variant) {
  if (!variant) throw Error(verbatim("there is no variant to add"));
  if (find(variant->id())) throw Error(verbatim("there is already a variant called ") + variant->id().text());
  variants_.push_back(std::move(variant));
}

std::shared_ptr<const Variant> Registry::find(const VariantId& id) const {
  const auto found = std::ranges::find(variants_, id, &Variant::id);
  return found == variants_.end() ? nullptr : *found;
}

std::shared_ptr<const Variant> Registry::match(std::string_view typed) const {
  std::vector<std::string> ids;
  for (const auto& variant : variants()) ids.push_back(variant->id().text());
  const std::vector<std::string_view> known(ids.begin(), ids.end());
  return variants_.at(match_keyword(typed, known, "variant"));
}

}  // namespace war
