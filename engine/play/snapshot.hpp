// What someone at the table can see, frozen. It is all that drawing gets, and it keeps the secrets:
// no pile's order, and no face-down card until it has been won and turned over.
#pragma once

#include <optional>
#include <vector>

#include "war/play/position.hpp"

namespace war {

struct LaidCard {
  std::optional<Card> face;
  bool staked = false;  // it was laid face down

  bool operator==(const LaidCard&) const = default;
};

struct SeatView {
  int pile = 0;
  int won = 0;  // in the side pile or trunk
  int wars_won = 0;
  /// This round's cards, or between rounds the last round's, which `pile`, `won` or the pot already count.
  std::vector<LaidCard> laid;
  std::vector<Card> showing;  // the last of `laid`: the face-up cards that make its score
  std::optional<Score> score;
  bool fighting = false;  // still in the round
  bool out = false;       // has nothing left to play

  bool operator==(const SeatView&) const = default;
};

class Snapshot {
 public:
  Snapshot(const Position& position, const Settings& settings, const Result& result);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] SeatSet table() const { return table_; }
  [[nodiscard]] const SeatView& seat(Seat seat) const { return seats_[seat]; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// The round whose cards are on show, from 1; 0 after the deal.
  [[nodiscard]] int round() const { return result_.rounds + (is_mid_round(phase_) ? 1 : 0); }
  [[nodiscard]] int ties() const { return ties_; }
  /// When a battle has just tied, those whose scores did so. Under some rules others fight the war too.
  [[nodiscard]] SeatSet tied() const;
  /// In a war, how many cards each fighter lays face down.
  [[nodiscard]] int stake() const { return stake_; }
  /// Cards left on the table by rounds that had no winner.
  [[nodiscard]] int pot() const { return pot_; }
  [[nodiscard]] std::optional<Seat> taker() const { return taker_; }
  [[nodiscard]] int taken() const { return taken_; }
  [[nodiscard]] const Result& result() const { return result_; }

  bool operator==(const Snapshot&) const = default;

 private:
  Settings settings_;
  SeatSet table_;
  PerSeat<SeatView> seats_;
  Phase phase_;
  int ties_;
  int stake_;
  int pot_;
  std::optional<Seat> taker_;
  int taken_;
  Result result_;
};

}  // namespace war
