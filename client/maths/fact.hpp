// A thing to know by heart: "7 + 5", or which of 7 and 5 is higher.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "war/rules/settings.hpp"
#include "war/text/maths.hpp"

namespace war {

// Practice records hold these by number: add new ones at the end.
enum class Skill : std::uint8_t {
  adding,
  subtracting,
  multiplying,
  comparing,
  fractions,
  place_value,
  bonds,    // a whole and one part of it: "7 + ? = 10"
  missing,  // the same, or with the whole first: "12 − ? = 7"
  dividing,
};
inline constexpr Skill last_skill = Skill::dividing;

/// Whether it is answered by choosing the biggest, and not with a number.
[[nodiscard]] constexpr bool is_choice(Skill skill) {
  return skill == Skill::comparing || skill == Skill::fractions;
}

/// Whether its question has a "?" where the answer goes.
[[nodiscard]] constexpr bool has_gap(Skill skill) { return skill == Skill::bonds || skill == Skill::missing; }

[[nodiscard]] std::string_view to_string(Skill skill);
[[nodiscard]] inline Phrase title_of(Skill skill) { return tr_msgid(to_string(skill)); }
/// What a game with these settings practises.
[[nodiscard]] Skill skill_for(const Settings& settings);

/// A lesson's cards go higher.
inline constexpr int largest_term = 20;
inline constexpr int highest_table = 12;

/// The terms as a question has them, in the order given: "7 + 5", "7 or 5", "1/2 or 2/3", "7 and 5".
[[nodiscard]] std::string question_text(Skill skill, std::span<const int> terms);
/// What there is to choose between: each term, or for fractions each two.
[[nodiscard]] std::vector<std::string> choices_in(Skill skill, std::span<const int> terms);

// The same two, for any language. `gap` stands where the answer to a question with a gap goes.
[[nodiscard]] Phrase question_phrase(Skill skill, std::span<const int> terms,
                                     const Phrase& gap = unknown_number());
[[nodiscard]] Phrases choice_phrases(Skill skill, std::span<const int> terms);

class Fact {
 public:
  /// Order does not matter: 5 + 7 is the same fact as 7 + 5. Throws Error unless there are 2 to 4 numbers
  /// that a card can have, or as many fractions, each as its top and then its bottom. A fact with a gap has
  /// two numbers, and so has a division, which must be one of the times tables.
  Fact(Skill skill, std::vector<int> terms);

  [[nodiscard]] Skill skill() const { return skill_; }
  /// Highest first. Fractions go by their bottoms and then their tops, the lowest first.
  [[nodiscard]] const std::vector<int>& terms() const { return terms_; }
  [[nodiscard]] std::string text() const;

  bool operator==(const Fact&) const = default;
  bool operator<(const Fact& other) const;

 private:
  Skill skill_;
  std::vector<int> terms_;
};

[[nodiscard]] inline Phrase phrase_of(const Fact& fact) {
  return question_phrase(fact.skill(), fact.terms());
}
/// Its sum, or the biggest of its choices, in parts that make every fraction whole.
[[nodiscard]] std::int64_t worth_of(const Fact& fact);
/// The number; or for a choice, the place of the biggest among `terms` from 1, and 0 if several share it.
[[nodiscard]] int answer_to(Skill skill, std::span<const int> terms);

template <class Key>
[[nodiscard]] std::vector<Fact> in_order_of_key(const std::multimap<Key, Fact>& sorted) {
  std::vector<Fact> facts;
  std::ranges::transform(sorted, std::back_inserter(facts), [](const auto& entry) { return entry.second; });
  return facts;
}

}  // namespace war
