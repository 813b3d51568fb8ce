// Whose hand is on the screen, when one screen serves every seat.
#pragma once

#include "match/match.hpp"
#include "shown/scenes.hpp"

namespace war {

class SharedScreen {
 public:
  [[nodiscard]] const std::optional<ShownHand>& hand() const { return hand_; }
  /// The seat whose state may be shown. With none, it is an onlooker's.
  [[nodiscard]] std::optional<Seat> viewer() const {
    return hand_ && !hand_->covered ? std::optional{hand_->seat} : std::nullopt;
  }

  /// Call it after anything that may have changed the match.
  void follow(const Match& match);
  /// The screen has come to the seat whose turn it is.
  void uncover() { holder_ = hand_.value().seat; }
  void cover() { holder_.reset(); }

  void show_hint(Card card);
  /// By the arrow `key`.
  void move_selection(Key key);
  /// The card that a number plays, or Enter once there is a selection.
  [[nodiscard]] std::optional<Card> card_for(Key key) const;

 private:
  std::optional<ShownHand> hand_;
  std::optional<Seat> holder_;  // who has the screen, of several people
  int changes_ = 0;
};

}  // namespace war
