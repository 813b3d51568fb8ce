// A table's match, which is rebuilt from its record and its steps.
#pragma once

#include "net/server/table_record.hpp"
#include "war/computer/thought.hpp"

namespace war {

[[nodiscard]] Step step_for(const Move& move, Seat seat, Timestamp at);

class HostedGame {
 public:
  /// Throws Error.
  HostedGame(const Rules& rules, const TableRecord& record);

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] int moves_by(Seat seat) const { return moves_[seat]; }
  [[nodiscard]] SeatSet handed_over() const { return handed_over_; }
  /// The people who could move now.
  [[nodiscard]] SeatSet movers() const;

  /// Throws Error, having changed nothing. Call `play_on` after it until that is false.
  void take(const Step& step);
  /// Plays a battle that needs nobody, if one is next. With every person out, it plays them all.
  bool play_on();
  /// For the computer whose turn it is. Null if it is none's.
  [[nodiscard]] std::unique_ptr<Thought> thought() const;

  /// For a device that has these seats.
  [[nodiscard]] wire::State state_for(SeatSet seats) const;
  /// A good many, as everyone saw them end.
  [[nodiscard]] wire::Rounds rounds_from(int first) const;
  /// Only once it is over.
  [[nodiscard]] wire::Ending ending() const;

 private:
  void reseat(Seat seat, bool with_computer);
  void keep_time();

  Match match_;
  std::optional<DealNumber> seed_;  // none if the deal is no secret
  PerSeat<int> moves_;
  SeatSet handed_over_;
  std::vector<int> stood_in_;
  int steps_ = 0;
  Time now_;
};

}  // namespace war
