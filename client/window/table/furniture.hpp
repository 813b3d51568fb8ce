// What lies on any table, be it a game's or a lesson's.
#pragma once

#include "view/preferences.hpp"
#include "window/cards/card_textures.hpp"
#include "window/look/mascots.hpp"

namespace war {

/// Lit in the middle and darker towards the edges, as under a lamp.
void draw_felt(const Painter& painter, Box area, Felt felt, float unit);

/// The top card stays put, and the pile thickens beneath it.
void draw_stack(const Painter& painter, CardTextures& backs, Box box, int cards, float unit);
/// Under a stack, to say that it is waiting to be pressed.
void draw_glow(const Painter& painter, Box box, int cards, float unit);
void draw_trunk(const Painter& painter, Box place);

/// Whether a seat's plate has only one line.
[[nodiscard]] inline bool is_slim(Box plate, float unit) { return size_of(plate).y < 34 * unit; }
/// The picture at the left end of a plate. Returns where the words may begin.
float draw_plate_emblem(const Painter& painter, Box plate, Emblem emblem);

/// What a card counts for, on a chip, where its face does not say.
void draw_value(const Painter& painter, Box card, Card face, const Settings& settings, float unit);

/// The gold frame of a card that wins.
void draw_winners_frame(const Painter& painter, Box card, float unit);
void draw_star_badge(const Painter& painter, Point centre, float unit);

}  // namespace war
