#include "app/live/class_roll.hpp"

#include "app/school/roll.hpp"
#include "war/storage/first_names.hpp"

namespace war {

std::vector<Enrolled> roll_of(const Household& household, const std::optional<Name>& group,
                              const Language& language) {
  std::vector<Enrolled> roll;
  for (const Player& pupil : pupils_in_group(household.list(), group, language)) {
    if (is_stand_in(pupil.name())) continue;
    const Emblem emblem = household.list().profile_of(pupil.id()).emblem;
    roll.push_back({pupil,
                    {0, first_name_of(pupil.name()), emblem.mascot, emblem.hue},
                    level_of(household, pupil.id())});
  }
  return roll;
}

}  // namespace war
