#include "war/text/language.hpp"

#include <algorithm>
#include <unordered_map>

#include "war/error.hpp"
#include "war/text/region.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

using Translations = std::unordered_map<std::string_view, std::string_view>;

std::string_view part_of(std::string_view catalogue, std::size_t start, std::size_t size) {
  if (start > catalogue.size() || size > catalogue.size() - start)
    throw Error(tr("the language's file is damaged"), Fault::cut_short);
  return catalogue.substr(start, size);
}

/// A .mo file has two tables of lengths and places: the English, and the translations.
Translations translations_in(std::string_view catalogue) {
  const auto number_at = [&](std::size_t start) {
    std::size_t number = 0;
    for (unsigned shift = 0; const char byte : part_of(catalogue, start, 4))
      number |= std::size_t{static_cast<unsigned char>(byte)} << 8 * shift++;
    return number;
  };
  const auto text_at = [&](std::size_t entry) {
    return part_of(catalogue, number_at(entry + 4), number_at(entry));
  };
  if (!catalogue.starts_with("\xDE\x12\x04\x95"))
    throw Error(tr("the language's file is damaged"), Fault::wrong_kind);
  Translations translations;
  for (std::size_t entry = 0; entry < number_at(8); ++entry) {
    const std::string_view english = text_at(number_at(12) + 8 * entry);
    translations[english.substr(0, english.find('\0'))] = text_at(number_at(16) + 8 * entry);
  }
  return translations;
}

/// Empty past the last.
std::string_view nth_part(std::string_view text, char separator, std::size_t place) {
  for (; place > 0; --place) text.remove_prefix(std::min(text.find(separator), text.size() - 1) + 1);
  return text.substr(0, text.find(separator));
}

std::string_view between_marks(std::string_view text, std::string_view before, std::string_view after) {
  const auto start = text.find(before);
  if (start == std::string_view::npos) throw Error(tr("the language's file is damaged"));
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

Notation notation_in(std::string_view header) {
  const auto setting = [&](const char* key) { return between_marks(header, std::string{key} + ": ", "\n"); };
  Notation notation;
  notation.times = setting("X-War-Times");
  notation.divide = setting("X-War-Divide");
  for (std::size_t place = 0; std::string & letter : notation.courts)
    letter = nth_part(setting("X-War-Courts"), ' ', place++);
  notation.thousands = between_marks(setting("X-War-Number"), "12", "345");
  notation.point = between_marks(setting("X-War-Number"), "345", "6");
  if (keyword(setting("X-War-First-Weekday")) == "sunday") notation.first_weekday = std::chrono::Sunday;
  notation.alphabet = code_points(in_capitals(setting("X-War-Alphabet")));
  return notation;
}

}  // namespace

struct Language::Catalogue {
  const LanguageInfo* info = nullptr;
  std::string bytes;
  Translations translations{};  // They point into those bytes.
  Notation notation{};
};

std::string without_region(std::string_view tag) { return keyword(tag.substr(0, tag.find_first_of("-_"))); }

const LanguageInfo& language_among(std::span<const std::string> wanted) {
  for (const std::string& locale : wanted) {
    const std::string tag = locale.substr(0, locale.find_first_of(".@"));
    const LanguageInfo* akin = nullptr;
    for (const LanguageInfo& info : all_languages()) {
      if (keyword(info.tag) == keyword(tag)) return info;
      if (akin == nullptr && without_region(info.tag) == without_region(tag)) akin = &info;
    }
    if (akin != nullptr) return *akin;
  }
  return all_languages().front();
}

Language::Language(const LanguageInfo& info, std::string catalogue) {
  const auto made = std::make_shared<Catalogue>(Catalogue{&info, std::move(catalogue)});
  made->translations = translations_in(made->bytes);
  made->notation = notation_in(made->translations[""]);
  catalogue_ = made;
}

const LanguageInfo& Language::info() const {
  return catalogue_ ? *catalogue_->info : all_languages().front();
}

const Notation& Language::notation() const {
  static const Notation english;
  if (regional_notation_) return *regional_notation_;
  return catalogue_ ? catalogue_->notation : english;
}

Language Language::aloud() const {
  Language spoken = *this;
  spoken.is_aloud_ = true;
  return spoken;
}

Language Language::by_touch() const {
  Language touched = *this;
  touched.is_by_touch_ = true;
  return touched;
}

Language Language::without_names() const {
  Language discreet = *this;
  discreet.hides_names_ = true;
  return discreet;
}

Language Language::in_region(std::span<const std::string> locales) const {
  Language regional = *this;
  regional.regional_notation_ = std::make_shared<const Notation>(in_region_of(locales, info(), notation()));
  return regional;
}

std::string Language::sort_key(std::string_view text) const {
  // The letters of the alphabet become private characters, which keep their order and lose no accent.
  constexpr char32_t first_letter = 0xE000;
  constexpr char32_t after_them = 0x10000;
  const std::u32string& alphabet = notation().alphabet;
  if (alphabet.empty()) return war::sort_key(text);
  const auto ranked = [&](const std::string& letters) {
    std::u32string points = code_points(in_capitals(letters));
    for (char32_t& point : points) {
      if (const auto place = alphabet.find(point); place != std::u32string::npos)
        point = first_letter + static_cast<char32_t>(place);
    }
    return points;
  };
  std::u32string key = ranked(war::sort_key(to_utf8(ranked(composed(text)))));
  for (char32_t& point : key) point += is_letter(point) ? after_them : 0;
  return to_utf8(key);
}

std::string_view Language::translate(std::string_view context, std::string_view text) const {
  if (!catalogue_) return text;
  const Translations& all = catalogue_->translations;
  const auto found =
      context.empty() ? all.find(text) : all.find(std::string{context}.append("\x04").append(text));
  return found != all.end() ? found->second : text;
}

std::string_view Language::translate(std::string_view context, std::string_view one, std::string_view many,
                                     std::uint64_t count) const {
  const std::string_view forms = translate(context, one);
  if (forms.data() == one.data()) return count == 1 ? one : many;
  return nth_part(forms, '\0', info().plural_form(count));
}

}  // namespace war
