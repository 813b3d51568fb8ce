// The computers' turns in a game with hands, at a pace that can be followed.
#pragma once

#include "app/core/background_job.hpp"
#include "match/match.hpp"
#include "view/speed.hpp"
#include "war/computer/thought.hpp"

namespace war {

/// A computer's choice for the seat whose turn it is, worked out in a job if it takes any time.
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

class ComputerPlay {
 public:
  explicit ComputerPlay(Jobs& jobs) : search_(jobs) {}

  /// For another match.
  void reset();
  /// The next card comes as soon as it is chosen.
  void hurry() { hurried_ = true; }
  [[nodiscard]] bool hurried() const { return hurried_; }

  /// A voice is still telling of the last card.
  void hold_until(Time time) { held_until_ = time; }

  /// Lays what is due. In a `rush` there is no pause, but for a war.
  void tick(Match& match, Speed speed, bool rush, Time now);
  /// Never, while a job is still thinking: its end brings a tick.
  [[nodiscard]] Time next_due(const Match& match, bool rush) const;

 private:
  [[nodiscard]] std::optional<Card> card_for(const Match& match) const;

  MoveSearch search_;
  std::optional<int> changes_at_turn_start_;
  Time due_;
  Time held_until_;
  bool hurried_ = false;
};

}  // namespace war
