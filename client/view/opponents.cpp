#include "view/opponents.hpp"

#include <algorithm>

namespace war {
namespace {

constexpr std::array<Opponent, all_levels.size()> opponents{{
    // Translators: the opponents are a sleepy snail, a bull, a tortoise, a parrot, a robot, a wolf and a
    // dragon. Give each a short name that suits it in your language.
    {ComputerLevel::easy,
     msgid_as("name", "Dozy"),
     msgid_as("opponent's level", "Easy"),
     {Mascot::snail, Hue::green},
     msgid("Half asleep, and often lets a win go by.")},
    {ComputerLevel::bold,
     msgid_as("name", "Bruno"),
     msgid_as("opponent's level", "Bold"),
     {Mascot::bull, Hue::red},
     msgid("Always charges with the biggest card.")},
    {ComputerLevel::medium,
     msgid_as("name", "Tilly"),
     msgid_as("opponent's level", "Medium"),
     {Mascot::tortoise, Hue::yellow},
     msgid("Leads low, wins cheaply, and never seeks a war.")},
    {ComputerLevel::sly,
     msgid_as("name", "Echo"),
     msgid_as("opponent's level", "Sly"),
     {Mascot::parrot, Hue::teal},
     msgid("Copies your card to start a war, but leads low.")},
    {ComputerLevel::hard,
     msgid_as("name", "Gizmo"),
     msgid_as("opponent's level", "Hard"),
     {Mascot::robot, Hue::blue},
     msgid("Thinks ahead, but never expects you to tie.")},
    {ComputerLevel::wily,
     msgid_as("name", "Shadow"),
     msgid_as("opponent's level", "Wily"),
     {Mascot::wolf, Hue::purple},
     msgid("Thinks ahead, and expects you to tie when you can.")},
    {ComputerLevel::expert,
     msgid_as("name", "Ember"),
     msgid_as("opponent's level", "Expert"),
     {Mascot::dragon, Hue::orange},
     msgid("Counts the cards, and reads your hand from your moves.")},
}};

}  // namespace

const Opponent& opponent_at(ComputerLevel level) { return opponents.at(rung_of(level)); }

std::vector<SeatedPlayer> with_opponents(std::vector<SeatedPlayer> seated_players) {
  const auto is_alike = [](ComputerLevel level) {
    return [level](const SeatedPlayer& seated_player) {
      return seated_player.player.is_computer() && seated_player.player.level() == level;
    };
  };
  for (auto seated_player = seated_players.begin(); seated_player != seated_players.end(); ++seated_player) {
    if (!seated_player->player.is_computer()) continue;
    const Opponent& opponent = opponent_at(seated_player->player.level());
    seated_player->emblem.mascot = opponent.emblem.mascot;
    if (std::ranges::count(seated_players, opponent.emblem.hue,
                           [](const SeatedPlayer& other) { return other.emblem.hue; }) == 0)
      seated_player->emblem = opponent.emblem;
    if (!is_computers_name(seated_player->player.name().text())) continue;
    const bool has_twin = std::ranges::count_if(seated_players, is_alike(opponent.level)) > 1;
    const auto place = std::count_if(seated_players.begin(), seated_player + 1, is_alike(opponent.level));
    seated_player->opponent_number = has_twin ? static_cast<int>(place) : 0;
  }
  return seated_players;
}

}  // namespace war
