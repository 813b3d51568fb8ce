// Badges. None is stored: each is worked out from the dated records, and only ever by adding them up, so
// merging brings badges together and can take none away.
#pragma once

#include "maths/workbook.hpp"
#include "records/player_list.hpp"
#include "view/form.hpp"

namespace war {

using Reward = std::variant<std::monostate, Felt, CardBack, Mascot>;

struct Badge {
  Medal medal;
  Reward reward{};
};

// Each gives all of its kind, earned or not, always in the same order.
[[nodiscard]] std::vector<Badge> game_badges(const PlayerList& list, PlayerId player);
[[nodiscard]] std::vector<Badge> maths_badges(std::span<const Workbook::Entry> answers);

/// Those that are earned in `after` and were not in `before`.
[[nodiscard]] std::vector<Badge> newly_earned(std::span<const Badge> before, std::span<const Badge> after);
/// Whether a badge brings it, and none of these that does has been earned.
[[nodiscard]] bool is_locked(const Reward& reward, std::span<const Badge> badges);

}  // namespace war
