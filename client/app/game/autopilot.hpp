// Play that goes on without a press: autoplay, and the rush to the next war or the end.
#pragma once

#include "match/match.hpp"
#include "view/beats.hpp"

namespace war {

/// The rounds after which a rush gives up.
[[nodiscard]] inline int patience_for(const Match& match) {
  return match.has_hands() ? 2000 : default_max_rounds;
}

class Autopilot {
 public:
  enum class Mode { off, autoplay, to_war, to_end };

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] bool rushing() const { return mode_ == Mode::to_war || mode_ == Mode::to_end; }

  /// Autoplay's first battle comes at `first_battle`; a rush starts at the next tick.
  void engage(Mode mode, const Match& match, Time first_battle = {});
  void stop() { mode_ = Mode::off; }

  /// Plays what is due. A rush goes a slice at a time, so that a long game cannot freeze the window.
  /// Returns whether it gave up on a game that would not end.
  bool tick(Match& match, Speed speed, Time now);
  [[nodiscard]] Time next_due(const Match& match, Speed speed) const;

 private:
  bool rush(Match& match);

  Mode mode_ = Mode::off;
  Time first_battle_;
  std::optional<Time> last_battle_;
  Moment engaged_at_;
};

}  // namespace war
