// A system's own text field, laid over the window's. It is what brings up an on-screen keyboard.
#pragma once

#include <string>

#include "match/interface.hpp"
#include "window/machine/geometry.hpp"

namespace war {

struct FieldPlace {
  Box box;
  std::string label;     // for a screen reader
  bool in_sight = true;  // It is neither covered nor scrolled away.
  bool take_keys = false;
};

/// There is one field at a time.
class TextEntry : public Interface {
 public:
  /// Keeps `value` and the field alike, whichever has changed. Returns whether the field has the keys.
  virtual bool show(const FieldPlace& place, std::string& value) = 0;
  /// Takes the field away unless it was shown since the last call.
  virtual void end_frame() = 0;
};

}  // namespace war
