#include "war/text/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "war/error.hpp"
#include "war/os/code_pages.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// Whether it has bytes beyond ASCII and no UTF-8 among them. Other code pages have those too, but in whole
/// words, where Western text has an accent here and there.
bool is_western(std::string_view bytes) {
  constexpr int most_in_a_row = 3;
  bool any = false;
  for (int in_a_row = 0; !bytes.empty();) {
    const bool no_break_space = bytes.front() == '\xA0';
    const auto point = take_character(bytes);
    in_a_row = point || no_break_space ? 0 : in_a_row + 1;
    if (point.value_or(0) > 0x7F || in_a_row > most_in_a_row) return false;
    any = any || !point;
  }
  return any;
}

/// Neither Windows nor a browser has a call for UTF-32, whose numbers are the characters already.
std::optional<std::string> from_utf32(std::string_view bytes, bool big_endian) {
  std::u32string points(bytes.size() / 4, 0);
  for (std::size_t at = 0; at < 4 * points.size(); ++at)
    points[at / 4] |= char32_t{static_cast<unsigned char>(bytes[at])}
                      << 8 * (big_endian ? 3 - at % 4 : at % 4);
  const std::string text = to_utf8(points);
  return bytes.size() % 4 == 0 && code_points(text) == points ? std::optional{text} : std::nullopt;
}

std::optional<std::string> converted(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf_8) return std::string{bytes};
  if (encoding == Encoding::utf_32le || encoding == Encoding::utf_32be)
    return from_utf32(bytes, encoding == Encoding::utf_32be);
  return os::utf8_from(bytes, encoding);
}

}  // namespace

Encoding parse_encoding(std::string_view word) {
  std::vector<std::string_view> names;
  for (const EncodingInfo& info : all_encodings) {
    if (keyword(word) == keyword(info.name) || keyword(word) == fmt::format("cp{}", info.code_page))
      return static_cast<Encoding>(names.size());
    names.push_back(info.name);
  }
  throw Error(tr("unknown encoding {word}; it can be {names}", in_quotes(word),
                 fmt::to_string(fmt::join(names, ", "))));
}

Encoding encoding_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return Encoding::utf_32le;
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return Encoding::utf_32be;
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf_16le;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf_16be;
  // UTF-8 text has no zero bytes, so one beside the first character means UTF-16 without a mark.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
    return bytes[0] == 0 ? Encoding::utf_16be : Encoding::utf_16le;
  return is_western(bytes) ? Encoding::windows_1252 : Encoding::utf_8;
}

bool lacks_unicode(std::string_view bytes) {
  const Encoding taken = encoding_of(bytes);
  return !is_unicode(taken) || (taken == Encoding::utf_8 && !is_utf8(bytes));
}

std::string decode_text(std::string_view bytes, Encoding encoding) {
  const auto refusal = [&](const Phrase& place) {
    const std::string_view name = encoding == Encoding::utf_8 ? "UTF-8" : info_of(encoding).name;
    return Error(labelled(place, tr("this is not {encoding} text; save the file as UTF-8", Phrase{name})));
  };
  const std::optional<std::string> text = converted(bytes, encoding);
  if (!text) throw refusal("");
  std::u32string points;
  char32_t previous = 0;
  for (std::string_view rest = *text; !rest.empty();) {
    const char32_t point = take_character(rest).value_or(0);
    // Some systems give a control character for a byte that the code page lacks.
    if (point == 0 || (!is_unicode(encoding) && point >= 0x80 && point < 0xA0))
      throw refusal(tr("line {line}", std::ranges::count(points, U'\n') + 1));
    const bool mark = point == U'\uFEFF' && (points.empty() || points.back() == '\n');
    const bool rest_of_line_end = point == '\n' && previous == '\r';
    if (!mark && !rest_of_line_end) points += point == '\r' ? U'\n' : point;
    previous = point;
  }
  return to_utf8(points);
}

std::string decode_text(std::string_view bytes) { return decode_text(bytes, encoding_of(bytes)); }

}  // namespace war
