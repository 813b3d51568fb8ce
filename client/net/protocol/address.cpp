#include "net/protocol/address.hpp"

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
constexpr std::size_t class_code_length = 12;
constexpr std::string_view token_digits = "0123456789abcdef";
constexpr std::size_t token_length = 32;
constexpr std::size_t longest_link = 500;

bool is_made_of(std::string_view text, std::string_view signs) {
  return std::ranges::all_of(text, [&](char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           signs.find(byte) != std::string_view::npos;
  });
}

std::string spelled(std::uint64_t bits, std::string_view letters, std::size_t count) {
  std::string text;
  for (; count > 0; --count, bits /= letters.size()) text += letters[bits % letters.size()];
  return text;
}

std::string letters_typed(std::string_view typed) {
  std::string text = in_capitals(trimmed(typed));
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '-'; });
  return text;
}

bool is_code(const std::string& text, std::size_t length) {
  return text.size() == length && text.find_first_not_of(code_letters) == std::string::npos;
}

bool is_bare(std::string_view typed) {
  if (typed.size() > longest_link) throw Error(tr("that is too long to be a link"), Fault::too_large);
  return typed.find_first_of("./:?") == std::string_view::npos;
}

ServerAddress server_for_code(const std::optional<ServerAddress>& usual) {
  if (!usual) throw Error(tr("a code alone does not say which server it is for: give the whole link"));
  return *usual;
}

std::optional<std::string> value_in(std::string_view link, const std::string& key) {
  for (const std::string& part : cells_of(link, "?&#")) {
    if (part.starts_with(key + "=")) return part.substr(key.size() + 1);
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t secret_number() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

TableCode::TableCode(std::string_view typed) : text_(letters_typed(typed)) {
  if (!is_code(text_, code_length))
    throw Error(tr("{typed} is not a table's code, which is six letters with no vowel", in_quotes(typed)));
}

TableCode new_table_code() { return TableCode{spelled(secret_number(), code_letters, code_length)}; }

ClassCode::ClassCode(std::string_view typed) : text_(letters_typed(typed)) {
  if (!is_code(text_, class_code_length))
    throw Error(tr("{typed} is not a class's code, which is twelve letters with no vowel", in_quotes(typed)));
}

std::string ClassCode::spaced() const {
  return empty() ? "" : text_.substr(0, 4) + " " + text_.substr(4, 4) + " " + text_.substr(8);
}

ClassCode class_code_from(std::uint64_t bits) {
  return ClassCode{spelled(bits, code_letters, class_code_length)};
}

Token::Token(std::string text) : text_(std::move(text)) {
  if (text_.size() != token_length || text_.find_first_not_of(token_digits) != std::string::npos)
    throw Error(tr("a token is 32 hexadecimal digits"));
}

Token new_token() {
  std::string text;
  while (text.size() < token_length) text += spelled(secret_number(), token_digits, token_length / 2);
  return Token{text};
}

ServerAddress::ServerAddress(std::string_view typed) {
  const auto refusal = [&] {
    return Error(tr("{typed} is not a server's address, such as https://war.example/", in_quotes(typed)));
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
        at_place(tr("the port"), [&] { return parse_number(host_.substr(colon + 1), 1, 65'535); }));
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
  if (is_bare(typed)) {
    const TableCode code{typed};
    return {server_for_code(usual), code};
  }
  const ServerAddress server{typed};
  if (const auto code = value_in(typed, "room")) return {server, TableCode{*code}};
  throw Error(tr("that link names no table or class: it should end in ?room= or ?class= and a code"));
}

std::optional<ClassLink> parse_class_link(std::string_view typed, const std::optional<ServerAddress>& usual) {
  if (is_bare(typed)) {
    // One that is mistyped is taken for the kind that it is nearer to.
    if (2 * letters_typed(typed).size() < code_length + class_code_length) return std::nullopt;
    const ClassCode code{typed};
    return ClassLink{server_for_code(usual), code};
  }
  const auto board = value_in(typed, "board");
  const auto code = board ? board : value_in(typed, "class");
  if (!code) return std::nullopt;
  return ClassLink{ServerAddress{typed}, ClassCode{*code}, board.has_value()};
}

}  // namespace war
