#include "window/screen_layout.hpp"

#include <cmath>

namespace war {

ScreenLayout lay_out_screen(Point size, float desktop_scale, const Preferences& preferences) {
  // A window manager may ignore the smallest size. Past this, the picture is cut off rather than crushed.
  size = {std::max(size.x, 480.0F), std::max(size.y, 360.0F)};
  const float roominess = std::min(size.x / 800, size.y / 600);
  const float text_size = std::array{1.0F, 1.18F, 1.36F}.at(static_cast<std::size_t>(preferences.text_size));
  // Menus grow with the window, but more slowly than the cards do.
  const float scale = std::min(roominess, std::sqrt(roominess * desktop_scale)) * text_size;

  const float top = std::round(17 * scale) + 2 * std::floor(5 * scale);
  const float bottom = size.y - std::round(64 * scale);
  const float right =
      size.x -
      (preferences.show_log || preferences.practice ? std::round(std::min(236 * scale, size.x * 0.36F)) : 0);
  const float table_roominess = std::min(std::sqrt(right / 800 * roominess), (bottom - top) / 505);
  return {scale,
          table_roominess * text_size,
          {{0, top}, {right, bottom}},
          {{right, top}, {size.x, bottom}},
          {{0, bottom}, size}};
}

}  // namespace war
