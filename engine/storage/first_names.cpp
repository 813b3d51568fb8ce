#include "war/storage/first_names.hpp"

#include <algorithm>

#include "war/text/unicode.hpp"

namespace war {
namespace {

std::vector<std::u32string> words_in(std::u32string_view text) {
  std::vector<std::u32string> words(1);
  for (const char32_t point : text) {
    // Some lists have user names, such as zoe.adler.
    if (is_space(point) || is_control(point) ||
        std::u32string_view{U".,_@;()/"}.find(point) != std::u32string_view::npos) {
      words.emplace_back();
    } else {
      words.back() += point;
    }
  }
  std::erase_if(words, [](const std::u32string& word) { return std::ranges::none_of(word, is_letter); });
  return words;
}

bool has_small_letter(const std::u32string& word) { return std::ranges::any_of(word, is_small_letter); }

}  // namespace

std::optional<Name> first_name_of(const Name& name) {
  const std::u32string whole = code_points(name.text());
  const std::size_t comma = whole.find(U',');
  std::vector<std::u32string> words = words_in(whole.substr(comma == std::u32string::npos ? 0 : comma + 1));
  if (words.empty()) return std::nullopt;
  // "ADLER Zoë", but not "AJ Smith".
  const auto given = std::ranges::find_if(words, has_small_letter);
  const bool leads_with_surname =
      given != words.end() &&
      std::any_of(words.begin(), given, [](const auto& word) { return word.size() > 2; });
  const std::u32string& word = leads_with_surname ? *given : words.front();
  if (std::ranges::any_of(word, [](char32_t point) { return is_wide(point) && is_letter(point); }))
    return std::nullopt;
  return Name{to_utf8(word)};
}

}  // namespace war
