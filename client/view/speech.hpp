// What is said aloud, by a voice or a screen reader, for someone who cannot see or cannot read the table.
#pragma once

#include "view/scenes.hpp"

namespace war {

/// It names the button.
[[nodiscard]] Phrase cue_to_press(const Phrase& button);

/// The cards on show, the outcome and any question.
[[nodiscard]] Phrase spoken(const GameScene& scene);
[[nodiscard]] Phrase spoken(const LessonScene& scene);

/// The card that is selected, or the hint about it.
[[nodiscard]] Phrase spoken_selection(const GameScene& scene);
// Of the answer that has just been given.
[[nodiscard]] Phrase spoken_verdict(const SeatState& state);
[[nodiscard]] Phrase spoken_verdict(const LessonScene& scene);

// What to do now. It names a key or a control.
[[nodiscard]] Phrase next_step_in(const GameScene& scene);
[[nodiscard]] Phrase next_step_in(const LessonScene& scene);

// The same as `spoken`, with how everyone stands, for when it is asked for.
[[nodiscard]] Phrase recap_of(const GameScene& scene);
[[nodiscard]] Phrase recap_of(const LessonScene& scene);

}  // namespace war
