// The hand of whoever is at the screen, with whose turn it is and the buttons that go with it.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"
#include "window/table/hand_layout.hpp"

namespace war {

class HandPane {
 public:
  /// Takes up any change in the hand.
  void follow(const GameScene& scene);
  [[nodiscard]] bool is_behind(const GameScene& scene) const { return hand_ != scene.hand; }

  void draw(const Widgets& widgets, CardTextures& cards, const GameScene& scene, const ScreenLayout& screen);

  /// Where this seat's last card was played from, if that was this hand.
  [[nodiscard]] std::optional<Box> source_for(Seat seat) const {
    return source_seat_ == seat ? std::optional{source_} : std::nullopt;
  }

 private:
  void draw_cards(const Widgets& widgets, CardTextures& cards);
  void draw_card(const Widgets& widgets, CardTextures& cards, int place, bool raised) const;

  std::optional<ShownHand> hand_;
  HandLayout layout_;
  std::optional<Settings> values_;  // if the cards are to show what they count for
  std::optional<Seat> source_seat_;
  Box source_;
};

}  // namespace war
