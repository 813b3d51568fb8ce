// The one hand that is on the screen, and where its player is pointing in it.
#pragma once

#include "app/commands.hpp"

namespace war {

struct ShownHand {
  Seat seat{};
  /// From the lowest. None while it is covered.
  std::vector<Card> cards;
  bool covered = false;  // the screen is being passed to this seat
  bool playable = false;
  std::optional<int> selected{};
  std::optional<Card> hinted{};

  bool operator==(const ShownHand&) const = default;
};

[[nodiscard]] std::vector<Card> in_order(std::span<const Card> cards, const Settings& settings);

/// The key that plays the card at `place`, from 0: 1 to 9 and then 0, and none after that.
[[nodiscard]] Key key_for_place(int place);
/// An arrow moves the selection. A number, or Enter once there is a selection, gives the card to play.
[[nodiscard]] std::optional<Card> pick(ShownHand& hand, Key key);

}  // namespace war
