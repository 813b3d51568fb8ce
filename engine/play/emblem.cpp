#include "war/play/emblem.hpp"

#include <bitset>

namespace war {
namespace {

constexpr int earned_mascots = static_cast<int>(Mascot::star) - static_cast<int>(last_free_mascot);
constexpr int free_mascots = static_cast<int>(last_mascot) - earned_mascots;

/// As nth_emblem, through every picture that need not be earned.
Emblem nth_free_emblem(int number) {
  const int place = 1 + number % free_mascots;
  return {static_cast<Mascot>(place > static_cast<int>(last_free_mascot) ? place + earned_mascots : place),
          static_cast<Hue>((number + number / free_mascots) % hue_count)};
}

}  // namespace

Emblem emblem_unlike(std::span<const Emblem> taken) {
  std::array<std::bitset<hue_count>, mascot_names.size()> hues{};
  for (const Emblem emblem : taken)
    hues.at(static_cast<std::size_t>(emblem.mascot)).set(static_cast<std::size_t>(emblem.hue));
  for (int number = 0; number < free_mascots * (hue_count + 1); ++number) {
    // While there are pictures to spare, another colour is not difference enough.
    const bool is_first_round = number < free_mascots;
    const Emblem emblem = nth_free_emblem(is_first_round ? number : number - free_mascots);
    const auto used = hues.at(static_cast<std::size_t>(emblem.mascot));
    if (is_first_round ? used.none() : !used[static_cast<std::size_t>(emblem.hue)]) return emblem;
  }
  return nth_free_emblem(static_cast<int>(taken.size()));
}

}  // namespace war
