// The players' pictures and their medals, drawn from plain shapes so that they are sharp at any size.
#pragma once

#include "view/medal.hpp"
#include "view/reactions.hpp"
#include "window/look/painter.hpp"

namespace war {

[[nodiscard]] inline Colour colour_of(Hue hue) { return palette::hues.at(static_cast<std::size_t>(hue)); }

/// The picture, on a disc of its colour.
void draw_emblem(const Painter& painter, Point centre, float radius, Emblem emblem);

/// The same for a table, with a ring of its colour.
void draw_portrait(const Painter& painter, Box box, Emblem emblem, Mood mood = Mood::calm);
/// On the head of whoever is ahead.
void draw_crown(const Painter& painter, Box portrait);

/// A cup, for games won and levels learned.
void draw_cup(const Painter& painter, Point centre, float radius);

/// It is pale until it is earned. Its rim is outside `radius`.
void draw_medal(const Painter& painter, Point centre, float radius, const Medal& medal);

}  // namespace war
