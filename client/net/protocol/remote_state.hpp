// What one device may know of its table's game at one moment.
#pragma once

#include "net/protocol/messages.hpp"

namespace war {

/// Everyone as the table has them. A person is a guest, unless the computer is playing for them.
[[nodiscard]] std::vector<SeatedPlayer> seated_players_at(const wire::Table& table);

class RemoteState {
 public:
  /// Throws Error if the two do not fit together.
  RemoteState(const Rules& rules, const wire::Table& table, const wire::State& state);

  /// An onlooker's. Its `people` are this device's.
  [[nodiscard]] const SeatState& state() const { return state_; }
  /// For one of this device's seats.
  [[nodiscard]] SeatState state_for(std::optional<Seat> seat) const;
  [[nodiscard]] int moves_by(Seat seat) const { return moves_[seat]; }
  /// The seats, of any device, that could move now.
  [[nodiscard]] SeatSet movers() const;

  /// As it will be once `card` is down, as far as the seat whose turn it is can tell. Throws Error.
  [[nodiscard]] RemoteState after(Card card) const;

 private:
  SeatState state_;
  Pile deck_;
  PerSeat<int> moves_;
  std::vector<View> views_;
  std::optional<Card> pending_;
};

}  // namespace war
