// Who is likely to win from here, judged only by what a watcher could know: who owns which cards.
// Each trial shuffles every seat's unseen cards and plays on with a fresh random stream, so the answer
// is the same whatever order the real piles are in, and cannot give the ending away.
#pragma once

#include <stop_token>

#include "war/play/view.hpp"

namespace war {

struct Chances {
  int trials = 0;
  PerSeat<int> wins;

  bool operator==(const Chances&) const = default;
};

/// Adds one trial. One that is not over in 50,000 more rounds is nobody's win.
void add_trial(Chances& chances, const Referee& referee, const Position& position);

/// For a game with hands: from what `view` knows alone, with every seat playing by habit.
void add_trial(Chances& chances, const View& view);

}  // namespace war
