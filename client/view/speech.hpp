// What is said aloud, by a voice or a screen reader, for someone who cannot see or cannot read the table.
#pragma once

#include "view/scenes.hpp"

namespace war {

/// For a child who cannot read the buttons.
[[nodiscard]] Phrase cue_to_go_on();

/// It names the button.
[[nodiscard]] Phrase cue_to_press(const Phrase& button);

/// The cards on show, the outcome and any question.
[[nodiscard]] Phrase spoken(const GameScene& scene);
[[nodiscard]] Phrase spoken(const LessonScene& scene);

// The same, with how everyone stands, for when it is asked for.
[[nodiscard]] Phrase recap_of(const GameScene& scene);
[[nodiscard]] Phrase recap_of(const LessonScene& scene);

}  // namespace war
