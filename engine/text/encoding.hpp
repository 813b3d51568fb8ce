// The ways in which a text file's bytes may stand for its letters.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "war/text/phrase.hpp"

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
inline constexpr auto all_encodings =
    std::to_array<EncodingInfo>({{"utf-8", "", 65001},
                                 {"utf-16le", "", 1200},
                                 {"utf-16be", "", 1201},
                                 {"utf-32le", "", 12000},
                                 {"utf-32be", "", 12001},
                                 {"windows-1252", msgid_as("script", "Western European"), 1252},
                                 {"windows-1250", msgid_as("script", "Central European"), 1250},
                                 {"windows-1251", msgid_as("script", "Cyrillic"), 1251},
                                 {"windows-1253", msgid_as("script", "Greek"), 1253},
                                 {"windows-1254", msgid_as("script", "Turkish"), 1254},
                                 {"windows-1255", msgid_as("script", "Hebrew"), 1255},
                                 {"windows-1256", msgid_as("script", "Arabic"), 1256},
                                 {"windows-1257", msgid_as("script", "Baltic"), 1257},
                                 {"windows-1258", msgid_as("script", "Vietnamese"), 1258},
                                 {"windows-874", msgid_as("script", "Thai"), 874},
                                 {"iso-8859-2", msgid_as("script", "Central European"), 28592},
                                 {"iso-8859-15", msgid_as("script", "Western European"), 28605},
                                 {"koi8-u", msgid_as("script", "Cyrillic"), 21866},
                                 {"macintosh", msgid_as("script", "Western European"), 10000},
                                 {"shift_jis", msgid_as("script", "Japanese"), 932},
                                 {"gbk", msgid_as("script", "Simplified Chinese"), 936},
                                 {"big5", msgid_as("script", "Traditional Chinese"), 950},
                                 {"euc-kr", msgid_as("script", "Korean"), 949}});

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
