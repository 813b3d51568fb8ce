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
  void follow(const GameScene& scene, Time now);
  [[nodiscard]] bool is_behind(const GameScene& scene) const { return hand_ != scene.hand; }

  /// `unseen` is null if the board is switched off.
  void draw(const TableFrame& frame, const ScreenLayout& screen, const UnseenRanks* unseen);
  /// A card that is being dragged, or a button that must be well away from the hand.
  void draw_over_table(const TableFrame& frame, const ScreenLayout& screen) const;

  /// Its button then takes the place of the banner.
  [[nodiscard]] bool has_picked_up_card() const { return picked_up_.has_value(); }
  /// While it has, the table takes no other press.
  [[nodiscard]] bool has_button_on_table(const ScreenLayout& screen) const {
    return picked_up_ || (hand_ && hand_->covered && shares_panel(screen));
  }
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
  Time now_;
  Time tapped_at_;
  bool was_asking_ = false;
  std::optional<int> picked_up_;
};

}  // namespace war
