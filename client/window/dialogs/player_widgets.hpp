// Choosing among the players, and choosing a picture: both so that it can be done without reading.
#pragma once

#include "war/storage/player_list.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// A button with a picture and a name.
[[nodiscard]] bool player_button(const Widgets& widgets, Emblem emblem, std::string_view name, Point size,
                                 bool selected = false);
/// A square one with only the picture.
[[nodiscard]] bool emblem_button(const Widgets& widgets, Emblem emblem, float side, bool selected = false);

/// Every picture, and every colour. Returns whether either was changed.
bool draw_emblem_choice(const Widgets& widgets, Emblem& emblem);

/// Letter case and accents do not matter.
[[nodiscard]] std::vector<Player> players_matching(std::vector<Player> players,
                                                   std::string_view part_of_name);

/// Players in a list that scrolls, and that keeps the last one selected in sight.
class PlayerTiles {
 public:
  /// In as many columns as leave each `least_tile`. Returns who was pressed.
  std::optional<PlayerId> draw(const Widgets& widgets, const PlayerList& list,
                               std::span<const Player> players, const std::vector<PlayerId>& selected,
                               float height, Point least_tile);

 private:
  std::optional<PlayerId> followed_;
  std::size_t count_ = 0;
  int frames_to_follow_ = 0;
};

}  // namespace war
