// Measures what comes below a part that scrolls, so that in the next frame the part can take all the rest.
#pragma once

#include <imgui.h>

#include <cmath>

namespace war {

class HeightBelow {
 public:
  /// For a part that begins at the cursor, in a dialog that may reach down to `room`.
  [[nodiscard]] float room_left(float room) const {
    return std::floor(room - ImGui::GetCursorPosY() - last_);
  }

  /// At the end of the part.
  void begin() {
    sum_ = 0;
    state_ = State::paused;
    resume();
  }
  /// At the end of a column, since the next is beside the part and not below it.
  void pause() {
    if (state_ != State::measuring) return;
    sum_ += ImGui::GetCursorScreenPos().y - from_;
    state_ = State::paused;
  }
  void resume() {
    if (state_ != State::paused) return;
    from_ = ImGui::GetCursorScreenPos().y;
    state_ = State::measuring;
  }
  /// At the end of the dialog.
  void finish() {
    pause();
    last_ = sum_;
    state_ = State::idle;
  }

 private:
  enum class State { idle, measuring, paused };

  State state_ = State::idle;
  float from_ = 0;
  float sum_ = 0;
  float last_ = 0;
};

}  // namespace war
