// The game on the table, with the people at it: who has turned, and what they are being asked.
#pragma once

#include "app/play/match_view.hpp"
#include "app/play/sitter.hpp"
#include "war/storage/player_list.hpp"
#include "war/storage/save.hpp"

namespace war {

class Match final : public MatchView {
 public:
  Match(Timeline timeline, std::vector<Player> players, GameId id);

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Game& game() const { return timeline_.game(); }
  [[nodiscard]] GameId id() const { return id_; }
  [[nodiscard]] Save save() const { return {timeline_, players_, id_}; }

  [[nodiscard]] const Rules& rules() const override { return game().rules(); }
  [[nodiscard]] const Start& start() const override { return game().start(); }
  [[nodiscard]] const std::vector<Player>& players() const override { return players_; }
  [[nodiscard]] const Snapshot& shown() const override { return shown_; }
  [[nodiscard]] SeatSet awaited() const override;
  [[nodiscard]] const std::optional<Quiz>& quiz() const override { return quiz_; }
  [[nodiscard]] Moment moment() const override { return game().moment(); }
  [[nodiscard]] Moment furthest() const override { return timeline_.furthest(); }
  [[nodiscard]] const std::deque<RoundSummary>& rounds() const override { return timeline_.rounds(); }
  [[nodiscard]] const std::vector<int>& war_rounds() const override { return timeline_.war_rounds(); }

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
