// The one rule for whether somebody from a file, or a name that was typed, is a player on the list.
#pragma once

#include "records/player_list.hpp"

namespace war {

struct IncomingPlayer {
  Name name;
  std::set<PlayerId> ids{};  // none for a name that was typed, or is on a class list
  bool is_nameless = false;  // the name is only a stand-in, and so says nothing of who it is
};

enum class Identity { same, perhaps, someone_new };

struct Verdict {
  Identity identity = Identity::someone_new;
  /// Who it is, or who it may be, the likeliest first. Two newcomers of one name may only be each other.
  std::vector<PlayerId> players{};
};

/// A verdict on each of those who come together, no two of whom share an id.
///
/// A known id is the same person. So is a name that just one listed player has, whatever its case and
/// accents, unless another visitor claims that name or that player, or the two have been kept apart. Without
/// ids, a name that is spelt just as a player's is that player's.
[[nodiscard]] std::vector<Verdict> who_is_who(std::span<const IncomingPlayer> incoming_players,
                                              const PlayerList& list);
[[nodiscard]] Verdict who_is(const IncomingPlayer& incoming, const PlayerList& list);

/// Throws Error unless `owner`, or a new player, may be given this name. Names that are stored need not pass.
void check_new_name(const Name& name, const PlayerList& list, PlayerId owner = PlayerId::guest);

}  // namespace war
