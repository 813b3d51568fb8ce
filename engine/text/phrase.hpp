// Something to say, in no language yet. A Language puts it into words.
//
// A message is written in English where it is used, and gettext's tools find it by the names of the functions
// below. Each "{name}" in it takes one argument, in the order in which the names first come.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace war {

class Language;

class Phrase {
 public:
  using Wording = std::function<std::string(const Language&)>;

  Phrase() = default;
  // Text that is the same in every language, such as a name or a sign.
  Phrase(std::string text);  // NOLINT(google-explicit-constructor): it stands wherever a message can.
  Phrase(const char* text);  // NOLINT(google-explicit-constructor)
  explicit Phrase(std::string_view text);
  explicit Phrase(Wording wording);

  [[nodiscard]] bool empty() const { return wording_ == nullptr; }
  [[nodiscard]] std::string in(const Language& language) const;
  [[nodiscard]] std::string english() const;

  /// Whether they are the same message with the same arguments. As in gettext, its English identifies a
  /// message.
  friend bool operator==(const Phrase& one, const Phrase& other) {
    return one.wording_ == other.wording_ || one.english() == other.english();
  }
  friend std::ostream& operator<<(std::ostream& out, const Phrase& phrase) { return phrase.write_to(out); }

 private:
  std::ostream& write_to(std::ostream& out) const;

  std::shared_ptr<const Wording> wording_;
};

using Phrases = std::vector<Phrase>;

namespace messages {

/// How many different names come before `end`. A plural's "{count}" is not one of them.
[[nodiscard]] constexpr std::size_t names_before(std::string_view text, std::size_t end, bool is_plural) {
  std::size_t names = 0;
  for (auto at = text.find('{'); at < end; at = text.find('{', at + 1)) {
    const std::string_view name = text.substr(at, text.find('}', at) + 1 - at);
    if (text.find(name) == at && !(is_plural && name == "{count}")) ++names;
  }
  return names;
}

void the_arguments_do_not_fit_the_message();

/// It does not compile unless it has a name for each argument.
template <std::size_t Arguments, bool IsPlural = false>
class English {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): it is written as a literal.
  consteval English(const char* text) : text_(text) {
    if (names_before(text, std::string_view::npos, IsPlural) != Arguments)
      the_arguments_do_not_fit_the_message();
  }
  [[nodiscard]] const char* text() const { return text_; }

 private:
  const char* text_;
};

[[nodiscard]] inline Phrase argument(Phrase phrase) { return phrase; }
template <std::integral Number>
[[nodiscard]] Phrase argument(Number number) {
  return std::to_string(number);
}
/// It would be a piece of a sentence that no translator sees.
void argument(const char* text) = delete;

[[nodiscard]] Phrase single(const char* context, const char* text, std::initializer_list<Phrase> arguments);
[[nodiscard]] Phrase plural(const char* context, const char* one, const char* many, std::int64_t count,
                            std::initializer_list<Phrase> arguments);

}  // namespace messages

template <class... Arguments>
[[nodiscard]] Phrase tr(messages::English<sizeof...(Arguments)> text, const Arguments&... arguments) {
  return messages::single("", text.text(), {messages::argument(arguments)...});
}

/// For English words that have several senses.
template <class... Arguments>
[[nodiscard]] Phrase tr_as(const char* context, messages::English<sizeof...(Arguments)> text,
                           const Arguments&... arguments) {
  return messages::single(context, text.text(), {messages::argument(arguments)...});
}

/// In the form that goes with `count`, which is also its "{count}".
template <std::integral Count, class... Arguments>
[[nodiscard]] Phrase tr_n(const char* one, messages::English<sizeof...(Arguments), true> many, Count count,
                          const Arguments&... arguments) {
  return messages::plural("", one, many.text(), static_cast<std::int64_t>(count),
                          {messages::argument(arguments)...});
}

template <std::integral Count, class... Arguments>
[[nodiscard]] Phrase tr_n_as(const char* context, const char* one,
                             messages::English<sizeof...(Arguments), true> many, Count count,
                             const Arguments&... arguments) {
  return messages::plural(context, one, many.text(), static_cast<std::int64_t>(count),
                          {messages::argument(arguments)...});
}

// For tables: these mark a message for the translators, and `tr_msgid` makes a phrase of it later.
[[nodiscard]] constexpr const char* msgid(const char* text) { return text; }
[[nodiscard]] constexpr const char* msgid_as(const char* /*context*/, const char* text) { return text; }
/// Text that is no message stays as it is.
[[nodiscard]] Phrase tr_msgid(std::string_view text, const char* context = "");

/// Marks words that are not to be translated, such as a library's name.
[[nodiscard]] constexpr const char* verbatim(const char* text) { return text; }

// Each of these leaves out the empty ones.
[[nodiscard]] Phrase joined(Phrases parts, const char* separator);
/// As in "Ann · 3 wins". A voice pauses at each dot.
[[nodiscard]] Phrase dotted(const Phrases& parts);
/// As in "Ann, Ben and Cy".
[[nodiscard]] Phrase all_of(Phrases parts);
/// As in "Ann, Ben or Cy".
[[nodiscard]] Phrase one_of(Phrases parts);
/// Each gets a full stop unless it ends in a mark of its own.
[[nodiscard]] Phrase as_sentences(Phrases parts);
/// As in "Level: Adding".
[[nodiscard]] Phrase labelled(const Phrase& label, const Phrase& text);

[[nodiscard]] Phrase capitalised(const Phrase& phrase);
/// For what a voice would read badly.
[[nodiscard]] Phrase said_as(const Phrase& written, const Phrase& spoken);
/// For an instruction, which must not send a phone's user to a key.
[[nodiscard]] Phrase by_device(const Phrase& with_keys, const Phrase& by_touch);
/// It is the `stand_in` wherever names are left out.
[[nodiscard]] Phrase name_or(const Phrase& name, const Phrase& stand_in);
/// As in "✓ Saved". The sign is not spoken.
[[nodiscard]] Phrase with_sign(const char* sign, const Phrase& phrase);

/// As in "1,234,567".
[[nodiscard]] Phrase grouped(std::uint64_t number);
/// As in "2.5".
[[nodiscard]] Phrase decimal(double number, int places);
/// As in "12%", for 12.
[[nodiscard]] Phrase per_cent(double number, int places = 0);

}  // namespace war
