// The ways in which a text file's bytes may stand for its letters.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace war {

enum class Encoding : std::uint8_t {
  utf_8,
  utf_16le,
  utf_16be,
  utf_32le,
  utf_32be,
  windows_1252,
  windows_1250,
  windows_1251,
  windows_1253,
  windows_1254,
  windows_1255,
  windows_1256,
  windows_1257,
  windows_1258,
  windows_874,
  iso_8859_2,
  iso_8859_15,
  koi8_u,
  macintosh,
  shift_jis,
  gbk,
  big5,
  euc_kr,
};

struct EncodingInfo {
  std::string_view name;    // as the web has it
  std::string_view script;  // empty for Unicode, which has them all
  unsigned code_page = 0;   // as Windows has it
};

/// In the order of Encoding.
inline constexpr auto all_encodings = std::to_array<EncodingInfo>({{"utf-8", "", 65001},
                                                                   {"utf-16le", "", 1200},
                                                                   {"utf-16be", "", 1201},
                                                                   {"utf-32le", "", 12000},
                                                                   {"utf-32be", "", 12001},
                                                                   {"windows-1252", "Western European", 1252},
                                                                   {"windows-1250", "Central European", 1250},
                                                                   {"windows-1251", "Cyrillic", 1251},
                                                                   {"windows-1253", "Greek", 1253},
                                                                   {"windows-1254", "Turkish", 1254},
                                                                   {"windows-1255", "Hebrew", 1255},
                                                                   {"windows-1256", "Arabic", 1256},
                                                                   {"windows-1257", "Baltic", 1257},
                                                                   {"windows-1258", "Vietnamese", 1258},
                                                                   {"windows-874", "Thai", 874},
                                                                   {"iso-8859-2", "Central European", 28592},
                                                                   {"iso-8859-15", "Western European", 28605},
                                                                   {"koi8-u", "Cyrillic", 21866},
                                                                   {"macintosh", "Western European", 10000},
                                                                   {"shift_jis", "Japanese", 932},
                                                                   {"gbk", "Simplified Chinese", 936},
                                                                   {"big5", "Traditional Chinese", 950},
                                                                   {"euc-kr", "Korean", 949}});

[[nodiscard]] constexpr const EncodingInfo& info_of(Encoding encoding) {
  return all_encodings.at(static_cast<std::size_t>(encoding));
}
[[nodiscard]] constexpr bool is_unicode(Encoding encoding) { return info_of(encoding).script.empty(); }
/// By its name, or its code page as in "cp1250". Throws an Error that lists the names.
[[nodiscard]] Encoding parse_encoding(std::string_view word);

/// What a file is taken for when nobody says. For one that looks like some other code page it is UTF-8, which
/// will fail.
[[nodiscard]] Encoding encoding_of(std::string_view bytes);
/// Whether it is in some code page, and so cannot itself say which.
[[nodiscard]] bool lacks_unicode(std::string_view bytes);
/// As UTF-8 with "\n" line ends. Throws Error if the bytes are not text in that encoding.
[[nodiscard]] std::string decode_text(std::string_view bytes, Encoding encoding);

}  // namespace war
