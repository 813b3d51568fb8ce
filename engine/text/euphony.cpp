#include "war/text/euphony.hpp"

#include <algorithm>
#include <initializer_list>

#include "war/text/unicode.hpp"

namespace war {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool starts_with_vowel(std::string_view text) { return text.find_first_of("aeiou") == 0; }

/// An i before another vowel is a consonant, as in "hielo".
bool sounds_like_spanish_i(std::string_view text) {
  if (text.starts_with('h')) text.remove_prefix(1);
  return text.starts_with('i') && !starts_with_any(text, {"ie", "io"});
}

/// The numbers are ocho, once, and those that begin as they do.
bool sounds_like_spanish_o(std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  return starts_with_any(text, {"o", "ho", "8"}) || digits == "11";
}

bool ends_in_word(std::string_view words, std::string_view word) {
  return words.ends_with(word) &&
         (words.size() == word.size() || words[words.size() - word.size() - 1] == ' ');
}

}  // namespace

void append_argument(std::string& words, std::string_view argument, std::string_view language_tag) {
  const auto swap_word = [&](std::string_view usual, std::string_view other,
                             bool (*sounds)(std::string_view)) {
    if (ends_in_word(words, usual) && sounds(folded(argument)))
      words.replace(words.size() - usual.size(), usual.size(), other);
  };
  if (language_tag == "es") {
    swap_word("y ", "e ", sounds_like_spanish_i);
    swap_word("o ", "u ", sounds_like_spanish_o);
  } else if (language_tag == "fr") {
    swap_word("de ", "d’", starts_with_vowel);
    swap_word("que ", "qu’", starts_with_vowel);
  }
  words += argument;
}

}  // namespace war
