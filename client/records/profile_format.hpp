// A player's profile as bytes, for the player list and results files.
#pragma once

#include "maths/maths_fields.hpp"
#include "records/player_list.hpp"

namespace war {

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
