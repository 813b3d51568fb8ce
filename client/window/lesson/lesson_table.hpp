// The table of a lesson: piles, trunks, number cards and stars.
#pragma once

#include "app/school/lesson_play.hpp"
#include "window/look/widgets.hpp"
#include "window/table/furniture.hpp"
#include "window/table/row_layout.hpp"

namespace war {

[[nodiscard]] inline TableLayout lay_out_lesson(Box area, float unit, SeatSet table) {
  return lay_out_table(area, unit, table, {.face_up = 2, .won_cards = WonCards::trunk}, Packing::always);
}

/// `share` is how far the cards have come since they were turned, from 0 to 1. Returns the key that a press
/// on a pile or a card stands for.
[[nodiscard]] std::optional<Key> draw_lesson_table(const Widgets& widgets, CardTextures& cards,
                                                   const TableLayout& layout, const LessonPlay& play,
                                                   float share);

}  // namespace war
