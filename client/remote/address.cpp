#include "remote/address.hpp"

#include <algorithm>
#include <random>

#include "war/error.hpp"
#include "war/text/lines.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t code_length = 6;
constexpr std::string_view token_digits = "0123456789abcdef";
constexpr std::size_t token_length = 32;
constexpr std::size_t longest_link = 500;

bool is_made_of(std::string_view text, std::string_view signs) {
  return std::ranges::all_of(text, [&](char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           signs.find(byte) != std::string_view::npos;
  });
}

void append_drawn(std::string& text, std::string_view letters, std::size_t count) {
  for (std::uint64_t bits = secret_number(); count > 0; --count, bits /= letters.size())
    text += letters[bits % letters.size()];
}

}  // namespace

std::uint64_t secret_number() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

TableCode::TableCode(std::string_view typed) : text_(in_capitals(trimmed(typed))) {
  std::erase_if(text_, [](char byte) { return byte == ' ' || byte == '-'; });
  if (text_.size() != code_length || text_.find_first_not_of(code_letters) != std::string::npos)
    throw Error(in_quotes(typed) + " is not a table's code, which is six letters with no vowel");
}

TableCode new_table_code() {
  std::string text;
  append_drawn(text, code_letters, code_length);
  return TableCode{text};
}

Token::Token(std::string text) : text_(std::move(text)) {
  if (text_.size() != token_length || text_.find_first_not_of(token_digits) != std::string::npos)
    throw Error("a token is 32 hexadecimal digits");
}

Token new_token() {
  std::string text;
  while (text.size() < token_length) append_drawn(text, token_digits, token_length / 2);
  return Token{text};
}

ServerAddress::ServerAddress(std::string_view typed) {
  const auto refusal = [&] {
    return Error(in_quotes(typed) + " is not a server's address, such as https://war.example/");
  };
  std::string rest = trimmed(typed.substr(0, typed.find_first_of("?#")));
  std::optional<bool> secure;
  if (const std::size_t mark = rest.find("://"); mark != std::string::npos) {
    const std::string scheme = keyword(rest.substr(0, mark));
    if (scheme != "http" && scheme != "https") throw refusal();
    secure = scheme == "https";
    rest.erase(0, mark + 3);
  }
  if (rest.ends_with("/index.html")) rest.erase(rest.rfind('/'));
  if (!rest.ends_with('/')) rest += '/';
  path_ = rest.substr(rest.find('/'));
  host_ = folded(rest.substr(0, rest.find('/')));
  const std::size_t colon = host_.ends_with(']') ? std::string::npos : host_.rfind(':');
  is_secure_ = secure.value_or(colon == std::string::npos);
  port_ = is_secure_ ? 443 : 80;
  if (colon != std::string::npos) {
    port_ = static_cast<std::uint16_t>(
        at_place("the port", [&] { return parse_number(host_.substr(colon + 1), 1, 65'535); }));
    host_.erase(colon);
  }
  const bool is_bracketed = host_.starts_with('[') && host_.ends_with(']');
  if (is_bracketed) host_ = host_.substr(1, host_.size() - 2);
  if (host_.empty() || rest.size() > longest_link || !is_made_of(rest, ".-_~%/:[]") ||
      !is_made_of(host_, is_bracketed ? ":." : ".-_"))
    throw refusal();
}

std::string ServerAddress::authority() const {
  return (host_.find(':') == std::string::npos ? host_ : "[" + host_ + "]") +
         (port_ == (is_secure_ ? 443 : 80) ? "" : ":" + std::to_string(port_));
}

std::string ServerAddress::text() const {
  return (is_secure_ ? "https://" : "http://") + authority() + path_;
}

std::string ServerAddress::socket_path(const TableCode& code) const {
  return path_ + "socket" + (code.empty() ? "" : "?room=" + code.text());
}

TableLink parse_table_link(std::string_view typed, const std::optional<ServerAddress>& usual) {
  if (typed.size() > longest_link) throw Error("that is too long to be a table's link", Fault::too_large);
  if (typed.find_first_of("./:?") == std::string_view::npos) {
    const TableCode code{typed};
    if (!usual) throw Error("a code alone does not say which server the table is on: give the whole link");
    return {*usual, code};
  }
  const ServerAddress server{typed};
  for (const std::string& part : cells_of(typed, "?&#")) {
    if (part.starts_with("room=")) return {server, TableCode{part.substr(part.find('=') + 1)}};
  }
  throw Error("that link names no table: it should end in ?room= and a code");
}

}  // namespace war
