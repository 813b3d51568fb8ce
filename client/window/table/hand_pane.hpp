// The hand of whoever is at the screen, with whose turn it is and the buttons that go with it.
#pragma once

#include "app/app.hpp"
#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"
#include "window/table/hand_layout.hpp"

namespace war {

class HandPane {
 public:
  explicit HandPane(const App& app) : app_(app) {}

  /// Takes up any change in the hand.
  void follow();
  [[nodiscard]] bool is_behind() const { return hand_ != app_.match().hand(); }
  [[nodiscard]] std::optional<Command> draw(const Widgets& widgets, CardTextures& cards, Box area);

  /// As it was last drawn.
  [[nodiscard]] bool has_card_at(Point point) const;
  /// Where this seat's last card was played from, if that was this hand.
  [[nodiscard]] std::optional<Box> source_for(Seat seat) const {
    return source_seat_ == seat ? std::optional{source_} : std::nullopt;
  }

 private:
  [[nodiscard]] std::optional<Command> draw_cards(const Widgets& widgets, CardTextures& cards);
  void draw_card(const Widgets& widgets, CardTextures& cards, int place, bool raised) const;
  [[nodiscard]] std::optional<Command> draw_buttons(const Widgets& widgets) const;

  const App& app_;
  std::optional<ShownHand> hand_;
  HandLayout layout_;
  std::optional<Seat> source_seat_;
  Box source_;
};

}  // namespace war
