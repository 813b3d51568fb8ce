// A computer's choice for the seat whose turn it is, worked out in a job if it takes any time.
#pragma once

#include "app/core/background_job.hpp"
#include "match/match.hpp"
#include "war/computer/thought.hpp"

namespace war {

class MoveSearch {
 public:
  explicit MoveSearch(Jobs& jobs) : job_(jobs) {}

  void begin(const Match& match, ComputerLevel level) {
    forget();
    asked_at_ = match.changes();
    const std::shared_ptr<Thought> thought = begin_thought(level, match.game());
    if (rung_of(level) < rung_of(ComputerLevel::hard)) {
      at_once_ = thought->decide();
      return;
    }
    job_.start([thought](const auto& publish) {
      const std::optional<Card> card = thought->think();
      if (card) publish(card);
      return card ? Slice::last : Slice::more;
    });
  }

  void forget() {
    job_.clear();
    asked_at_.reset();
    at_once_.reset();
  }

  /// Empty until it has decided, and once the table has changed.
  [[nodiscard]] std::optional<Card> answer(const Match& match) const {
    if (asked_at_ != match.changes()) return std::nullopt;
    return at_once_ ? at_once_ : *job_.answer();
  }

 private:
  std::optional<int> asked_at_;
  std::optional<Card> at_once_;
  BackgroundJob<std::optional<Card>> job_;
};

}  // namespace war
