#include "war/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <vector>

#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replace = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replace, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string keyword(std::string_view word) {
  std::string plain = trimmed(word);
  for (char& letter : plain) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '-') letter = '_';
  }
  return plain;
}

std::size_t match_keyword(std::string_view word, std::span<const std::string_view> known,
                          std::string_view what) {
  const std::string wanted = keyword(word);
  const auto found =
      std::ranges::find_if(known, [&](std::string_view one) { return keyword(one) == wanted; });
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  [[maybe_unused]] constexpr std::array kinds{
      msgid_as("kind of word", "variant"), msgid_as("kind of word", "setting"),
      msgid_as("kind of word", "value"), msgid_as("kind of word", "key"), msgid_as("kind of word", "level")};
  const Phrase kind = tr_msgid(what, "kind of word");
  // Translators: {kind} is a noun such as "setting". If "unknown" would have to agree with it, say
  // "{word} is not known ({kind})".
  if (known.empty()) throw Error(tr("unknown {kind} {word}", kind, in_quotes(word)));
  const auto distance = [&](std::string_view candidate) -> std::size_t {
    const std::string plain = keyword(candidate);
    // Someone who types the start of a word means that word, however much is left of it.
    if (wanted.size() >= 3 && plain.starts_with(wanted)) return 1;
    return edit_distance(wanted, plain);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  const std::string all = fmt::to_string(fmt::join(known, ", "));
  // A word that is no slip for any of them may be nearest to its opposite.
  if (distance(*nearest) > std::max<std::size_t>(1, wanted.size() / 3))
    throw Error(tr("unknown {kind} {word} (one of: {known})", kind, in_quotes(word), all));
  throw Error(tr("unknown {kind} {word}; did you mean \"{nearest}\"? (one of: {known})", kind,
                 in_quotes(word), Phrase{*nearest}, all));
}

std::uint64_t parse_number(std::string_view text, std::uint64_t lowest, std::uint64_t highest) {
  const std::string digits = trimmed(text);
  const char* const end = digits.data() + digits.size();
  std::uint64_t number = 0;
  const auto parsed = std::from_chars(digits.data(), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end || number < lowest || number > highest) {
    throw Error(
        tr("{text} is not a whole number from {lowest} to {highest}", in_quotes(text), lowest, highest));
  }
  return number;
}

std::string with_commas(std::uint64_t number) { return grouped(number).english(); }

std::string signed_text(int number) { return (number < 0 ? "−" : "") + std::to_string(std::abs(number)); }

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace war
