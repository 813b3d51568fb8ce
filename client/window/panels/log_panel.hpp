// The list of the rounds played. A click goes to one.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

class LogPanel {
 public:
  void draw(const Widgets& widgets, const GameScene& scene, int last_round, Box area);

 private:
  int round_scrolled_to_ = -1;
};

}  // namespace war
