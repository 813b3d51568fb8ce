// Numbers and sums, as each language writes them and says them.
#pragma once

#include "war/text/phrase.hpp"

namespace war {

enum class Operation { add, subtract, multiply, divide };

/// As in "×". It is for the eye only.
[[nodiscard]] Phrase sign_of(Operation operation);
/// With a real minus sign, as in "−3".
[[nodiscard]] Phrase signed_number(int number);
/// As in "2/3".
[[nodiscard]] Phrase fraction_of(int top, int bottom);
/// As in "7 + 5".
[[nodiscard]] Phrase worked_on(const Phrase& left, Operation operation, const Phrase& right);
/// As in "7 + 5 = 12".
[[nodiscard]] Phrase equation_of(const Phrase& left, const Phrase& right);
/// The "?" that stands for a number.
[[nodiscard]] Phrase unknown_number();

}  // namespace war
