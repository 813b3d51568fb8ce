// Whose hand is on the screen, when one screen serves every seat.
#pragma once

#include "match/match.hpp"
#include "view/scenes.hpp"

namespace war {

/// Who could want the screen, in a game with hands.
struct ScreenSharers {
  SeatSet people;               // those who play at this screen
  std::optional<Seat> to_play;  // It is empty while a question is open.
  bool open_hands = false;
  bool is_over = false;
  int changes = 0;
  std::function<std::vector<Card>(Seat)> hand_of;
};

class SharedScreen {
 public:
  [[nodiscard]] const std::optional<ShownHand>& hand() const { return hand_; }
  /// The seat whose state may be shown. With none, it is an onlooker's.
  [[nodiscard]] std::optional<Seat> viewer() const {
    return hand_ && !hand_->covered ? std::optional{hand_->seat} : std::nullopt;
  }

  /// Call it after anything that may have changed the match.
  void follow(const Match& match);
  void follow(const ScreenSharers& sharers);
  /// The screen has come to the seat whose turn it is.
  void uncover() { seat_with_screen_ = hand_.value().seat; }
  void cover() { seat_with_screen_.reset(); }

  void show_hint(Card card);
  /// By the arrow `key`.
  void select(Card card);
  void move_selection(Key key);
  /// What a key does to the hand, if anything.
  [[nodiscard]] std::optional<Command> command_for(Key key, bool held) const;

 private:
  /// The card that a number plays, or Enter once there is a selection.
  [[nodiscard]] std::optional<Card> card_for(Key key) const;

  std::optional<ShownHand> hand_;
  std::optional<Seat> seat_with_screen_;
  int changes_ = 0;
};

}  // namespace war
