// Sends each input event where it belongs, in order, and loses none but a double press.
//
// A shortcut becomes a command at once, however many have piled up. ImGui sees only one state a frame, so
// what is meant for a menu or a dialog is let through one change at a time, and waits while one opens.
#pragma once

#include "window/gestures.hpp"
#include "window/machine/input_events.hpp"
#include "window/panels/menu_bar.hpp"
#include "window/press_guard.hpp"
#include "window/table/table_pane.hpp"

namespace war {

class InputRouter {
 public:
  InputRouter(Controller& app, Surface& surface, MenuBar& menu_bar, TablePane& table, const ControlTree& tree)
      : app_(app), surface_(surface), menu_bar_(menu_bar), table_(table), tree_(tree) {}

  /// Takes as many events as one frame can bear, and returns what ImGui should see in it.
  [[nodiscard]] FrameInput route(Time now);
  /// Call it with the time at which each step's picture was shown.
  void note_shown(Time time);
  /// A system's own field has been typed in, whose keys never come here.
  void note_typing() { guard_.forget(); }

  /// Of keys, buttons, fingers and screen readers, since the start.
  [[nodiscard]] int presses() const { return presses_; }
  /// Whether ImGui needs more frames to finish with what it has been given.
  [[nodiscard]] bool busy() const { return frames_to_wait_ > 0 || frames_to_draw_ > 0; }

 private:
  void take(const KeyPressed& press);
  void take(const CharacterTyped& typed);
  void take(const MouseMoved& move);
  void take(const ButtonChanged& change);
  void take(const WheelTurned& turn);
  void take(const Touched& touch);
  void take(const Pulled& pull);
  void take(const FilesDropped& drop);
  void take(const ControlAsked& ask);
  void take(const CloseAsked& ask);
  void take(const Exposed& /*exposure*/) {}
  /// With no dialog or menu open.
  void take_at_table(const KeyPressed& press);
  /// For the few keys that are not ImGui's to handle there.
  [[nodiscard]] std::optional<Command> command_in_dialog(const KeyPressed& press) const;
  /// The dialog's usual button, if Enter is to press that and not the control that has the focus. Else null.
  [[nodiscard]] const ControlNode* usual_for(const KeyPressed& press) const;
  [[nodiscard]] Meaning meaning_of_key(const KeyPressed& press) const;
  /// Returns whether the end of a game uses a press up: to bring its result, or because the press is only one
  /// of a run.
  bool is_used_by_ending(Point place, float reach, Time made_at);
  [[nodiscard]] bool shows_result() const { return tree_.with("play-again") != nullptr; }
  void wait(int frames) { frames_to_wait_ = std::max(frames_to_wait_, frames); }
  void wait_if_a_popup_changed();

  Controller& app_;
  Surface& surface_;
  MenuBar& menu_bar_;
  TablePane& table_;
  const ControlTree& tree_;
  Gestures gestures_;
  PressGuard guard_;
  DrummingGuard drumming_;
  Time now_;
  bool has_pressed_ = false;        // ImGui is still handling a press.
  std::set<int> fingers_on_piles_;  // that are down on a pile
  FrameInput input_;
  bool is_focus_clicked_ = false;  // The focus is where the pointer left it, and no key has taken it there.
  bool drop_next_space_ = false;
  int frames_to_wait_ = 0;
  int frames_to_draw_ = 0;
  DialogId dialog_id_ = DialogId::none;
  int popups_ = 0;
  int presses_ = 0;
};

}  // namespace war
