// A line of words above the table, with buttons: whose turn it is at a remote table, or an offer.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

[[nodiscard]] float height_of_status_bar(const Sizing& sizing);
/// It `calls` if the words are something to act on.
void draw_status_bar(const Widgets& widgets, Box area, const Phrase& words, bool calls,
                     std::span<const Control> buttons);

}  // namespace war
