// A player's profile as bytes, for the player list, results files and saves. Private to the engine.
#pragma once

#include "war/storage/archive.hpp"
#include "war/storage/player_list.hpp"

namespace war {

inline void put_emblem(ArchiveWriter& out, Emblem emblem) {
  out.put<std::uint8_t>(emblem.mascot);
  out.put<std::uint8_t>(emblem.hue);
}

[[nodiscard]] inline Emblem get_emblem(ArchiveReader& in) {
  return {in.get_up_to<std::uint8_t>(last_mascot), in.get_up_to<std::uint8_t>(last_hue)};
}

inline void put_level(ArchiveWriter& out, const MathsLevel& level) {
  out.put<std::uint8_t>(level.topic());
  out.put<std::uint16_t>(level.tables().to_ulong());
}

[[nodiscard]] inline MathsLevel get_level(ArchiveReader& in) {
  return MathsLevel{in.get_up_to<std::uint8_t>(last_topic),
                    in.get_up_to<std::uint16_t>(Tables{}.set().to_ulong())};
}

/// But for the class and the first name, which only a player list has.
inline void put_profile(ArchiveWriter& out, const Profile& profile) {
  put_emblem(out, profile.emblem);
  put_level(out, profile.level);
  out.put_count(profile.aliases.size());
  for (const PlayerId alias : profile.aliases) out.put<std::uint64_t>(alias);
}

[[nodiscard]] inline Profile get_profile(ArchiveReader& in) {
  Profile profile{get_emblem(in), get_level(in)};
  for (auto left = in.get_count(most_player_ids); left > 0; --left)
    profile.aliases.insert(PlayerId{in.get<std::uint64_t>()});
  return profile;
}

}  // namespace war
