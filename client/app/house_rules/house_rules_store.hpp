// The household's named rules: one rules file each, in one folder.
#pragma once

#include "app/core/write_queue.hpp"
#include "war/rules/registry.hpp"
#include "war/rules/rules.hpp"
#include "war/text/language.hpp"

namespace war {

struct HouseRules {
  std::filesystem::path path;
  Rules rules;  // always named
};

/// Whether the `current` rules are those of `entry`, whatever their length and their rule for running out in
/// a war.
[[nodiscard]] bool is_entry(const Rules& entry, const Rules& current);

class HouseRulesStore {
 public:
  HouseRulesStore(std::filesystem::path folder, const Registry& registry, WriteQueue& writes);

  /// By name.
  [[nodiscard]] const std::vector<HouseRules>& all() const { return shelf_; }
  /// Null if there are none of that name.
  [[nodiscard]] const HouseRules* find(std::string_view name) const;
  /// Whether a variant is called that, in English or in `language`.
  [[nodiscard]] bool is_variants_name(std::string_view name, const Language& language) const;
  /// Each under the name that it would have here: its own, unless a variant or different rules have that.
  [[nodiscard]] std::vector<Rules> as_kept(std::span<const Rules> named_rules) const;

  /// Reads the folder again. A file with a mistake in it is reported, and left for its author to mend.
  void refresh();

  /// Takes the place of any of the same name. Returns its file.
  std::filesystem::path put(const Rules& named_rules);
  /// Copies in the rules of someone else's `file`, under another name if theirs is taken by different rules.
  Rules take_in(const Rules& theirs, const std::filesystem::path& file);
  /// The same for the named rules of a game, which may be one's own with another length.
  Rules take_in_played(const Rules& theirs);
  void remove(std::string_view name);

 private:
  std::filesystem::path folder_;
  const Registry& registry_;
  WriteQueue& writes_;
  std::vector<HouseRules> shelf_;
};

}  // namespace war
