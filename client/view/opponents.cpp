#include "view/opponents.hpp"

#include "records/who_is_who.hpp"

namespace war {
namespace {

constexpr std::array<Opponent, all_levels.size()> opponents{{
    // Translators: the opponents are a sleepy snail, a bull, a tortoise, a parrot, a robot, a wolf and a
    // dragon. Give each a short name that suits it in your language.
    {Level::easy,
     msgid_as("name", "Dozy"),
     msgid_as("opponent's level", "Easy"),
     {Mascot::snail, Hue::green},
     msgid("Half asleep, and often lets a win go by.")},
    {Level::bold,
     msgid_as("name", "Bruno"),
     msgid_as("opponent's level", "Bold"),
     {Mascot::bull, Hue::red},
     msgid("Always charges with the biggest card.")},
    {Level::medium,
     msgid_as("name", "Tilly"),
     msgid_as("opponent's level", "Medium"),
     {Mascot::tortoise, Hue::yellow},
     msgid("Leads low, wins cheaply, and never seeks a war.")},
    {Level::sly,
     msgid_as("name", "Echo"),
     msgid_as("opponent's level", "Sly"),
     {Mascot::parrot, Hue::teal},
     msgid("Copies your card to start a war, but leads low.")},
    {Level::hard,
     msgid_as("name", "Gizmo"),
     msgid_as("opponent's level", "Hard"),
     {Mascot::robot, Hue::blue},
     msgid("Thinks ahead, but never expects you to tie.")},
    {Level::wily,
     msgid_as("name", "Shadow"),
     msgid_as("opponent's level", "Wily"),
     {Mascot::wolf, Hue::purple},
     msgid("Thinks ahead, and expects you to tie when you can.")},
    {Level::expert,
     msgid_as("name", "Ember"),
     msgid_as("opponent's level", "Expert"),
     {Mascot::dragon, Hue::orange},
     msgid("Counts the cards, and reads your hand from your moves.")},
}};

}  // namespace

const Opponent& opponent_at(Level level) { return opponents.at(rung_of(level)); }

std::vector<Sitter> with_opponents(std::vector<Sitter> sitters) {
  const auto is_alike = [](Level level) {
    return [level](const Sitter& sitter) {
      return sitter.player.is_computer() && sitter.player.level() == level;
    };
  };
  for (auto sitter = sitters.begin(); sitter != sitters.end(); ++sitter) {
    if (!sitter->player.is_computer()) continue;
    const Opponent& opponent = opponent_at(sitter->player.level());
    sitter->emblem.mascot = opponent.emblem.mascot;
    if (std::ranges::count(sitters, opponent.emblem.hue,
                           [](const Sitter& other) { return other.emblem.hue; }) == 0)
      sitter->emblem = opponent.emblem;
    if (!is_computers_name(sitter->player.name().text())) continue;
    std::string name{opponent.name};
    if (std::ranges::count_if(sitters, is_alike(opponent.level)) > 1)
      name += " " + std::to_string(std::count_if(sitters.begin(), sitter + 1, is_alike(opponent.level)));
    sitter->player = {PlayerId::computer, Name{name}, opponent.level};
  }
  return sitters;
}

}  // namespace war
