// What lies on any table, be it a game's or a lesson's.
#pragma once

#include "view/preferences.hpp"
#include "window/cards/card_textures.hpp"
#include "window/look/mascots.hpp"
#include "window/table/table_layout.hpp"

namespace war {

/// Woven, and lit in the middle as under a lamp. `gloom` is from 0 to 1, and dims that lamp.
void draw_felt(const Painter& painter, const CardTextures& cards, Box area, Felt felt, float gloom = 0);
/// Under a seat, if the table has them.
void draw_mat(const Painter& painter, const TableLayout& layout, Seat seat);
/// The outline of where a card goes.
void draw_empty_place(const Painter& painter, Box box, float unit);

/// The top card stays put, and the pile thickens beneath it. `glows` says that it is waiting to be pressed.
void draw_stack(const Painter& painter, CardTextures& backs, Box box, int cards, float unit,
                bool glows = false);
void draw_trunk(const Painter& painter, Box place);

/// Who sits at a seat.
struct Plate {
  Emblem emblem;
  Mood mood = Mood::calm;
  Phrase name;
  Phrases notes{""};          // One line in full, and then ever shorter.
  bool note_matters = false;  // It is shown even if it has to share the name's line.
  bool is_awaited = false;
  bool is_ahead = false;
  Phrase remark{};  // It is what they say.
};

void draw_plate(const Painter& painter, const TableLayout& layout, Seat seat, const Plate& plate);
/// A seat's large number.
void draw_count(const Painter& painter, const TableLayout& layout, Seat seat, int count, Hue hue);

/// What a card counts for, on a chip, where its face does not say.
void draw_value(const Painter& painter, Box card, Card face, const Settings& settings, float unit);
void draw_star_badge(const Painter& painter, Point centre, float unit);

}  // namespace war
