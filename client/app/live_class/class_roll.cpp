#include "app/live_class/class_roll.hpp"

#include "app/classroom/roll.hpp"
#include "records/first_names.hpp"

namespace war {

std::vector<RollEntry> roll_of(const Household& household, const std::optional<Name>& group,
                               const Language& language) {
  std::vector<RollEntry> roll;
  for (const Player& pupil : pupils_in_group(household.list(), group, language)) {
    if (is_placeholder(pupil.name())) continue;
    const Emblem emblem = household.list().profile_of(pupil.id()).emblem;
    roll.push_back({pupil,
                    {0, household.list().first_name_of(pupil.id()), emblem.mascot, emblem.hue},
                    level_of(household, pupil.id())});
  }
  return roll;
}

std::vector<Player> unconfirmed_on(std::span<const RollEntry> roll) {
  std::vector<Player> pupils;
  for (const RollEntry& pupil : roll) {
    if (!pupil.tag.name && first_name_in(pupil.player.name().text(), NameOrder::given_first))
      pupils.push_back(pupil.player);
  }
  return pupils;
}

}  // namespace war
