// All that one frame of the table is drawn from.
#pragma once

#include "window/look/widgets.hpp"
#include "window/table/instant.hpp"

namespace war {

struct TableFrame {
  const Widgets& widgets;
  Painter painter;
  CardTextures& cards;
  const TableLayout& layout;
  const GameScene& scene;
  /// Its table is the one on show, which in a war may be some battles behind the scene's.
  const Leg& leg;
  float time = 0;  // within the leg
  const Instant& instant;
};

/// Whether the cards have been seen, so that their outcome may be shown in other ways.
[[nodiscard]] inline bool is_told(const TableFrame& frame) { return frame.time >= frame.leg.told; }

}  // namespace war
