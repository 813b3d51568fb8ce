#include "records/first_names.hpp"

#include <algorithm>
#include <array>

#include "records/name_words.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

using NameWords = std::vector<std::u32string>;

NameWords words_of_name(std::string_view name) {
  NameWords words(1);
  for (const char32_t point : code_points(name)) {
    // Some lists have user names, such as zoe.adler.
    if (is_space(point) || is_control(point) ||
        std::u32string_view{U".,_@;()/"}.find(point) != std::u32string_view::npos) {
      words.emplace_back();
    } else {
      words.back() += point;
    }
  }
  std::erase_if(words, [](const std::u32string& word) { return std::ranges::none_of(word, is_letter); });
  if (words.size() > 2 && is_title(to_utf8(words.front()))) words.erase(words.begin());
  return words;
}

bool has_small_letter(const std::u32string& word) { return std::ranges::any_of(word, is_small_letter); }

/// Two capitals may be initials, as in "AJ Smith".
bool is_in_capitals(const std::u32string& word) { return word.size() > 2 && !has_small_letter(word); }

/// Ukrainian and Russian lists give it after the first name.
bool is_patronymic(const std::u32string& word) {
  return std::ranges::any_of(std::array{"вна", "чна", "вич"},
                             [&](const char* ending) { return folded(to_utf8(word)).ends_with(ending); });
}

/// As in "Adler, Zoë", but not "Sam Lee, Jr.".
NameWords words_after_comma(std::string_view whole) {
  const std::size_t comma = whole.find(',');
  NameWords words = words_of_name(comma == std::string_view::npos ? "" : whole.substr(comma + 1));
  constexpr std::array<std::string_view, 5> suffixes{"jr", "sr", "ii", "iii", "iv"};
  std::erase_if(words,
                [&](const auto& word) { return std::ranges::count(suffixes, folded(to_utf8(word))) > 0; });
  return words;
}

std::u32string given_word_after_family(std::string_view whole, NameWords words) {
  if (const NameWords given = words_after_comma(whole); !given.empty()) return given.front();
  if (order_shown_by(whole) == NameOrder::family_first) return *std::ranges::find_if(words, has_small_letter);
  // Capitals after a whole name may be a note about the child, such as "SEN".
  const bool ends_in_note = has_small_letter(words.front()) && !has_small_letter(words.back());
  if (words.size() > 2 && (ends_in_note || is_patronymic(words.back()))) words.pop_back();
  return words.back();
}

}  // namespace

std::optional<Name> first_name_in(std::string_view whole, NameOrder order) {
  const NameWords words = words_of_name(whole);
  const auto is_wide_letter = [](char32_t point) { return is_wide(point) && is_letter(point); };
  if (words.empty() || (words.size() == 1 && std::ranges::any_of(words.front(), is_wide_letter)))
    return std::nullopt;
  const std::u32string word =
      order == NameOrder::given_first ? words.front() : given_word_after_family(whole, words);
  return Name{to_utf8(word.substr(0, longest_name))};
}

std::optional<NameOrder> order_shown_by(std::string_view whole) {
  if (!words_after_comma(whole).empty()) return NameOrder::family_first;
  const NameWords words = words_of_name(whole);
  const auto small = std::ranges::find_if(words, has_small_letter);
  if (small == words.end()) return std::nullopt;
  if (std::any_of(words.begin(), small, is_in_capitals)) return NameOrder::family_first;
  if (is_in_capitals(words.back()) && std::none_of(words.begin() + 1, words.end(), has_small_letter))
    return NameOrder::given_first;
  return std::nullopt;
}

std::optional<Name> only_word_of(std::string_view whole) {
  const NameWords words = words_of_name(whole);
  // "ZoeAdler" is two words.
  const auto begins_another = [](char32_t point, char32_t next) {
    return is_small_letter(point) && is_letter(next) && !is_small_letter(next);
  };
  if (words.size() != 1 || std::ranges::adjacent_find(words.front(), begins_another) != words.front().end())
    return std::nullopt;
  return first_name_in(whole, NameOrder::given_first);
}

}  // namespace war
