#include <doctest/doctest.h>

#include "support/helpers.hpp"
#include "war/text/encoding.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war::test {

TEST_CASE("a name is up to 40 characters of any script") {
  CHECK(Name{" 小明\u3000"}.text() == "小明");
  CHECK(code_points(Name{to_utf8(std::u32string(40, U'ж'))}.text()).size() == 40);
  for (const std::string& bad :
       {std::string(41, 'x'), std::string{"  "}, std::string{"Zo\xEB"}, std::string{"a\0b", 3}})
    CHECK_THROWS_AS(Name{bad}, Error);
}

TEST_CASE("text stays text in a terminal and a file name") {
  CHECK(printable("\x1b[31mred\n\xC2\x9B\xFF") == "\\x1b[31mred\\x0a\\x9b\uFFFD");
  CHECK(file_stem_for("../Łukasz's $(rm) rules!") == "łukaszs-rm-rules");
  CHECK(file_stem_for("..") == "war");
}

TEST_CASE("numbers are strictly decimal") {
  CHECK(parse_number("010", 0, 99) == 10);
  CHECK(parse_number("18446744073709551615", 0, UINT64_MAX) == UINT64_MAX);
  for (const char* const bad : {"-1", "+1", "", "0x10", "1e3", "1 2", "18446744073709551616"})
    CHECK_THROWS_AS((void)parse_number(bad, 0, UINT64_MAX), Error);
}

TEST_CASE("the system reads each encoding, and what is not in it is refused") {
  using namespace std::string_view_literals;
  for (const EncodingInfo& info : all_encodings) {
    const Encoding encoding = parse_encoding(info.name);
    if (!is_unicode(encoding)) CHECK(decode_text("Ann\r\n", encoding) == "Ann\n");
  }
  CHECK(decode_text("\xA3ukasz", parse_encoding("CP1250")) == "Łukasz");
  CHECK(decode_text("\xC4\xE0\xF8\xE0", Encoding::windows_1251) == "Даша");
  CHECK(decode_text("Zo\x91", Encoding::macintosh) == "Zoë");
  CHECK(decode_text("\xD0\xA1\xC3\xF7", Encoding::gbk) == "小明");
  CHECK(decode_text("\xFE\xFF\xD8\x3D\xDE\x00"sv) == "\U0001F600");
  CHECK(decode_text("\xFF\xFE\0\0\x0F\x5C\0\0"sv) == "小");
  CHECK(decode_text("\0\0\xFE\xFF\0\0\0A"sv) == "A");
  for (const std::string_view bad :
       {"\xFF\xFE\x41"sv, "\xFF\xFE\x3D\xD8"sv, "Zo\x81"sv, "\xFF\xFE\0\0\0\0\x11\0"sv})
    CHECK_THROWS_AS((void)decode_text(bad), Error);
  CHECK(lacks_unicode("\xA3ukasz"));
  CHECK(lacks_unicode("\xC4\xE0\xF8\xE0"));
  CHECK_FALSE(lacks_unicode("Łukasz"));
  CHECK(contains(error_from([] { (void)parse_encoding("polish"); }).what(), "windows-1250"));
}

}  // namespace war::test
