// A question, with the pad that it needs and its worked answer. Practice and lessons both ask with it.
#pragma once

#include "app/play/quiz.hpp"
#include "war/play/emblem.hpp"
#include "window/look/widgets.hpp"

namespace war {

struct Asked {
  std::string name;
  Emblem emblem;
  /// Whose cards a choice is between. Without it they are the pupil's own.
  std::function<std::pair<std::string, Emblem>(Seat)> owner_of{};
};

/// As under the table on a phone, where there is no line to spare.
[[nodiscard]] inline bool is_low_panel() { return ImGui::GetWindowHeight() < em(16); }

/// In what is left of the current window. Returns the key that was pressed on it.
[[nodiscard]] std::optional<Key> draw_question(const Widgets& widgets, const Quiz& quiz, const Asked& asked);

void draw_display(const Widgets& widgets, std::string_view words, Colour ground);

}  // namespace war
