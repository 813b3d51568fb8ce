// A question, with the pad that it needs and its worked answer. Practice and lessons both ask with it.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

struct Asking {
  const Quiz& quiz;
  const std::string& typed;
  std::span<const SeatedPlayer> seated_players;
  std::optional<Seat> praised;  // who has just been right
  bool own_cards = false;       // a choice is between the pupil's own two cards, and not between seats
};

/// As under the table on a phone, where there is no line to spare.
[[nodiscard]] inline bool is_low_panel() { return ImGui::GetWindowHeight() < em(16); }

/// In what is left of the current window.
void draw_question(const Widgets& widgets, const Asking& asking);
void draw_display(const Widgets& widgets, const Phrase& words, Colour ground);

}  // namespace war
