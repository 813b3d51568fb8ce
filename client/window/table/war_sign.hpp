// "WAR!", which slams down between the tied cards and stays until the war is decided.
#pragma once

#include "window/table/table_frame.hpp"

namespace war {

[[nodiscard]] bool shows_war_sign(const TableFrame& frame);
/// The red light on the felt, under the cards.
void draw_war_light(const TableFrame& frame);
void draw_war_sign(const TableFrame& frame);
/// How far the slam has shaken the table from its place.
[[nodiscard]] Point shake_of(const Leg& leg, float time, float unit);

}  // namespace war
