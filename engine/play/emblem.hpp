// A player's picture and colour, by which a child who cannot read knows their seat.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "war/text/phrase.hpp"

namespace war {

// The player list holds these by number: add new ones at the end.
enum class Mascot : std::uint8_t {
  robot,  // the computer's
  cat,
  frog,
  rabbit,
  owl,
  dog,
  fish,
  fox,
  panda,
  pig,
  penguin,
  lion,
  ladybird,
  rocket,
  flower,
  boat,
  apple,
  // These are earned.
  snail,
  bull,
  tortoise,
  parrot,
  wolf,
  dragon,
  crown,
  star,
  // These are free again, so that a whole class has one each.
  sun,
  moon,
  tree,
  house,
  car,
  train,
  balloon,
  ice_cream,
  butterfly,
  bee,
  duck,
  elephant,
  whale,
  mushroom,
  umbrella,
  ball,
  snowman,
  key,
  heart,
  carrot,
};
enum class Hue : std::uint8_t { yellow, blue, pink, green, orange, purple, teal, red };

inline constexpr std::array<std::string_view, 45> mascot_names{
    msgid_as("picture", "Robot"),     msgid_as("picture", "Cat"),      msgid_as("picture", "Frog"),
    msgid_as("picture", "Rabbit"),    msgid_as("picture", "Owl"),      msgid_as("picture", "Dog"),
    msgid_as("picture", "Fish"),      msgid_as("picture", "Fox"),      msgid_as("picture", "Panda"),
    msgid_as("picture", "Pig"),       msgid_as("picture", "Penguin"),  msgid_as("picture", "Lion"),
    msgid_as("picture", "Ladybird"),  msgid_as("picture", "Rocket"),   msgid_as("picture", "Flower"),
    msgid_as("picture", "Boat"),      msgid_as("picture", "Apple"),    msgid_as("picture", "Snail"),
    msgid_as("picture", "Bull"),      msgid_as("picture", "Tortoise"), msgid_as("picture", "Parrot"),
    msgid_as("picture", "Wolf"),      msgid_as("picture", "Dragon"),   msgid_as("picture", "Crown"),
    msgid_as("picture", "Star"),      msgid_as("picture", "Sun"),      msgid_as("picture", "Moon"),
    msgid_as("picture", "Tree"),      msgid_as("picture", "House"),    msgid_as("picture", "Car"),
    msgid_as("picture", "Train"),     msgid_as("picture", "Balloon"),  msgid_as("picture", "Ice cream"),
    msgid_as("picture", "Butterfly"), msgid_as("picture", "Bee"),      msgid_as("picture", "Duck"),
    msgid_as("picture", "Elephant"),  msgid_as("picture", "Whale"),    msgid_as("picture", "Mushroom"),
    msgid_as("picture", "Umbrella"),  msgid_as("picture", "Ball"),     msgid_as("picture", "Snowman"),
    msgid_as("picture", "Key"),       msgid_as("picture", "Heart"),    msgid_as("picture", "Carrot")};
/// Before those that are earned.
inline constexpr Mascot last_free_mascot = Mascot::apple;
inline constexpr Mascot last_mascot = Mascot::carrot;
inline constexpr Hue last_hue = Hue::red;
inline constexpr int hue_count = static_cast<int>(last_hue) + 1;

[[nodiscard]] constexpr std::string_view to_string(Mascot mascot) {
  return mascot_names.at(static_cast<std::size_t>(mascot));
}

[[nodiscard]] inline Phrase title_of(Mascot mascot) { return tr_msgid(to_string(mascot), "picture"); }

struct Emblem {
  Mascot mascot = Mascot::cat;
  Hue hue = Hue::yellow;
  bool operator==(const Emblem&) const = default;
};

/// Each picture before any comes again, and each pair of picture and colour likewise.
[[nodiscard]] constexpr Emblem nth_emblem(int number) {
  constexpr int mascots = static_cast<int>(last_free_mascot);
  return {static_cast<Mascot>(1 + number % mascots),
          static_cast<Hue>((number + number / mascots) % hue_count)};
}

/// A picture that need not be earned and that none of them has, or else one in a colour that none has it in.
[[nodiscard]] Emblem emblem_unlike(std::span<const Emblem> taken);

}  // namespace war
