// A player's picture and colour, by which a child who cannot read knows their seat.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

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
    "Robot",    "Cat",      "Frog",     "Rabbit",   "Owl",     "Dog",       "Fish",      "Fox",   "Panda",
    "Pig",      "Penguin",  "Lion",     "Ladybird", "Rocket",  "Flower",    "Boat",      "Apple", "Snail",
    "Bull",     "Tortoise", "Parrot",   "Wolf",     "Dragon",  "Crown",     "Star",      "Sun",   "Moon",
    "Tree",     "House",    "Car",      "Train",    "Balloon", "Ice cream", "Butterfly", "Bee",   "Duck",
    "Elephant", "Whale",    "Mushroom", "Umbrella", "Ball",    "Snowman",   "Key",       "Heart", "Carrot"};
/// Before those that are earned.
inline constexpr Mascot last_free_mascot = Mascot::apple;
inline constexpr Mascot last_mascot = Mascot::carrot;
inline constexpr Hue last_hue = Hue::red;
inline constexpr int hue_count = static_cast<int>(last_hue) + 1;

[[nodiscard]] constexpr std::string_view to_string(Mascot mascot) {
  return mascot_names.at(static_cast<std::size_t>(mascot));
}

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
