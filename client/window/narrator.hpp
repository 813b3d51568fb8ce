// Tells what is happening to whoever cannot see or read it: through a screen reader, and with Read aloud
// through the system's voice.
#pragma once

#include <deque>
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
  /// After a frame has been shown. Unless it `is_settled`, the table's own words wait. `presses`
  /// counts all that people here have made.
  void tell(const Screen& screen, const ControlTree& tree, bool is_settled, int presses, Time now);
  /// When `listen` is next due.
  [[nodiscard]] Time next_step() const;

 private:
  /// What has changed, or has been asked for.
  struct News {
    Phrase scene{};
    Phrase selection{};
    Phrase notice{};
    Phrase next_step{};
    Phrase own_result{};
    bool is_asked_for = false;
  };

  [[nodiscard]] News take_news(const Screen& screen, bool is_settled);
  /// The one that is on show, the first time only.
  [[nodiscard]] Phrase take_notice(const Screen& screen);
  /// Of one that has opened or has an error. One that has opened adds its next step to the `news`.
  [[nodiscard]] Phrase take_dialog(const Screen& screen, News& news);
  /// Of the control that has taken the keys, where no screen reader tells of it.
  [[nodiscard]] Phrase take_focus(const Screen& screen, const ControlTree& tree);
  /// Now, or when the voice has finished.
  void read_out(const Phrase& words, const Screen& screen, Time now);
  void say(const std::string& words, Time now);

  Controller& app_;
  Machine machine_;
  AccessibleNodes nodes_;
  // Each of these four is as it was last told.
  std::string spoken_;
  std::string selection_;
  std::string next_step_;
  std::string own_result_;
  std::deque<std::string> waiting_;
  std::pair<int, int> cause_;        // the count of presses, and the game
  bool may_interrupt_ = false;       // One of those has changed since the last words.
  bool follows_own_result_ = false;  // The last words were for one child, during the turn of another.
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
