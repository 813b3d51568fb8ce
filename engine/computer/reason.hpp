// What a card does for its player, in terms that they can use again.
#pragma once

#include "war/play/view.hpp"

namespace war {

struct Reason {
  enum class Kind {
    face_down,
    opens_set,  // more cards of this battle are to follow it
    // Leading.
    leads_unbeaten,  // no unseen card beats it
    leads_weakest,
    leads_strongest,
    leads_middling,
    // Answering.
    wins_cheaply,  // no weaker card of the hand would
    wins,
    ties,
    cannot_win,
    gives_way,  // it loses, though another card would win
  };

  Kind kind{};
  /// The strongest card that is left in the hand, if that is stronger than this one.
  std::optional<Card> stronger{};
  /// The weakest that is left, if any is.
  std::optional<Card> weakest{};
  int beaten_by = 0;  // How many unseen cards beat it.
  int unseen = 0;
  bool in_war = false;

  bool operator==(const Reason&) const = default;
};

/// For a card of the hand whose turn it is, which must be the view's own.
[[nodiscard]] Reason reason_for(const View& view, Card card);

}  // namespace war
