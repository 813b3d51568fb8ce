#include "app/settings/read_aloud.hpp"

#include <algorithm>

namespace war {
namespace {

/// Players may have been joined since.
PlayerId present_id(const Device& device, PlayerId id) {
  const Player* const player = device.household.list().known_as(id);
  return player != nullptr ? player->id() : id;
}

}  // namespace

bool any_is_read_to(const Device& device, std::span<const PlayerId> players) {
  return std::ranges::any_of(device.preferences.read_aloud, [&](PlayerId id) {
    return std::ranges::count(players, present_id(device, id)) > 0;
  });
}

void set_read_to(Device& device, std::span<const PlayerId> players, bool on) {
  std::vector<PlayerId>& ids = device.preferences.read_aloud;
  std::erase_if(ids, [&](PlayerId id) {
    const bool is_deleted = is_listed(id) && device.household.list().known_as(id) == nullptr;
    return is_deleted || std::ranges::count(players, present_id(device, id)) > 0;
  });
  if (on) ids.insert(ids.end(), players.begin(), players.end());
}

void add_who_is_read_to(FormBuilder& form, const Device& device, std::span<const PlayerId> players) {
  std::vector<Name> names;
  for (const PlayerId id : players) {
    const Player* const player = device.household.list().find(id);
    if (player != nullptr && any_is_read_to(device, {&id, 1})) names.push_back(player->name());
  }
  if (!names.empty()) form.quiet(tr("Read aloud is on for {names}.", some_of(names, 8)));
}

void add_read_aloud(FormBuilder& form, Device& device, const std::vector<PlayerId>& players,
                    const Deed& then) {
  if (players.empty()) return;
  const bool is_on = std::ranges::all_of(players, [&](PlayerId id) {
    return any_is_read_to(device, {&id, 1});
  });
  const auto flip = [&device, players, is_on, then] {
    set_read_to(device, players, !is_on);
    then();
  };
  form.group(Look::ticks, Role::toggle, {{"read-aloud", tr("Read aloud"), flip, is_on}});
  if (!is_on) add_who_is_read_to(form, device, players);
}

}  // namespace war
