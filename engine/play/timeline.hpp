// A game that can be looked back on. Going back loses nothing, unless another card is then laid:
// the timeline keeps a copy of the game every so often and replays from the nearest.
#pragma once

#include <deque>

#include "war/play/game.hpp"

namespace war {

/// A timeline, and so a save, holds no more rounds than this.
inline constexpr int most_kept_rounds = 5'000'000;
inline constexpr std::size_t most_kept_moves = 1'000'000;

/// A finished round, small enough to keep millions of.
struct RoundSummary {
  struct Showing {
    std::array<Card, most_face_up> cards{};
    std::uint8_t count = 0;
  };

  PerSeat<std::uint8_t> owned;
  PerSeat<Showing> opening;  // what each seat turned up first
  Phase phase = Phase::dealt;
  std::optional<Seat> taker;
  std::uint8_t taken = 0;
  std::uint8_t ties = 0;
  PerSeat<Showing> closing{};  // in a war, what those who fought its last battle turned up then
};

/// Of the round that has just ended. It uses no card that was laid face down.
[[nodiscard]] RoundSummary summary_of(const Position& position, const Settings& settings);

class Timeline {
 public:
  /// `last_round` is as for Game::finish_after.
  Timeline(Rules rules, Start start, std::optional<int> last_round = {});

  /// The game at the moment being looked at.
  [[nodiscard]] const Game& game() const { return game_; }
  /// The latest moment that has been played.
  [[nodiscard]] Moment furthest() const { return furthest_; }
  [[nodiscard]] bool looking_back() const { return game_.moment() < furthest_; }
  /// Whether the end has been reached, even if an earlier moment is being looked at.
  [[nodiscard]] bool finished() const { return finished_; }
  /// Of that end.
  [[nodiscard]] std::optional<Seat> winner() const { return finished_ ? winner_ : std::nullopt; }
  /// Whether it can go on with no new move.
  [[nodiscard]] bool can_advance() const;
  /// Whether it has come to the most rounds or moves that it may keep.
  [[nodiscard]] bool full() const {
    return keeps_history_ &&
           (game_.moment().rounds >= most_kept_rounds || game_.moves().size() >= most_kept_moves);
  }
  /// All the way to `furthest`.
  [[nodiscard]] const Moves& moves() const { return moves_; }

  /// One entry for the deal, then one for each finished round.
  [[nodiscard]] const std::deque<RoundSummary>& rounds() const { return rounds_; }
  /// The rounds that were wars, in order.
  [[nodiscard]] const std::vector<int>& war_rounds() const { return war_rounds_; }

  /// One battle on, or with hands one card, if it can.
  void advance();
  /// Throws what Game::lay does. Returns whether it began a new line, and so forgot what had come after
  /// and any last round.
  bool lay(Card card);
  /// Ends the game after the last whole round played, with the most cards winning. The cards of a round that
  /// is under way go back. It does nothing to a game that has ended, or before the first round has.
  void finish_now();

  /// Goes no further than has been played.
  void go_to(Moment moment);

  /// For a long game that is not looked back on. From now on `rounds` and `war_rounds` gain nothing and it is
  /// never full, though a save still has its limits. Going back replays from the deal.
  void keep_no_history();

 private:
  [[nodiscard]] int rounds_per_bookmark() const;
  [[nodiscard]] std::size_t bookmark_for(Moment moment) const;
  [[nodiscard]] Game at_the_deal() const;
  void step();
  void begin_new_line(Card card);
  void forget_after(Moment moment, std::size_t moves);
  void note_progress();
  void note_round();

  Game game_;
  Moves moves_;
  Moment furthest_;
  bool keeps_history_ = true;
  bool finished_ = false;
  std::optional<Seat> winner_;
  std::deque<Game> bookmarks_;
  std::deque<RoundSummary> rounds_;
  std::vector<int> war_rounds_;
};

}  // namespace war
