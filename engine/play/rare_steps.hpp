// The steps that few battles take, most of them for a seat that has too few cards. They are kept out of line
// so that the usual steps stay small and quick.
#pragma once

#include "war/play/referee.hpp"

namespace war {

/// A seat that must lay from an empty pile shuffles its side pile.
[[gnu::noinline]] void refill(Position& position, Seat seat, Events* events);

/// If a fighter is short of cards under a rule that lets nobody lay any, deals again or draws the game, and
/// returns true.
[[gnu::noinline]] bool call_off_war(const Referee& referee, Position& position, Events* events);

/// Once all have laid, leaves as fighters those who can still win the round.
[[gnu::noinline]] void drop_those_who_ran_out(const Settings& settings, Position& position, Events* events);

/// The round has no winner, so its cards stay on the table.
[[gnu::noinline]] void leave_pot(Position& position, Events* events);

/// After a round, ends the game if too few seats have cards or the round was the last.
[[gnu::noinline]] void end_if_due(Position& position, const Settings& settings);

/// `pot` ends with the cards that were laid, in seat order. This puts the winner's first or last among those.
[[gnu::noinline]] void move_winners_cards(std::span<Card> pot, const Position& position, Seat winner,
                                          Pickup pickup);

}  // namespace war
