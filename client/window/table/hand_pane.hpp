// The hand of whoever is at the screen, with whose turn it is, the unseen cards, and the buttons that go with
// it.
#pragma once

#include "window/screen_layout.hpp"
#include "window/table/card_board.hpp"
#include "window/table/hand_layout.hpp"
#include "window/table/table_frame.hpp"

namespace war {

class HandPane {
 public:
  /// Takes up any change in the hand.
  void follow(const GameScene& scene);
  [[nodiscard]] bool is_behind(const GameScene& scene) const { return hand_ != scene.hand; }

  /// `unseen` is null if the board is switched off.
  void draw(const TableFrame& frame, const ScreenLayout& screen, const UnseenRanks* unseen);
  /// A card that is being dragged, or the button that plays one.
  void draw_over_table(const TableFrame& frame) const;

  /// While it is, the table takes no other press.
  [[nodiscard]] bool is_holding_card() const { return picked_up_.has_value(); }
  /// Where this seat's last card was played from, if that was this hand.
  [[nodiscard]] std::optional<Box> source_for(Seat seat) const {
    return source_seat_ == seat ? std::optional{source_} : std::nullopt;
  }

 private:
  void draw_controls(const TableFrame& frame, const Phrase& praise) const;
  void draw_covered(const TableFrame& frame, const Phrase& praise) const;
  void draw_cards(const TableFrame& frame);
  void draw_card(const TableFrame& frame, int place, bool is_raised) const;
  /// For a card that has been tapped, and not dragged.
  void tap(const Widgets& widgets, int place, Point finger);

  std::optional<ShownHand> hand_;
  HandLayout layout_;
  std::optional<Seat> source_seat_;
  Box source_;
  std::optional<int> dragged_;
  /// Where a finger last played a card. Another tap there may be only an echo of that one, so it picks up
  /// whichever card has come to lie there, and a button elsewhere plays it.
  std::optional<Point> last_tap_;
  std::optional<int> picked_up_;
};

}  // namespace war
