// What a card does for its player, in terms that they can use again. All of it is true of the position.
#pragma once

#include "war/play/view.hpp"

namespace war {

struct Reason {
  enum class Kind {
    only_card,
    face_down,
    opens_set,  // More cards of this battle are to follow it.
    // Leading.
    leads_unbeaten,       // No unseen card beats it.
    leads_seldom_beaten,  // At most a third of them do.
    leads_weakest,
    leads_high,  // Only one of the best third of the deck beats it.
    leads_other,
    // Answering.
    wins_cheaply,  // No weaker card of the hand would.
    wins,
    goes_ahead,  // It beats the cards so far, but others are still to play.
    ties,
    cannot_win,
    gives_way,  // It loses, though another card would win.
  };

  Kind kind{};
  /// The strongest card that is left in the hand, if that is stronger than this one.
  std::optional<Card> stronger{};
  bool keeps_a_high_card = false;  // That card is among the best third of the deck.
  bool is_weakest = false;
  bool is_low = false;  // It is in the weaker half of the deck.
  int beaten_by = 0;    // How many unseen cards beat it.
  int unseen = 0;
  bool in_war = false;
  /// If this battle is lost, another round is sure to follow, in which the seat plays second.
  bool answers_next = false;
  /// After a tie, a war is sure to be fought, in which the seat plays last.
  bool war_follows = false;

  bool operator==(const Reason&) const = default;
};

/// For a card of the hand whose turn it is, which must be the view's own.
[[nodiscard]] Reason reason_for(const View& view, Card card);

}  // namespace war
