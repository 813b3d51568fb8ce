// The simple habits that people play Strategy War by. The expert is trained against some, and measured
// against all.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "war/play/referee.hpp"

namespace war {

/// Which card of the hand, from its lowest.
enum class Pick { lowest, second, middle, fourth, highest, any };
enum class Ties { never, always, with_a_high_card };
enum class Beats {
  cheaply,     // with its lowest card that wins
  if_close,    // only by three ranks or fewer, except in a war
  with_best,   // with its highest
  carelessly,  // it does not look, and answers as it would lead
};

struct Knack {
  Pick lead{};
  Pick lead_in_war{};
  Ties ties{};
  Beats beats{};
};

inline constexpr Knack medium_habit{Pick::lowest, Pick::lowest, Ties::never, Beats::cheaply};
/// Three lines that draw level with the hard computer.
inline constexpr Knack the_trick{Pick::middle, Pick::highest, Ties::always, Beats::cheaply};

inline std::string to_string(const Knack& knack) {
  const auto word = [](auto value, std::initializer_list<const char*> words) {
    return std::string{std::data(words)[static_cast<int>(value)]};
  };
  const auto picks = {"lowest", "second", "middle", "fourth", "highest", "any"};
  return "leads " + word(knack.lead, picks) + ", in war " + word(knack.lead_in_war, picks) + ", ties " +
         word(knack.ties, {"never", "always", "with a high card"}) + ", beats " +
         word(knack.beats, {"cheaply", "if close", "with best", "carelessly"});
}

/// In a war, each leads either as usual or its highest.
inline std::vector<Knack> all_knacks() {
  std::vector<Knack> knacks;
  for (const Pick lead : {Pick::lowest, Pick::second, Pick::middle, Pick::fourth, Pick::highest, Pick::any}) {
    for (const Ties ties : {Ties::never, Ties::always, Ties::with_a_high_card}) {
      for (const Beats beats : {Beats::cheaply, Beats::if_close, Beats::with_best, Beats::carelessly}) {
        knacks.push_back({lead, lead, ties, beats});
        if (lead != Pick::highest) knacks.push_back({lead, Pick::highest, ties, beats});
      }
    }
  }
  return knacks;
}

/// It looks only at the seat's own hand and at the card led.
inline Card choose_by(const Knack& knack, const Position& position, Seat seat, RandomStream& random) {
  const auto pile = position.seats[seat].pile.cards();
  std::vector<Card> hand(pile.begin(), pile.begin() + std::min<std::ptrdiff_t>(std::ssize(pile), 5));
  std::sort(hand.begin(), hand.end());
  const Pick pick = position.ties > 0 ? knack.lead_in_war : knack.lead;
  const Card lead = hand[pick == Pick::any ? random.below(hand.size())
                                           : (static_cast<std::size_t>(pick) * (hand.size() - 1) + 2) / 4];
  const SeatPosition& other = position.seats[seat == Seat::one ? Seat::two : Seat::one];
  if (other.to_lay > 0) return lead;

  const Rank led = other.laid.cards().back().rank();
  const auto tie = std::ranges::find_if(hand, [&](Card card) { return card.rank() == led; });
  const bool wants_war =
      knack.ties == Ties::always ||
      (knack.ties == Ties::with_a_high_card && hand.back().rank() >= Rank::king && hand.back().rank() > led);
  if (tie != hand.end() && wants_war && pile.size() > 1) return *tie;
  if (knack.beats == Beats::carelessly) return lead;
  const auto win = std::ranges::find_if(hand, [&](Card card) { return card.rank() > led; });
  if (win == hand.end()) return hand.front();
  const bool is_close = position.ties > 0 || static_cast<int>(win->rank()) - static_cast<int>(led) <= 3;
  if (knack.beats == Beats::if_close && !is_close) return hand.front();
  return knack.beats == Beats::with_best ? hand.back() : *win;
}

}  // namespace war
