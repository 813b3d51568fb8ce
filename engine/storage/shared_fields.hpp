// Fields that several formats hold, as bytes. Private to the engine.
#pragma once

#include <algorithm>

#include "war/play/occasion.hpp"
#include "war/practice/fact.hpp"
#include "war/storage/archive.hpp"
#include "war/text/dates.hpp"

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

/// The year 9999, in seconds.
inline constexpr std::int64_t latest_time = 253'402'300'799;

inline void put_time(ArchiveWriter& out, WallTime time) {
  out.put<std::uint64_t>(std::clamp<std::int64_t>(time.time_since_epoch().count(), 0, latest_time));
}

[[nodiscard]] inline WallTime get_time(ArchiveReader& in) {
  return WallTime{std::chrono::seconds{in.get_up_to<std::uint64_t>(latest_time)}};
}

inline void put_terms(ArchiveWriter& out, const std::vector<int>& terms) {
  out.put<std::uint8_t>(terms.size());
  for (const int term : terms) out.put<std::int8_t>(term);
}

[[nodiscard]] inline std::vector<int> get_terms(ArchiveReader& in, Skill skill) {
  std::vector<int> terms(in.get_up_to<std::uint8_t>(2 * most_seats));
  // What is divided goes up to 144, and is never below zero.
  for (int& term : terms)
    term = skill == Skill::dividing ? int{in.get<std::uint8_t>()} : int{in.get<std::int8_t>()};
  return terms;
}

inline void put_fact(ArchiveWriter& out, const Fact& fact) {
  out.put<std::uint8_t>(fact.skill());
  put_terms(out, fact.terms());
}

[[nodiscard]] inline Fact get_fact(ArchiveReader& in) {
  const Skill skill = in.get_up_to<std::uint8_t>(last_skill);
  return {skill, get_terms(in, skill)};
}

}  // namespace war
