// The parts of a form that are only to be looked at.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"

namespace war {

void draw_card_sample(const Widgets& widgets, CardTextures& cards, Felt felt);
void draw_picture(const Widgets& widgets, const ProgressBar& bar);
void draw_picture(const Widgets& widgets, const FactGrid& grid);
void draw_picture(const Widgets& widgets, const RankTable& table);
void draw_picture(const Widgets& widgets, const Stars& stars);
void draw_picture(const Widgets& widgets, const Cup& cup);

}  // namespace war
