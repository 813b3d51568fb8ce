// Makes one finger do what ImGui expects of a mouse. Nothing is pressed until it is known what the finger
// means: lifted where it landed it is a click, moved sideways a drag, and moved up or down it scrolls.
#pragma once

#include "window/machine/input_events.hpp"

namespace war {

class Gestures {
 public:
  /// A finger may wander by `slack` and still be a tap. While one is down, others are ignored.
  /// One that lands `on_card` drags it, whichever way it goes.
  [[nodiscard]] InputEvents take(const Touched& touch, float slack, bool on_card = false);

 private:
  enum class Meaning { unknown, drag, scroll };

  [[nodiscard]] InputEvents follow(Point to, float slack);

  std::optional<int> finger_;
  Meaning meaning_ = Meaning::unknown;
  bool on_card_ = false;
  Point landed_;
  Point last_;
};

}  // namespace war
