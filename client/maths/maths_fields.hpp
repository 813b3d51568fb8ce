// Times, facts and levels as bytes, for the formats that hold them.
#pragma once

#include "maths/maths_level.hpp"
#include "text/dates.hpp"
#include "war/saves/shared_fields.hpp"

namespace war {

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

inline void put_level(ArchiveWriter& out, const MathsLevel& level) {
  out.put<std::uint8_t>(level.topic());
  out.put<std::uint16_t>(level.tables().to_ulong());
}

[[nodiscard]] inline MathsLevel get_level(ArchiveReader& in) {
  return MathsLevel{in.get_up_to<std::uint8_t>(last_topic),
                    in.get_up_to<std::uint16_t>(Tables{}.set().to_ulong())};
}

}  // namespace war
