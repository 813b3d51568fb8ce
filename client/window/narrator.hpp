// Tells what is happening to whoever cannot see or read it: through a screen reader, and with Read aloud
// through the system's voice.
#pragma once

#include <set>

#include "view/controller.hpp"
#include "window/control_tree.hpp"
#include "window/machine/machine.hpp"

namespace war {

class Narrator {
 public:
  Narrator(Controller& app, const Machine& machine) : app_(app), machine_(machine) {}

  /// Before any input is taken: tells the app for how long the voice has been speaking.
  void listen(Time now);
  /// After a frame has been shown. Unless it `is_settled`, the table's own words wait.
  void tell(const Screen& screen, const ControlTree& tree, bool is_settled, Time now);
  /// When `listen` is next due.
  [[nodiscard]] Time next_step() const;

 private:
  /// Of the table or the lesson, if it has changed or has been asked for.
  [[nodiscard]] Phrase take_announcement(const Screen& screen, bool is_settled);
  /// The one that is on show, the first time only.
  [[nodiscard]] Phrase take_notice(const Screen& screen);
  /// Of a dialog that has opened or has an error, and of the control that has the keys.
  [[nodiscard]] Phrase take_place(const Screen& screen, const ControlTree& tree);
  void say(const Phrase& words, const Language& language, Time now);

  Controller& app_;
  Machine machine_;
  AccessibleNodes nodes_;
  std::string spoken_;
  std::optional<Notice> notice_;
  int recaps_ = 0;
  bool was_reading_ = false;
  std::pair<int, int> dialog_;  // its serial, and its count of errors
  std::pair<ControlId, std::string> focus_;
  std::optional<Time> heard_until_;  // while the voice is speaking
  Time give_up_at_;
  std::string_view last_spoken_language_;  // of what was last said
  std::set<std::string_view> voiceless_languages_;
};

}  // namespace war
