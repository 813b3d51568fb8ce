// Where a system can show the controls to a screen reader.
#pragma once

#include "match/interface.hpp"
#include "view/control.hpp"
#include "window/machine/geometry.hpp"

namespace war {

/// A control or a passage, in words.
struct AccessibleNode {
  std::string id;
  Role role{};
  std::string name;
  std::string value{};
  std::string description{};
  bool enabled = true;
  bool on = false;
  bool focused = false;
  Box box{};
  int number = 0;
  std::pair<int, int> range{};

  bool operator==(const AccessibleNode&) const = default;
};

/// All that can be reached, in reading order.
struct AccessibleNodes {
  enum class Within { table, dialog, menu, list };

  Within within{};
  std::string title{};
  std::string language{};
  std::vector<AccessibleNode> items{};

  bool operator==(const AccessibleNodes&) const = default;
};

class AccessibilityBridge : public Interface {
 public:
  /// Only when they have changed. What a screen reader does comes back as a ControlAsked.
  virtual void show(const AccessibleNodes& nodes) = 0;
};

}  // namespace war
