// Lays out any form, from top to bottom. It lasts as long as its dialog is on top.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"

namespace war {

class FormLayout {
 public:
  /// In the current window. `room` is the most height that the window may take.
  void draw(const Widgets& widgets, CardTextures& cards, const Screen& screen, float room);

 private:
  void draw_parts(const Widgets& widgets, Felt felt);
  void draw_part(const Widgets& widgets, const Words& words) const;
  void draw_part(const Widgets& widgets, const Controls& controls);
  void draw_part(const Widgets& widgets, const Columns& columns);
  /// Of what comes after the list, and so is not to be taken by it.
  void measure_below_list();

  int frames_ = 0;
  int errors_ = 0;
  std::optional<ControlId> wants_keys_;
  std::pair<std::size_t, std::size_t> followed_;  // The list's size, and its last chosen row.
  int frames_to_follow_ = 0;
  float last_height_below_list_ = 0;

  // These are for the frame being drawn.
  const Form* form_ = nullptr;
  CardTextures* cards_ = nullptr;
  float room_ = 0;
  float indent_ = 0;
  std::vector<bool> side_by_side_;  // for each pair of columns that has been begun
  std::optional<float> list_end_;
  float below_ = 0;
};

}  // namespace war
