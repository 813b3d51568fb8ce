#include "war/text/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ostream>

#include "war/text/euphony.hpp"
#include "war/text/language.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

Phrase worded(Phrase::Wording wording) { return Phrase{std::move(wording)}; }

/// An argument is never read again, so a name may have braces in it.
std::string filled_in(std::string_view text, std::string_view english, std::optional<std::int64_t> count,
                      const Phrases& arguments, const Language& language) {
  std::string words;
  for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{')) {
    const std::string_view name = text.substr(at, std::min(text.find('}', at), text.size() - 1) + 1 - at);
    words += text.substr(0, at);
    if (count && name == "{count}") {
      append_argument(words, grouped(*count).in(language), language.info().tag);
    } else {
      const std::size_t place = messages::names_before(english, english.find(name), count.has_value());
      append_argument(words, place < arguments.size() ? arguments[place].in(language) : std::string{name},
                      language.info().tag);
    }
    text.remove_prefix(at + name.size());
  }
  return words.append(text);
}

Phrase ending_in(Phrases parts, Phrase (*join)(const Phrase& others, const Phrase& last)) {
  std::erase_if(parts, std::mem_fn(&Phrase::empty));
  if (parts.size() < 2) return joined(std::move(parts), "");
  return join(joined({parts.begin(), parts.end() - 1}, ", "), parts.back());
}

Phrase as_sentence(const Phrase& phrase) {
  if (phrase.empty()) return {};
  return worded([phrase](const Language& language) {
    const std::string words = phrase.in(language);
    const bool has_mark = words.find_last_of("!?.") + 1 == words.size() || words.ends_with("…");
    return has_mark || words.empty() ? words : words + ".";
  });
}

}  // namespace

Phrase::Phrase(std::string text) {
  if (text.empty()) return;
  // Names come in this way, so none can be forgotten. Numbers and signs do too, and have no letter.
  *this = worded([kept = std::move(text)](const Language& language) {
    return language.hides_names() && std::ranges::any_of(code_points(kept), is_letter) ? "" : kept;
  });
}
Phrase::Phrase(const char* text) {
  if (*text != '\0')
    *this = worded([kept = std::string{text}](const Language& /*language*/) { return kept; });
}
Phrase::Phrase(std::string_view text) : Phrase(std::string{text}) {}
Phrase::Phrase(Wording wording) : wording_(std::make_shared<const Wording>(std::move(wording))) {}

std::string Phrase::in(const Language& language) const { return wording_ ? (*wording_)(language) : ""; }
std::string Phrase::english() const { return in(Language{}); }
std::ostream& Phrase::write_to(std::ostream& out) const { return out << english(); }

Phrase messages::single(const char* context, const char* text, std::initializer_list<Phrase> arguments) {
  return worded([context, text, kept = Phrases{arguments}](const Language& language) {
    return filled_in(language.translate(context, text), text, std::nullopt, kept, language);
  });
}

Phrase messages::plural(const char* context, const char* one, const char* many, std::int64_t count,
                        std::initializer_list<Phrase> arguments) {
  return worded([context, one, many, count, kept = Phrases{arguments}](const Language& language) {
    return filled_in(language.translate(context, one, many, count), many, count, kept, language);
  });
}

Phrase tr_msgid(std::string_view text, const char* context) {
  if (text.empty()) return {};
  return worded([context, kept = std::string{text}](const Language& language) {
    return std::string{language.translate(context, kept)};
  });
}

Phrase joined(Phrases parts, const char* separator) {
  std::erase_if(parts, std::mem_fn(&Phrase::empty));
  if (parts.size() < 2) return parts.empty() ? Phrase{} : parts.front();
  return worded([kept = std::move(parts), separator](const Language& language) {
    std::string words;
    for (const Phrase& part : kept) {
      // A part may have no words for this device, or for this voice.
      const std::string next = part.in(language);
      words.append(words.empty() || next.empty() ? "" : separator).append(next);
    }
    return words;
  });
}

Phrase dotted(const Phrases& parts) {
  const Phrase written = joined(parts, " · ");
  return written.empty() ? written : said_as(written, joined(parts, ", "));
}

Phrase all_of(Phrases parts) {
  // Translators: the end of a list, as in "Ann, Ben and Cy".
  return ending_in(std::move(parts), [](const Phrase& others, const Phrase& last) {
    return tr("{others} and {last}", others, last);
  });
}

Phrase one_of(Phrases parts) {
  return ending_in(std::move(parts), [](const Phrase& others, const Phrase& last) {
    return tr("{others} or {last}", others, last);
  });
}

Phrase as_sentences(Phrases parts) {
  for (Phrase& part : parts) part = as_sentence(part);
  return joined(std::move(parts), " ");
}

Phrase labelled(const Phrase& label, const Phrase& text) {
  // Translators: only the colon and its spaces are to be changed, if your language needs that.
  return label.empty() || text.empty() ? joined({label, text}, "") : tr("{label}: {text}", label, text);
}

Phrase capitalised(const Phrase& phrase) {
  if (phrase.empty()) return {};
  return worded([phrase](const Language& language) {
    std::string words = phrase.in(language);
    std::string_view rest = words;
    const char32_t first = rest.empty() ? 0 : take_character(rest).value_or(0);
    return is_small_letter(first) ? in_capitals(to_utf8({&first, 1})).append(rest) : words;
  });
}

Phrase said_as(const Phrase& written, const Phrase& spoken) {
  return worded([written, spoken](const Language& language) {
    return (language.is_aloud() ? spoken : written).in(language);
  });
}

Phrase by_device(const Phrase& with_keys, const Phrase& by_touch) {
  return worded([with_keys, by_touch](const Language& language) {
    return (language.is_by_touch() ? by_touch : with_keys).in(language);
  });
}

Phrase name_or(const Phrase& name, const Phrase& stand_in) {
  return worded([name, stand_in](const Language& language) {
    std::string words = name.in(language);
    return words.empty() ? stand_in.in(language) : words;
  });
}

Phrase with_sign(const char* sign, const Phrase& phrase) {
  return said_as(joined({sign, phrase}, " "), phrase);
}

Phrase grouped(std::uint64_t number) {
  return worded([number](const Language& language) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0 && !language.is_aloud(); at -= 3)
      digits.insert(at, language.notation().thousands);
    return digits;
  });
}

Phrase decimal(double number, int places) {
  return worded([number, places](const Language& language) {
    std::string digits = fmt::format("{:.{}f}", number, places);
    const auto point = digits.find('.');
    return point == std::string::npos ? digits : digits.replace(point, 1, language.notation().point);
  });
}

Phrase per_cent(double number, int places) {
  // Translators: a percentage. Put a no-break space before the sign if your language has one there.
  return tr("{number}%", decimal(number, places));
}

}  // namespace war
