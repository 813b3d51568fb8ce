#include "view/worked_method.hpp"

#include <algorithm>
#include <cstdlib>

namespace war {
namespace {

Phrase method_for_product(const Question& question) {
  const std::vector<int>& terms = question.terms;
  const int rows = std::abs(terms[0]);
  const int columns = std::abs(terms[1]);
  const Phrase array = terms.size() > 2
                           ? tr_n("{count} row of {each} is {product}, then times {next}",
                                  "{count} rows of {each} is {product}, then times {next}", rows, columns,
                                  rows * columns, std::abs(terms[2]))
                           : tr_n("{count} row of {each}", "{count} rows of {each}", rows, columns);
  const Phrase sign = question.answer < 0 ? tr("The answer is minus") : tr("Two minuses cancel");
  return joined({array, std::ranges::min(terms) < 0 ? sign : ""}, ". ");
}

Phrase method_with_dots(const Question& question) {
  // Translators: a caption under a picture of dots, bars or a number line that explains an answer.
  if (question.skill == Skill::adding) return tr("Count them all");
  if (question.skill == Skill::comparing) return tr("Compare the rows");
  if (question.skill == Skill::subtracting) return tr("Count what is left");
  if (has_gap(question.skill))
    return lacks_what_was_taken(question) ? tr("Count the crosses") : tr("Count the empty ones");
  if (question.skill == Skill::dividing)
    return tr_n("{count} row of {each} makes {whole}", "{count} rows of {each} make {whole}", question.answer,
                question.terms[1], question.terms[0]);
  return method_for_product(question);
}

Phrase method_on_number_line(const Question& question) {
  if (question.skill == Skill::comparing) return tr("Further right is bigger");
  if (question.skill == Skill::subtracting || question.terms.size() > 2) return tr("Count the hops");
  const Phrase start = signed_number(question.terms[0]);
  const int hops = std::abs(question.terms[1]);
  return question.terms[1] < 0 ? tr("From {start}, go {hops} left", start, hops)
                               : tr("From {start}, go {hops} right", start, hops);
}

}  // namespace

Diagram diagram_for(const Question& question) {
  if (question.skill == Skill::fractions) return Diagram::fraction_bars;
  if (question.skill == Skill::place_value) return Diagram::tens_and_ones;
  return std::ranges::min(question.terms) < 0 && question.skill != Skill::multiplying ? Diagram::number_line
                                                                                      : Diagram::dots;
}

bool lacks_what_was_taken(const Question& question) {
  return question.skill == Skill::missing && question.terms.front() == std::ranges::max(question.terms);
}

Phrase method_for(const Question& question) {
  switch (diagram_for(question)) {
    case Diagram::dots: return method_with_dots(question);
    case Diagram::number_line: return method_on_number_line(question);
    case Diagram::fraction_bars: return tr("Compare the bars");
    case Diagram::tens_and_ones: break;
  }
  if (!fits_tens_and_ones(question)) return tr("The biggest goes first");
  return all_of({tr_n("{count} ten", "{count} tens", question.answer / 10),
                 tr_n("{count} one", "{count} ones", question.answer % 10)});
}

}  // namespace war
