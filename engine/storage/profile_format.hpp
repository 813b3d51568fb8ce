// A player's profile as bytes, for the player list and for results files. Private to the engine.
#pragma once

#include "war/storage/archive.hpp"
#include "war/storage/player_list.hpp"

namespace war {

inline void put_profile(ArchiveWriter& out, const Profile& profile) {
  out.put<std::uint8_t>(profile.emblem.mascot);
  out.put<std::uint8_t>(profile.emblem.hue);
  out.put<std::uint8_t>(profile.level.topic());
  out.put<std::uint16_t>(profile.level.tables().to_ulong());
  out.put_count(profile.aliases.size());
  for (const PlayerId alias : profile.aliases) out.put<std::uint64_t>(alias);
}

[[nodiscard]] inline Profile get_profile(ArchiveReader& in) {
  // They are allocated as they are read, so it is the file's size that bounds them.
  constexpr std::size_t most_aliases = 1'000'000'000;
  Profile profile{{in.get_up_to<std::uint8_t>(last_mascot), in.get_up_to<std::uint8_t>(last_hue)},
                  MathsLevel{in.get_up_to<std::uint8_t>(last_topic),
                             in.get_up_to<std::uint16_t>(Tables{}.set().to_ulong())}};
  for (auto left = in.get_count(most_aliases); left > 0; --left)
    profile.aliases.insert(PlayerId{in.get<std::uint64_t>()});
  return profile;
}

}  // namespace war
