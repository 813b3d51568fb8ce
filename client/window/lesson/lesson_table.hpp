// The table of a lesson: piles, trunks, number cards and stars.
#pragma once

#include "window/look/widgets.hpp"
#include "window/table/card_places.hpp"
#include "window/table/furniture.hpp"

namespace war {

[[nodiscard]] inline TableLayout lay_out_lesson(Box area, float unit, SeatSet table) {
  return lay_out_table(area, unit, table, {.face_up = 2, .won_cards = WonCards::trunk});
}

/// `share` is how far the cards have come since they were turned, from 0 to 1.
void draw_lesson_table(const Widgets& widgets, CardTextures& cards, const TableLayout& layout,
                       const LessonScene& scene, float share);

}  // namespace war
