#include "maths/answers_csv.hpp"

#include <fmt/format.h>

#include "text/escaping.hpp"

namespace war {

std::string typed_text(const Fact& fact, int typed) {
  if (!is_choice(fact.skill())) return std::to_string(typed);
  const std::vector<std::string> choices = choices_in(fact.skill(), fact.terms());
  return verbatim("chose ") + (typed >= 1 && typed <= std::ssize(choices) ? choices[typed - 1] : "same");
}

std::string answers_csv_heading() {
  return std::string{csv_start} + "date,time,pupil,skill,fact,typed,right,seconds\r\n";
}

void add_answers_csv(std::string& csv, const Name& pupil, const Workbook& workbook) {
  const std::string name = csv_cell(pupil.text());
  std::vector<std::string> facts;
  facts.reserve(workbook.facts().size());
  for (const Fact& fact : workbook.facts())
    facts.push_back(fmt::format("{},{}", to_string(fact.skill()), fact.text()));
  for (const Workbook::Entry& entry : workbook.entries()) {
    fmt::format_to(std::back_inserter(csv), "{},{},{},{},{},{},{}.{:02}\r\n", iso_date(day_of(entry.when)),
                   time_of_day(entry.when), name, facts[entry.fact],
                   typed_text(workbook.facts()[entry.fact], entry.typed), entry.right ? "yes" : "no",
                   entry.time.count() / 100, entry.time.count() % 100);
  }
}

}  // namespace war
