#include "app/preferences/read_aloud.hpp"

#include <algorithm>

namespace war {
namespace {

/// Players may have been joined since.
PlayerId present_id(const AppContext& context, PlayerId id) {
  const Player* const player = context.household.list().known_as(id);
  return player != nullptr ? player->id() : id;
}

}  // namespace

bool any_is_read_to(const AppContext& context, std::span<const PlayerId> players) {
  return std::ranges::any_of(context.preferences.read_aloud, [&](PlayerId id) {
    return std::ranges::count(players, present_id(context, id)) > 0;
  });
}

void set_read_to(AppContext& context, std::span<const PlayerId> players, bool on) {
  std::vector<PlayerId>& ids = context.preferences.read_aloud;
  std::erase_if(ids, [&](PlayerId id) {
    const bool is_deleted = is_listed(id) && context.household.list().known_as(id) == nullptr;
    return is_deleted || std::ranges::count(players, present_id(context, id)) > 0;
  });
  if (on) ids.insert(ids.end(), players.begin(), players.end());
}

void add_who_is_read_to(FormBuilder& form, const AppContext& context, std::span<const PlayerId> players) {
  std::vector<Name> names;
  for (const PlayerId id : players) {
    const Player* const player = context.household.list().find(id);
    if (player != nullptr && any_is_read_to(context, {&id, 1})) names.push_back(player->name());
  }
  if (!names.empty()) form.quiet(tr("Read aloud is on for {names}.", some_of(names, 8)));
}

void add_read_aloud(FormBuilder& form, AppContext& context, const std::vector<PlayerId>& players,
                    const Callback& then) {
  if (players.empty()) return;
  const bool is_on = std::ranges::all_of(players, [&](PlayerId id) {
    return any_is_read_to(context, {&id, 1});
  });
  const auto flip = [&context, players, is_on, then] {
    set_read_to(context, players, !is_on);
    then();
  };
  form.group(Look::ticks, Role::toggle, {{"read-aloud", tr("Read aloud"), flip, is_on}});
  if (!is_on) add_who_is_read_to(form, context, players);
}

}  // namespace war
