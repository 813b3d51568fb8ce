// The rules of one game: a variant, the settings in force, and the name a household gave them.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "war/rules/variant.hpp"
#include "war/text/name.hpp"

namespace war {

class Rules {
 public:
  /// The variant as it comes.
  explicit Rules(const std::shared_ptr<const Variant>& variant);
  /// Throws Error if a setting is out of range.
  Rules(std::shared_ptr<const Variant> variant, const Settings& settings, std::optional<Name> name = {});

  [[nodiscard]] const Variant& variant() const { return *variant_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const std::optional<Name>& name() const { return name_; }

  [[nodiscard]] Rules with(const Settings& settings) const { return {variant_, settings, name_}; }
  [[nodiscard]] Rules named(std::optional<Name> name) const { return {variant_, settings_, std::move(name)}; }

  /// Whether these are named, or differ from the variant by more than the rule for running out in a war, and
  /// whether the first who is out ends the game.
  [[nodiscard]] bool are_house_rules() const;
  /// Whether the settings tell the whole story, with no hook overridden.
  [[nodiscard]] bool are_settings_only() const { return are_settings_only_; }
  /// Safe to show.
  [[nodiscard]] std::string title() const;

  bool operator==(const Rules& other) const;

 private:
  std::shared_ptr<const Variant> variant_;
  Settings settings_;
  std::optional<Name> name_;
  bool are_settings_only_;
};

std::ostream& operator<<(std::ostream& out, const Rules& rules);

// For any language. A variant from outside is in its own words.
[[nodiscard]] Phrase title_of(const Variant& variant);
[[nodiscard]] Phrase title_of(const Rules& rules);
[[nodiscard]] Phrase summary_of(const Variant& variant);
/// A variant that has hooks of its own is explained in its own words, which are not translated.
[[nodiscard]] Phrases explanation_of(const Variant& variant, const Settings& settings);

}  // namespace war
