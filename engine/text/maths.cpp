#include "war/text/maths.hpp"

#include "war/text/language.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

Phrase spoken_fraction(int top, int bottom) {
  switch (bottom) {
    // Translators: the fractions are only spoken, by the computer's voice.
    case 2: return tr_n_as("spoken", "1 half", "{count} halves", top);
    case 3: return tr_n_as("spoken", "1 third", "{count} thirds", top);
    case 4: return tr_n_as("spoken", "1 quarter", "{count} quarters", top);
    case 5: return tr_n_as("spoken", "1 fifth", "{count} fifths", top);
    case 6: return tr_n_as("spoken", "1 sixth", "{count} sixths", top);
    case 7: return tr_n_as("spoken", "1 seventh", "{count} sevenths", top);
    case 8: return tr_n_as("spoken", "1 eighth", "{count} eighths", top);
    case 9: return tr_n_as("spoken", "1 ninth", "{count} ninths", top);
    case 10: return tr_n_as("spoken", "1 tenth", "{count} tenths", top);
    default: return tr_as("spoken", "{top} over {bottom}", top, bottom);
  }
}

Phrase spoken_sum(const Phrase& left, Operation operation, const Phrase& right) {
  switch (operation) {
    // Translators: sums are read out in these words, as a teacher would say them to a small child.
    case Operation::add: return tr_as("spoken", "{left} plus {right}", left, right);
    case Operation::subtract: return tr_as("spoken", "{left} minus {right}", left, right);
    case Operation::multiply: return tr_as("spoken", "{left} times {right}", left, right);
    case Operation::divide: break;
  }
  return tr_as("spoken", "{left} divided by {right}", left, right);
}

}  // namespace

Phrase sign_of(Operation operation) {
  if (operation == Operation::add) return "+";
  if (operation == Operation::subtract) return "−";
  return Phrase{Phrase::Wording{[operation](const Language& language) {
    return operation == Operation::multiply ? language.notation().times : language.notation().divide;
  }}};
}

Phrase signed_number(int number) {
  return number >= 0 ? signed_text(number)
                     : said_as(signed_text(number), tr_as("spoken", "minus {number}", -number));
}

Phrase fraction_of(int top, int bottom) {
  return said_as(std::to_string(top) + "/" + std::to_string(bottom), spoken_fraction(top, bottom));
}

Phrase worked_on(const Phrase& left, Operation operation, const Phrase& right) {
  return said_as(joined({left, sign_of(operation), right}, " "), spoken_sum(left, operation, right));
}

Phrase equation_of(const Phrase& left, const Phrase& right) {
  return said_as(joined({left, right}, " = "), tr_as("spoken", "{left} equals {right}", left, right));
}

Phrase unknown_number() {
  // Translators: the missing number in a sum that is read out, as in "7 plus what equals 10".
  return said_as("?", tr_as("spoken", "what"));
}

}  // namespace war
