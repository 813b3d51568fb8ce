// A table's match, which is rebuilt from its record and its steps. No call takes long: what may is left for
// `play_on` to do in pieces.
#pragma once

#include "net/server/effort.hpp"
#include "net/server/table_record.hpp"
#include "war/computer/thought.hpp"

namespace war {

[[nodiscard]] Step step_for(const Move& move, Seat seat, Timestamp at);

class HostedGame {
 public:
  /// Throws Error.
  HostedGame(const Rules& rules, const TableRecord& record);

  [[nodiscard]] const Match& match() const { return match_; }
  /// With any that are waiting.
  [[nodiscard]] int steps() const { return steps_ + static_cast<int>(waiting_.size()); }
  [[nodiscard]] int moves_by(Seat seat) const { return moves_[seat]; }
  /// As it will be after any steps that are waiting.
  [[nodiscard]] SeatSet handed_over() const;
  /// The people who could move now.
  [[nodiscard]] SeatSet movers() const;
  /// Whether `play_on` has something to do. Meanwhile the match may be at any moment, and is not to be shown.
  [[nodiscard]] bool is_busy() const { return next_ != Next::step || !waiting_.empty(); }

  /// Throws Error, having changed nothing. While it is busy the step waits, and it is `play_on` that throws.
  /// Returns whether there is a new state to show.
  bool take(const Step& step);
  /// Does a piece of what needs nobody, and returns the same.
  bool play_on(Effort& spent);
  /// A computer must be awaited.
  [[nodiscard]] std::unique_ptr<Thought> thought() const;

  /// For a device that has these seats.
  [[nodiscard]] wire::State state_for(SeatSet seats) const;
  /// Only once it is over.
  [[nodiscard]] wire::Ending ending() const;

 private:
  enum class Next {
    step,
    battle,  // which needs nobody
    rush,    // through the battles in which every person is out
    finish   // once the game has been replayed to its last whole round
  };

  bool apply(const Step& step);
  void reseat(Seat seat, bool with_computer);
  bool rush(Effort& spent);
  bool replay_to_finish(Effort& spent);
  /// After each new state.
  void settle();
  [[nodiscard]] Next what_is_next() const;

  Match match_;
  std::optional<DealNumber> seed_;  // none if the deal is no secret
  PerSeat<int> moves_;
  SeatSet handed_over_;
  std::vector<int> stood_in_;
  int steps_ = 0;
  Time now_;
  Next next_ = what_is_next();
  std::vector<Step> waiting_;
};

}  // namespace war
