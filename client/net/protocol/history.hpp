// The rounds of a game at another's table, as everyone saw them end.
#pragma once

#include "net/protocol/snapshot_message.hpp"
#include "war/play/timeline.hpp"

namespace war {

class History {
 public:
  /// It passes over any but the next. Throws Error.
  void add(const wire::SnapshotMessage& round, const Settings& settings, int seats) {
    if (round.rounds != size() || is_mid_round(round.phase)) return;
    tables_.push_back(wire::snapshot_in(round, settings, seats));
    summaries_.push_back(summary_of(wire::position_in(round, seats), settings));
    if (round.ties > 0) wars_.push_back(round.rounds);
  }

  /// The deal is round 0, and counts as one.
  [[nodiscard]] int size() const { return static_cast<int>(tables_.size()); }
  [[nodiscard]] const Snapshot& after(int round) const { return tables_.at(round); }
  // As a Timeline's.
  [[nodiscard]] const std::deque<RoundSummary>& rounds() const { return summaries_; }
  [[nodiscard]] const std::vector<int>& war_rounds() const { return wars_; }

 private:
  std::vector<Snapshot> tables_;
  std::deque<RoundSummary> summaries_;
  std::vector<int> wars_;
};

}  // namespace war
