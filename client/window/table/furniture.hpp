// What lies on any table, be it a game's or a lesson's.
#pragma once

#include "shown/preferences.hpp"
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

/// The gold frame of a card that wins.
void draw_winners_frame(const Painter& painter, Box card, float unit);
void draw_star_badge(const Painter& painter, Point centre, float unit);

}  // namespace war
