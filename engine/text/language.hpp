// A language: its messages, and the way in which its readers write sums, cards and numbers.
// Each comes from one file in assets/languages.
#pragma once

#include <array>
#include <chrono>
#include <span>

#include "war/text/phrase.hpp"

namespace war {

/// These are settings and not messages, so that no slip in a translation can change a sum.
struct Notation {
  std::string times = "×";
  std::string divide = "÷";
  std::array<std::string, 4> courts{"J", "Q", "K", "A"};
  std::string thousands = ",";
  std::string point = ".";
  std::chrono::weekday first_weekday = std::chrono::Monday;
  std::u32string alphabet{};  // in capitals; none where accents make no difference to the order
};

struct LanguageInfo {
  std::string_view tag;   // as in "pt-BR"
  std::string_view name;  // It is in its own language.
  std::size_t (*plural_form)(std::uint64_t count);
};

/// "de" for "de-AT" or "DE_at".
[[nodiscard]] std::string without_region(std::string_view tag);

/// English, and then the others by their tags.
[[nodiscard]] std::span<const LanguageInfo> all_languages();
/// The first that suits one of `wanted`, which are as in "de-AT" or "de_AT.UTF-8". Otherwise English.
[[nodiscard]] const LanguageInfo& language_among(std::span<const std::string> wanted);

/// It is cheap to copy, and may be used on several threads at once.
class Language {
 public:
  /// English.
  Language() = default;
  /// `catalogue` is a little-endian .mo file. Throws Error if it is not.
  Language(const LanguageInfo& info, std::string catalogue);

  [[nodiscard]] const LanguageInfo& info() const;
  [[nodiscard]] const Notation& notation() const;

  [[nodiscard]] std::string operator()(const Phrase& phrase) const { return phrase.in(*this); }
  /// The same language for a voice, with words in the place of signs.
  [[nodiscard]] Language aloud() const;
  /// The same, with the numbers and the week of the region that `locales` name, as in "es_MX.UTF-8".
  [[nodiscard]] Language in_region(std::span<const std::string> locales) const;
  /// The same for someone who has a finger to point with, and no keys.
  [[nodiscard]] Language by_touch() const;
  /// The same for a voice that may send its words away. It leaves out all that people have typed.
  [[nodiscard]] Language without_names() const;
  [[nodiscard]] bool is_aloud() const { return is_aloud_; }
  [[nodiscard]] bool is_by_touch() const { return is_by_touch_; }
  [[nodiscard]] bool hides_names() const { return hides_names_; }
  /// Sorted by this, names come in its readers' order, with "Table 9" before "Table 10".
  [[nodiscard]] std::string sort_key(std::string_view text) const;

  // What has no translation stays in English.
  [[nodiscard]] std::string_view translate(std::string_view context, std::string_view text) const;
  [[nodiscard]] std::string_view translate(std::string_view context, std::string_view one,
                                           std::string_view many, std::uint64_t count) const;

 private:
  struct Catalogue;

  std::shared_ptr<const Catalogue> catalogue_;
  std::shared_ptr<const Notation> regional_notation_;
  bool is_aloud_ = false;
  bool is_by_touch_ = false;
  bool hides_names_ = false;
};

/// From the catalogues that are built in. The page has none, and fetches them.
[[nodiscard]] Language built_in_language(const LanguageInfo& info);

}  // namespace war
