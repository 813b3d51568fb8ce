// JSON, by the library that each system has: JSON for Modern C++, or on the page the browser's own.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace war {

/// A value that has been read. Asking it for what it is not throws Error.
class JsonValue {
 public:
  /// Throws Error unless `text` is JSON.
  explicit JsonValue(std::string_view text);

  /// Nothing for a key that is missing.
  [[nodiscard]] std::optional<JsonValue> find(const char* key) const;
  [[nodiscard]] std::vector<JsonValue> items() const;
  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] int number() const;
  [[nodiscard]] std::string text() const;

 private:
  explicit JsonValue(std::shared_ptr<const void> node) : node_(std::move(node)) {}

  std::shared_ptr<const void> node_;  // of the library's type
};

/// With its quotes. `text` must be UTF-8.
[[nodiscard]] std::string json_string(const std::string& text);

}  // namespace war
