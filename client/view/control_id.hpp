// Names a control on the screen, whatever its words and its place, as in "deal" or "length/2".
#pragma once

#include <cstdint>
#include <string>

namespace war {

class ControlId {
 public:
  ControlId() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): ids are written where the controls are.
  ControlId(const char* text) : text_(text) {}
  explicit ControlId(std::string_view text) : text_(text) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  /// One of several that belong together.
  [[nodiscard]] ControlId operator/(std::string_view part) const {
    return ControlId{text_ + "/" + std::string{part}};
  }
  [[nodiscard]] ControlId operator/(std::uint64_t number) const { return *this / std::to_string(number); }

  bool operator==(const ControlId&) const = default;
  bool operator<(const ControlId& other) const { return text_ < other.text_; }

 private:
  std::string text_;
};

}  // namespace war
