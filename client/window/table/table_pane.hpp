// The card table. It reads the match, and hands back a command if something on it was clicked.
#pragma once

#include "app/app.hpp"
#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"
#include "window/table/hand_pane.hpp"
#include "window/table/seat_drawing.hpp"

namespace war {

class TablePane {
 public:
  explicit TablePane(const App& app) : app_(app), motion_(app.match().shown()), hand_(app) {}

  /// Takes up any change in the game.
  void follow(Time now);
  [[nodiscard]] bool is_behind() const {
    return match_shown_ != app_.matches_begun() || motion_.target() != app_.match().shown() ||
           hand_.is_behind();
  }
  [[nodiscard]] std::optional<Command> draw(const Widgets& widgets, CardTextures& cards,
                                            const ScreenLayout& screen, Time now);

  /// What a press there means, as the table was last drawn.
  [[nodiscard]] std::optional<Command> command_at(Point point) const;
  [[nodiscard]] bool has_hand_at(Point point) const { return hand_.has_card_at(point); }

  [[nodiscard]] Motion& motion() { return motion_; }
  /// The sounds that have fallen due.
  [[nodiscard]] std::vector<Sound> take_sounds(Time now);
  /// When the picture will next change of itself, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(Time drawn) const;

 private:
  [[nodiscard]] std::optional<Command> command_for(Seat seat) const;
  [[nodiscard]] Time hint_time() const;
  [[nodiscard]] Invitation invitation_for(Seat seat, Time now) const;
  [[nodiscard]] bool person_has_won() const;
  [[nodiscard]] bool celebrates() const;

  const App& app_;
  Motion motion_;
  HandPane hand_;
  TableLayout layout_;
  int match_shown_ = 0;
};

}  // namespace war
