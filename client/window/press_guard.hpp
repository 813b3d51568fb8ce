// The one rule against double presses: a press that follows another within 0.4 seconds, of the same key or
// near the same place, is dropped if it would now mean something else than it would have then.
#pragma once

#include "match/time.hpp"
#include "window/control_tree.hpp"

namespace war {

struct Meaning {
  ControlId control{};
  std::optional<Command> command{};
  int epoch = 0;
  bool on = false;

  bool operator==(const Meaning&) const = default;
};

/// Of a press on that control, or with null on nothing.
[[nodiscard]] Meaning meaning_of(const ControlNode* node);

/// A child goes on tapping for a while after a game has ended, just where the result's buttons now are. Such
/// a run of presses is ignored until it stops or moves.
class DrummingGuard {
 public:
  /// `place` is empty for a key. Returns whether the press counts.
  [[nodiscard]] bool admits(std::optional<Point> place, float reach, bool is_on_result, Time now);
  void forget() { until_ = {}; }

 private:
  std::optional<Point> place_;
  Time until_;
};

class PressGuard {
 public:
  // These return whether the press counts. `now` is when it was made.
  [[nodiscard]] bool admits(Shortcut key, const Meaning& meaning, Time now);
  /// It is the same place within `reach` of the last.
  [[nodiscard]] bool admits(Point place, float reach, const ControlTree& controls, Time now);

  /// The time runs from the end of a press, however long it was held.
  void note_release(Time now);
  /// Presses that were made while the window was busy are only read afterwards.
  void note_busy_until(Time time);
  /// Whoever has typed or scrolled since is not pressing twice.
  void forget() { last_ = {}; }

 private:
  struct KeyPress {
    Shortcut key;
    Meaning meaning;
  };

  struct PointerPress {
    Point place;
    ControlTree controls;  // as they were before it
  };

  void begin(Time now);
  /// Returns false.
  bool drop(Time now);

  std::variant<std::monostate, KeyPress, PointerPress> last_;
  Time began_;
  Time until_;
};

}  // namespace war
