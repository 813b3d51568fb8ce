// The game on the table, with the people at it: who has turned, and what they are being asked.
#pragma once

#include "app/play/quiz.hpp"
#include "app/play/sitter.hpp"
#include "war/storage/player_list.hpp"
#include "war/storage/save.hpp"

namespace war {

class Match {
 public:
  Match(Timeline timeline, std::vector<Player> players, GameId id);

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Game& game() const { return timeline_.game(); }
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  [[nodiscard]] const Player& player(Seat seat) const { return players_[index_of(seat)]; }
  [[nodiscard]] GameId id() const { return id_; }
  [[nodiscard]] Save save() const { return {timeline_, players_, id_}; }

  /// The table, with any cards that have been turned for a battle not yet decided.
  [[nodiscard]] const Snapshot& shown() const { return shown_; }
  [[nodiscard]] SeatSet people() const;
  /// The people whom the next battle is waiting for.
  [[nodiscard]] SeatSet awaited() const;
  /// The last battle's quiz stays until the next, so that its praise can be read.
  [[nodiscard]] const std::optional<Quiz>& quiz() const { return quiz_; }
  [[nodiscard]] bool asking() const { return quiz_ && quiz_->asking(); }

  /// Turns the cards of `seats`. Once all have, the battle is decided, or with `practice` first asked about.
  void turn(SeatSet seats, bool practice, Time now);
  std::optional<FirstAnswer> type(Key key, Time now);

  // These ask no questions, and drop any that are open.
  /// Plays battles until `enough` says so after one, or none is left. Returns whether it said so.
  template <class Enough>
  bool play_until(Enough enough) {
    bool said = false;
    while (!said && timeline_.can_advance()) {
      timeline_.advance();
      said = enough(game());
    }
    reset_table();
    return said;
  }
  void go_to(Moment moment);

  /// Takes up any change of name.
  void rename_from(const PlayerList& list);

 private:
  void decide();
  void reset_table();

  Timeline timeline_;
  std::vector<Player> players_;
  GameId id_;
  PerSeat<std::unique_ptr<Sitter>> sitters_;
  Snapshot shown_;
  std::optional<Quiz> quiz_;
};

}  // namespace war
