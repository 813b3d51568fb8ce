// The list of the rounds played. A click goes to one.
#pragma once

#include "app/play/match_view.hpp"
#include "window/look/widgets.hpp"

namespace war {

class LogPanel {
 public:
  [[nodiscard]] std::optional<Command> draw(const Widgets& widgets, const MatchView& match, int last_round,
                                            Box area);

 private:
  int followed_ = -1;  // the round that was last scrolled to
};

}  // namespace war
