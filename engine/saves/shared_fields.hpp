// Fields that several formats hold, as bytes.
#pragma once

#include <algorithm>

#include "war/play/emblem.hpp"
#include "war/play/match_info.hpp"
#include "war/saves/archive.hpp"

namespace war {

inline void put_seat(ArchiveWriter& out, std::optional<Seat> seat) {
  out.put<std::uint8_t>(seat ? number_of(*seat) : 0);
}

[[nodiscard]] inline std::optional<Seat> get_seat(ArchiveReader& in, int seats) {
  const int number = in.get_up_to<std::uint8_t>(seats);
  return number == 0 ? std::nullopt : std::optional{seat_at(number - 1)};
}

inline void put_open_battle(ArchiveWriter& out, const std::optional<OpenBattle>& battle) {
  out.put<std::uint8_t>(battle.has_value());
  if (!battle) return;
  out.put<std::uint8_t>(battle->card.has_value());
  if (battle->card) out.put<std::uint8_t>(battle->card->code());
  out.put<std::uint8_t>(std::clamp(battle->answered, 0, most_seats));
  out.put<std::uint8_t>(std::clamp(battle->misses, 0, most_open_misses));
}

[[nodiscard]] inline std::optional<OpenBattle> get_open_battle(ArchiveReader& in) {
  if (!in.get_flag()) return std::nullopt;
  OpenBattle battle;
  if (in.get_flag()) battle.card = card_from_code(in.get<std::uint8_t>());
  battle.answered = in.get_up_to<std::uint8_t>(most_seats);
  battle.misses = in.get_up_to<std::uint8_t>(most_open_misses);
  return battle;
}

inline void put_emblem(ArchiveWriter& out, Emblem emblem) {
  out.put<std::uint8_t>(emblem.mascot);
  out.put<std::uint8_t>(emblem.hue);
}

[[nodiscard]] inline Emblem get_emblem(ArchiveReader& in) {
  return {in.get_up_to<std::uint8_t>(last_mascot), in.get_up_to<std::uint8_t>(last_hue)};
}

}  // namespace war
