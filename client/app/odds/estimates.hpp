// The odds that the window shows, worked out in jobs. Each goes on only while it exists.
#pragma once

#include "app/core/background_job.hpp"
#include "war/odds/chances.hpp"
#include "war/odds/tally.hpp"
#include "war/play/game.hpp"

namespace war {

struct OddsQuestion {
  std::vector<Rules> rules;
  Start start;  // its deal is ignored: deals are played from 1
  std::uint64_t games = 0;
  bool is_steady = false;  // Each answer is given once, when it is whole.

  bool operator==(const OddsQuestion&) const = default;
};

/// Every time that is shown comes from these same deals, so that no two of them disagree.
[[nodiscard]] inline OddsQuestion usual_lengths_of(std::vector<Rules> rules, int seats) {
  return {std::move(rules), Start{DealNumber{}, seats}, 2000, true};
}

/// How games go under each of some rules. Rules with very long games get fewer than were asked for.
class LengthEstimate {
 public:
  explicit LengthEstimate(Jobs& jobs) : job_(jobs) {}

  /// Starts again only if the question has changed, so it can be asked in every frame.
  void ask(const OddsQuestion& question);
  /// As `ask`, but a new question wipes out the old answers at once.
  void ask_afresh(const OddsQuestion& question);
  void cancel() { job_.cancel(); }
  [[nodiscard]] bool running() const { return job_.running(); }
  /// So far, for the question's rules at `index`.
  [[nodiscard]] Tally tally(std::size_t index = 0) const;

 private:
  std::optional<OddsQuestion> question_;
  BackgroundJob<std::vector<Tally>> job_;
};

class ChanceMeter {
 public:
  explicit ChanceMeter(Jobs& jobs) : job_(jobs) {}

  /// Starts again only if the game has moved.
  void watch(const Game& game);
  /// For a game with hands, in which it may use only what is on the screen.
  void watch(const View& view);
  void switch_off();
  /// No trials means no answer yet.
  [[nodiscard]] Chances chances() const { return *job_.answer(); }

 private:
  void start(const std::function<void(Chances&)>& add_one);

  std::variant<std::monostate, Position, View> watched_;
  BackgroundJob<Chances> job_;
};

}  // namespace war
