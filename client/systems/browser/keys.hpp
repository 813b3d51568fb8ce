#pragma once

#include <string>

#include "window/machine/input_events.hpp"

namespace war {

/// As a KeyboardEvent has it.
struct PageKey {
  std::string key;   // what it types, or its name
  std::string code;  // its place on a US keyboard
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
  bool repeat = false;
  bool on_control = false;  // One of the screen reader's elements has the focus.
  double age = 0;           // In milliseconds.
};

[[nodiscard]] KeyPressed translate_key(const PageKey& pressed);

}  // namespace war
