// The variants that a program knows. It is a value that is passed around: there is no global one.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "war/rules/variant.hpp"

namespace war {

class Registry {
 public:
  /// Throws Error if its id is taken.
  void add(std::shared_ptr<const Variant> variant);

  /// In the order they were added.
  [[nodiscard]] std::span<const std::shared_ptr<const Variant>> variants() const { return variants_; }

  /// Null if there is none.
  [[nodiscard]] std::shared_ptr<const Variant> find(const VariantId& id) const;
  /// For an id as someone typed it. Throws an Error that offers the nearest.
  [[nodiscard]] std::shared_ptr<const Variant> match(std::string_view typed) const;

 private:
  std::vector<std::shared_ptr<const Variant>> variants_;
};

/// The variants that come with War, Classic first.
[[nodiscard]] Registry built_in_variants();

}  // namespace war
