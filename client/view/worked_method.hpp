// How an answer is explained: the kind of picture, and the words that go with it.
#pragma once

#include "match/quiz.hpp"

namespace war {

enum class Diagram { dots, number_line, fraction_bars, tens_and_ones };

[[nodiscard]] Diagram diagram_for(const Question& question);
/// Of a question with a gap: whether that is what was taken from the whole.
[[nodiscard]] bool lacks_what_was_taken(const Question& question);
/// Past two digits there are too many blocks to count.
[[nodiscard]] inline bool fits_tens_and_ones(const Question& question) { return question.answer < 100; }

/// As in "Count them all".
[[nodiscard]] Phrase method_for(const Question& question);

}  // namespace war
