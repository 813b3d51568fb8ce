// The card table of a game.
#pragma once

#include "view/game_result.hpp"
#include "window/screen_layout.hpp"
#include "window/table/hand_pane.hpp"
#include "window/table/lifted_cards.hpp"
#include "window/table/seat_drawing.hpp"

namespace war {

class TablePane {
 public:
  /// Takes up any change in the game. Call it before each frame.
  void follow(const Screen& screen, Time now);
  /// Only while the screen has a game.
  void draw(const Widgets& widgets, CardTextures& cards, const Screen& screen, const ScreenLayout& parts,
            Time now);

  /// Whether all that has happened has been shown, so that it may be told in other ways too.
  [[nodiscard]] bool is_settled(const Screen& screen, Time now) const;
  /// The last round that may be shown elsewhere: all that were played, except one whose cards are still in
  /// the air.
  [[nodiscard]] int last_round_told(const SeatState& state, Time now) const;
  [[nodiscard]] bool shows_result(const Screen& screen, Time now) const;

  // These two are as Motion's.
  bool skip_to_result(Time now) { return motion_ && motion_->skip_to_result(now); }
  [[nodiscard]] std::vector<Sound> take_sounds(Time now) {
    return motion_ ? motion_->take_sounds(now) : std::vector<Sound>{};
  }

  /// When the picture will next change with no input, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(const Screen& screen, Time drawn) const;

 private:
  [[nodiscard]] Time hint_time() const;
  [[nodiscard]] PileCue cue_for(const GameScene& scene, Seat seat, Time now) const;
  /// Draws the bars above the table, and returns the area without them.
  [[nodiscard]] Box draw_bars(const Widgets& widgets, const GameScene& scene, Box area, Time now) const;
  void draw_play(const Widgets& widgets, CardTextures& cards, const Screen& screen, const ScreenLayout& parts,
                 Time now);
  void draw_ending(const Widgets& widgets, CardTextures& cards, const Screen& screen, Box area, Time now);

  std::optional<Motion> motion_;
  HandPane hand_;
  LiftedCards lifted_;
  int match_shown_ = 0;
  std::optional<GameResult> result_;

  // These would give a battle away, so they change only once it has been told.
  Chances chances_;
  std::optional<TableOffer> offer_;
  UnseenRanks unseen_;
  std::optional<Seat> viewer_;  // The unseen cards are those that this seat has not seen.
};

}  // namespace war
