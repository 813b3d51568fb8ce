// Reading cards off the screen.
#pragma once

#include "desktop/war_window.hpp"
#include "window/screen_layout.hpp"
#include "window/table/card_places.hpp"

namespace war::test {

[[nodiscard]] TableLayout layout_for(const Snapshot& table, Point size = {800, 600}, float scale = 1);

/// Which of the 53 faces `box` looks most like, as in "QS"; or "XX" for a back.
[[nodiscard]] std::string card_seen(const Screenshot& shot, Box box);

/// Whether every face-up battle card of `table` comes to be where it should.
[[nodiscard]] bool comes_to_show(const WarWindow& window, const Snapshot& table, float scale = 1);

inline void click_on(const WarWindow& window, Box box) {
  window.click(static_cast<int>(centre_of(box).x), static_cast<int>(centre_of(box).y));
}

}  // namespace war::test
