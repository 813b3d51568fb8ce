// What someone called a player or a set of rules: 1 to 40 characters of UTF-8, in any script.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

namespace war {

inline constexpr std::size_t longest_name = 40;

class Name {
 public:
  /// Drops white space at either end. Throws Error if what is left is not a name.
  explicit Name(std::string_view text);

  /// As it was given. It may hold control characters, so show `shown()` to people.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::string shown() const;

  bool operator==(const Name&) const = default;

 private:
  std::string text_;
};

/// As in "Sam 2", cut short if that needs the room.
[[nodiscard]] Name numbered(const Name& name, int number);

std::ostream& operator<<(std::ostream& out, const Name& name);

}  // namespace war
