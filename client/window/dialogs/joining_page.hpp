// The page of Players and records that says which players are one person.
#pragma once

#include "app/keeping/household.hpp"
#include "window/dialogs/player_widgets.hpp"

namespace war {

class JoiningPage {
 public:
  JoiningPage(const Household& household, PlayerId player);

  /// Who is to be joined to the player, once somebody has been picked.
  [[nodiscard]] const Player* picked(const PlayerList& list) const { return list.find(picked_); }
  /// Returns an id that is to be separated from the player.
  [[nodiscard]] std::optional<PlayerId> draw(const Widgets& widgets, const PlayerList& list);

 private:
  PlayerId player_;
  std::vector<std::pair<PlayerId, std::string>> others_;  // their ids from elsewhere, each described
  PlayerId picked_ = PlayerId::guest;
  PlayerTiles tiles_;
  std::string typed_;
};

}  // namespace war
