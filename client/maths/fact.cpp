#include "maths/fact.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "war/cards/seat.hpp"
#include "war/error.hpp"
#include "war/rules/sentences.hpp"

namespace war {
namespace {

/// Every number up to `largest_term` divides it.
constexpr std::int64_t parts_of_a_whole = 232'792'560;

std::vector<std::int64_t> worths_of_choices(Skill skill, std::span<const int> terms) {
  std::vector<std::int64_t> worths;
  const std::size_t each = skill == Skill::fractions ? 2 : 1;
  for (std::size_t at = 0; at + each <= terms.size(); at += each)
    worths.push_back(parts_of_a_whole * terms[at] / (each == 2 ? terms[at + 1] : 1));
  return worths;
}

std::vector<int> in_order_of_bottoms(std::span<const int> terms) {
  std::vector<std::pair<int, int>> fractions;
  for (std::size_t at = 0; at + 1 < terms.size(); at += 2) fractions.emplace_back(terms[at + 1], terms[at]);
  std::ranges::sort(fractions);
  std::vector<int> sorted;
  for (const auto& [bottom, top] : fractions) sorted.insert(sorted.end(), {top, bottom});
  return sorted;
}

bool is_in_tables(std::span<const int> terms) {
  const auto [divisor, whole] = std::ranges::minmax(terms);
  return divisor >= 1 && divisor <= highest_table && whole % divisor == 0 && whole / divisor <= highest_table;
}

bool can_be_cards(Skill skill, std::span<const int> terms) {
  if (skill == Skill::dividing) return terms.size() == 2 && is_in_tables(terms);
  const std::size_t each = skill == Skill::fractions ? 2 : 1;
  const std::size_t most = has_gap(skill) ? 2 : most_seats * each;
  const int lowest = skill > Skill::comparing ? 1 : -largest_term;
  return terms.size() % each == 0 && terms.size() >= 2 * each && terms.size() <= most &&
         std::ranges::all_of(terms,
                             [&](int term) { return term != 0 && term >= lowest && term <= largest_term; });
}

Phrase sum_with_gap(Skill skill, std::span<const int> terms, const Phrase& gap) {
  const auto [part, whole] = std::ranges::minmax(terms);
  return skill == Skill::missing && terms.front() == whole
             ? equation_of(worked_on(signed_number(whole), Operation::subtract, gap), signed_number(part))
             : equation_of(worked_on(signed_number(part), Operation::add, gap), signed_number(whole));
}

}  // namespace

std::string_view to_string(Skill skill) {
  return std::array{msgid("Adding"),       msgid("Subtracting"),     msgid("Multiplying"),
                    msgid("Comparing"),    msgid("Fractions"),       msgid("Place value"),
                    msgid("Number bonds"), msgid("Missing numbers"), msgid("Dividing")}
      .at(static_cast<std::size_t>(skill));
}

Skill skill_for(const Settings& settings) {
  constexpr std::array skills{Skill::adding, Skill::subtracting, Skill::multiplying, Skill::fractions,
                              Skill::place_value};
  return has_sums(settings) ? skills.at(static_cast<std::size_t>(settings.score)) : Skill::comparing;
}

Phrases choice_phrases(Skill skill, std::span<const int> terms) {
  Phrases choices;
  const std::size_t each = skill == Skill::fractions ? 2 : 1;
  for (std::size_t at = 0; at + each <= terms.size(); at += each)
    choices.push_back(each == 2 ? fraction_of(terms[at], terms[at + 1]) : signed_number(terms[at]));
  return choices;
}

std::vector<std::string> choices_in(Skill skill, std::span<const int> terms) {
  std::vector<std::string> choices;
  std::ranges::transform(choice_phrases(skill, terms), std::back_inserter(choices), &Phrase::english);
  return choices;
}

Phrase question_phrase(Skill skill, std::span<const int> terms, const Phrase& gap) {
  Phrase question;
  switch (skill) {
    case Skill::adding: return sum_phrase(terms, Scoring::sum);
    case Skill::subtracting: return sum_phrase(terms, Scoring::difference);
    case Skill::multiplying: return sum_phrase(terms, Scoring::product);
    case Skill::place_value: return sum_phrase(terms, Scoring::place_value);
    case Skill::bonds:
    case Skill::missing: return sum_with_gap(skill, terms, gap);
    case Skill::dividing:
      for (const int term : terms)
        question = question.empty() ? signed_number(term)
                                    : worked_on(question, Operation::divide, signed_number(term));
      break;
    case Skill::comparing:
    case Skill::fractions:
      for (const Phrase& choice : choice_phrases(skill, terms)) question = one_of({question, choice});
  }
  return question;
}

std::string question_text(Skill skill, std::span<const int> terms) {
  return question_phrase(skill, terms).english();
}

Fact::Fact(Skill skill, std::vector<int> terms) : skill_(skill), terms_(std::move(terms)) {
  if (!can_be_cards(skill, terms_)) throw Error(tr("a fact needs two to four card values"));
  if (skill == Skill::fractions) {
    terms_ = in_order_of_bottoms(terms_);
  } else {
    std::ranges::sort(terms_, std::greater{});
  }
}

std::string Fact::text() const { return question_text(skill_, terms_); }

bool Fact::operator<(const Fact& other) const {
  return std::tie(skill_, terms_) < std::tie(other.skill_, other.terms_);
}

std::int64_t worth_of(const Fact& fact) {
  return is_choice(fact.skill()) ? std::ranges::max(worths_of_choices(fact.skill(), fact.terms()))
                                 : parts_of_a_whole * answer_to(fact.skill(), fact.terms());
}

int answer_to(Skill skill, std::span<const int> terms) {
  if (is_choice(skill)) {
    const std::vector<std::int64_t> worths = worths_of_choices(skill, terms);
    const auto biggest = std::ranges::max_element(worths);
    return std::ranges::count(worths, *biggest) > 1 ? 0 : static_cast<int>(biggest - worths.begin()) + 1;
  }
  if (skill == Skill::adding) return std::reduce(terms.begin(), terms.end());
  if (skill == Skill::multiplying) return std::reduce(terms.begin(), terms.end(), 1, std::multiplies{});
  if (skill == Skill::subtracting || has_gap(skill)) return std::ranges::max(terms) - std::ranges::min(terms);
  if (skill == Skill::dividing) return std::ranges::max(terms) / std::max(std::ranges::min(terms), 1);
  std::vector<int> digits(terms.begin(), terms.end());
  std::ranges::sort(digits, std::greater{});
  return std::accumulate(digits.begin(), digits.end(), 0,
                         [](int number, int next) { return number * (next < 10 ? 10 : 100) + next; });
}

}  // namespace war
