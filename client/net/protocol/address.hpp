// How a table or a class is found, and how a device shows that it has a place there.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace war {

/// All 64 bits come from the system's random source.
[[nodiscard]] std::uint64_t secret_number();

/// Six consonants, so that it spells no word and has nothing to mistake for a digit.
class TableCode {
 public:
  TableCode() = default;
  /// In any letter case, and with any spaces or hyphens. Throws Error.
  explicit TableCode(std::string_view typed);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  bool operator==(const TableCode&) const = default;

 private:
  std::string text_;
};

[[nodiscard]] TableCode new_table_code();

/// Twelve of the same letters. Nobody lets a pupil in, so it must be too long to guess.
class ClassCode {
 public:
  ClassCode() = default;
  /// As a table's is typed. Throws Error.
  explicit ClassCode(std::string_view typed);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// In three groups, for reading off a board.
  [[nodiscard]] std::string spaced() const;
  [[nodiscard]] bool empty() const { return text_.empty(); }
  bool operator==(const ClassCode&) const = default;

 private:
  std::string text_;
};

[[nodiscard]] ClassCode class_code_from(std::uint64_t bits);

/// 128 secret bits, which a device makes up for each table or class.
class Token {
 public:
  Token() = default;
  /// Throws Error unless it is 32 hexadecimal digits.
  explicit Token(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  bool operator==(const Token&) const = default;

 private:
  std::string text_;
};

[[nodiscard]] Token new_token();

class ServerAddress {
 public:
  /// As a browser has it. With no scheme it is HTTPS, unless it has a port. Any query is dropped. Throws
  /// Error.
  explicit ServerAddress(std::string_view typed);

  [[nodiscard]] bool is_secure() const { return is_secure_; }
  /// With no brackets.
  [[nodiscard]] const std::string& host() const { return host_; }
  [[nodiscard]] std::uint16_t port() const { return port_; }
  /// The host, and the port if that is not the usual one.
  [[nodiscard]] std::string authority() const;
  /// As in "http://127.0.0.1:8052/".
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string link_to(const TableCode& code) const { return text() + "?room=" + code.text(); }
  [[nodiscard]] std::string link_to_class(const ClassCode& code) const {
    return text() + "?class=" + code.text();
  }
  [[nodiscard]] std::string link_to_board(const ClassCode& code) const {
    return text() + "?board=" + code.text();
  }
  /// It has the code, if there is one yet, so that a proxy can route by that.
  [[nodiscard]] std::string socket_path(const TableCode& code) const;

  bool operator==(const ServerAddress&) const = default;

 private:
  bool is_secure_ = false;
  std::string host_;
  std::uint16_t port_ = 0;
  std::string path_;  // it begins and ends with "/"
};

struct TableLink {
  ServerAddress server;
  TableCode code;
};

/// A link, or else a code for the `usual` server. Throws Error.
[[nodiscard]] TableLink parse_table_link(std::string_view typed,
                                         const std::optional<ServerAddress>& usual = {});

struct ClassLink {
  ServerAddress server;
  ClassCode code;
  bool is_board = false;
};

/// The same for a class. Nothing if it is not meant for one.
[[nodiscard]] std::optional<ClassLink> parse_class_link(std::string_view typed,
                                                        const std::optional<ServerAddress>& usual = {});

}  // namespace war
