#include "war/practice/fact.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "war/cards/seat.hpp"
#include "war/error.hpp"
#include "war/rules/sentences.hpp"

namespace war {

static_assert(static_cast<int>(Skill::subtracting) == static_cast<int>(Scoring::difference) &&
              static_cast<int>(Skill::multiplying) == static_cast<int>(Scoring::product));

std::string_view to_string(Skill skill) {
  return std::array{"Adding", "Subtracting", "Multiplying", "Comparing"}.at(static_cast<std::size_t>(skill));
}

bool can_be_practised(const Settings& settings) {
  return (settings.face_up == 1 || settings.score <= Scoring::product) &&
         settings.red_cards == RedCards::plus && !two_beats_ace(settings);
}

Skill skill_for(const Settings& settings) {
  return settings.face_up == 1 || settings.score > Scoring::product ? Skill::comparing
                                                                    : static_cast<Skill>(settings.score);
}

Fact::Fact(Skill skill, std::vector<int> terms) : skill_(skill), terms_(std::move(terms)) {
  std::ranges::sort(terms_, std::greater{});
  if (terms_.size() < 2 || terms_.size() > most_seats || terms_.front() > highest_card_value ||
      terms_.back() < 1) {
    throw Error("a fact needs two to four card values");
  }
}

std::string Fact::text() const {
  if (skill_ == Skill::comparing) return fmt::format("{}", fmt::join(terms_, " or "));
  return sum_text(terms_, static_cast<Scoring>(skill_));
}

bool Fact::operator<(const Fact& other) const {
  return std::tie(skill_, terms_) < std::tie(other.skill_, other.terms_);
}

}  // namespace war
