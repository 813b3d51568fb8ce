// A thing to know by heart: "7 + 5", or which of 7 and 5 is higher.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "war/rules/settings.hpp"

namespace war {

// Practice records hold these by number: add new ones at the end.
enum class Skill : std::uint8_t { adding, subtracting, multiplying, comparing };

[[nodiscard]] std::string_view to_string(Skill skill);
/// Whether a Fact can hold what these settings ask of a player.
[[nodiscard]] bool can_be_practised(const Settings& settings);
/// What a game with these settings practises.
[[nodiscard]] Skill skill_for(const Settings& settings);

inline constexpr int highest_card_value = 15;

class Fact {
 public:
  /// Order does not matter: 5 + 7 is the same fact as 7 + 5. Throws Error unless there are 2 to 4 card
  /// values.
  Fact(Skill skill, std::vector<int> terms);

  [[nodiscard]] Skill skill() const { return skill_; }
  /// Highest first.
  [[nodiscard]] const std::vector<int>& terms() const { return terms_; }
  [[nodiscard]] std::string text() const;

  bool operator==(const Fact&) const = default;
  bool operator<(const Fact& other) const;

 private:
  Skill skill_;
  std::vector<int> terms_;
};

}  // namespace war
