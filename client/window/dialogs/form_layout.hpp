// Lays out any form, from top to bottom. It lasts as long as its dialog is on top.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/dialogs/height_below.hpp"
#include "window/look/widgets.hpp"

namespace war {

class FormLayout {
 public:
  /// In the current window. `room` is how far down in it the last control may end.
  void draw(const Widgets& widgets, CardTextures& cards, const Screen& screen, float room);

 private:
  void draw_parts(const Widgets& widgets, Felt felt);
  static void draw_part(const Widgets& widgets, const Words& words);
  void draw_part(const Widgets& widgets, const Controls& controls);
  void draw_part(const Widgets& widgets, const Columns& columns);
  void draw_part(const Widgets& widgets, const Scroller& scroller);

  int frames_ = 0;
  int errors_ = 0;
  std::optional<ControlId> wants_keys_;
  std::pair<std::size_t, std::size_t> followed_;  // The list's size, and its last chosen row.
  int frames_to_follow_ = 0;
  HeightBelow below_list_;
  HeightBelow below_scroller_;
  float scrolled_height_ = 0;  // of all that the scroller held in the last frame

  // These are for the frame being drawn.
  const Form* form_ = nullptr;
  std::size_t place_ = 0;  // of the part
  CardTextures* cards_ = nullptr;
  float room_ = 0;
  float indent_ = 0;
  // These two have an entry for each pair of columns that has been begun.
  std::vector<bool> side_by_side_;
  std::vector<float> outer_indents_;
};

}  // namespace war
