// What one seat knows: its hand, its own face-down cards, and all that the table sees.
// The other cards are wiped out as it is made, so whoever has only a View cannot cheat.
#pragma once

#include "war/play/referee.hpp"
#include "war/play/snapshot.hpp"

namespace war {

class View {
 public:
  /// With no `seat`, it is an onlooker's.
  View(const Referee& referee, const Position& position, std::optional<Seat> seat);
  /// `deck` is every card of the game. What the seat cannot see in `position` may be any card at all.
  View(Rules rules, const Pile& deck, const Position& position, std::optional<Seat> seat);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::optional<Seat> seat() const { return seat_; }
  [[nodiscard]] std::optional<Turn> turn() const { return turn_in(known_, rules_.settings()); }
  [[nodiscard]] Snapshot table() const;
  /// From the top.
  [[nodiscard]] std::span<const Card> hand() const;
  /// What `other` has laid in this round; empty for a card that this seat has not seen.
  [[nodiscard]] std::vector<std::optional<Card>> laid_by(Seat other) const;
  /// The seats whose cards are the ones to beat, among those that have laid in this battle.
  [[nodiscard]] SeatSet ahead() const;

  // These are sorted.
  /// In trunks and side piles, and to be seen on the table.
  [[nodiscard]] Pile played() const;
  /// Any of them may be in a hand or a pile, or have been put away at the deal.
  [[nodiscard]] const Pile& unseen() const { return unseen_; }

  /// With the same blank card in every hidden place.
  [[nodiscard]] const Position& known() const { return known_; }
  /// One of the positions that this could be a view of.
  [[nodiscard]] Position imagine(RandomStream& random) const;

  bool operator==(const View&) const = default;

 private:
  Rules rules_;
  std::optional<Seat> seat_;
  Position known_;
  Pile unseen_;
};

/// The cards of those who have laid all of theirs in this battle, and can still win it.
[[nodiscard]] Showdown showdown_so_far(const Position& position, const Rules& rules);

}  // namespace war
