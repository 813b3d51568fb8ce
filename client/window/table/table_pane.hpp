// The card table of a game.
#pragma once

#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"
#include "window/table/hand_pane.hpp"
#include "window/table/lifted_cards.hpp"

namespace war {

class TablePane {
 public:
  /// Takes up any change in the game. Call it before each frame.
  void follow(const Screen& screen, Time now);
  /// Only while the screen has a game.
  void draw(const Widgets& widgets, CardTextures& cards, const Screen& screen, const ScreenLayout& parts,
            Time now);

  // As Motion's.
  [[nodiscard]] const Snapshot& told(Time now) const { return motion_.value().told(now); }
  [[nodiscard]] Time verdict_time() const { return motion_ ? motion_->verdict_time() : Time{}; }
  [[nodiscard]] std::vector<Sound> take_sounds(const Screen& screen, Time now);

  /// When the picture will next change with no input, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(const Screen& screen, Time drawn) const;

 private:
  [[nodiscard]] Time hint_time() const;
  [[nodiscard]] PileCue invitation_for(const GameScene& scene, Seat seat, Time now) const;
  [[nodiscard]] bool celebrates(const Screen& screen) const;
  /// Where each seat's next card is to fly from.
  void note_sources(TableLayout& layout, const SeatState& state) const;

  std::optional<Motion> motion_;
  HandPane hand_;
  LiftedCards lifted_;
  int match_shown_ = 0;
  Chances chances_;
};

}  // namespace war
