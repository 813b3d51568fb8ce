#include "app/classroom/roll.hpp"

#include "war/text/unicode.hpp"

namespace war {

std::vector<Player> pupils_on(const PlayerList& list, const Language& language) {
  std::vector<Player> players = list.in_order(language);
  if (players.size() > 1)
    std::erase_if(players, [](const Player& player) { return is_placeholder(player.name()); });
  return players;
}

std::vector<Name> groups_on(const PlayerList& list, const Language& language) {
  std::map<std::pair<std::string, std::string>, Name> sorted;
  for (const Player& player : list.players()) {
    if (const std::optional<Name> group = list.profile_of(player.id()).group)
      sorted.try_emplace({language.sort_key(group->text()), group->text()}, *group);
  }
  std::vector<Name> groups;
  groups.reserve(sorted.size());
  for (const auto& [key, group] : sorted) groups.push_back(group);
  return groups;
}

std::optional<Name> group_named(std::string_view typed, const PlayerList& list) {
  if (trimmed(typed).empty()) return std::nullopt;
  Name name{typed};
  for (const Name& group : groups_on(list)) {
    if (in_capitals(composed(group.text())) == in_capitals(composed(name.text()))) return group;
  }
  return name;
}

std::optional<Name> chosen_group(const AppContext& context) {
  const std::vector<Name> groups = groups_on(context.household.list());
  const auto found = std::ranges::find(groups, context.preferences.group, &Name::text);
  return found == groups.end() ? std::nullopt : std::optional{*found};
}

std::vector<Player> chosen_pupils(const AppContext& context) {
  return pupils_in_group(context.household.list(), chosen_group(context), language_of(context));
}

std::vector<Player> pupils_in_group(const PlayerList& list, const std::optional<Name>& group,
                                    const Language& language) {
  std::vector<Player> pupils = pupils_on(list, language);
  if (group)
    std::erase_if(pupils, [&](const Player& pupil) { return list.profile_of(pupil.id()).group != group; });
  return pupils;
}

std::optional<MathsLevel> level_of(const Household& household, PlayerId pupil) {
  if (!household.list().has_level(pupil) && household.workbooks().of_player(pupil).empty())
    return std::nullopt;
  return household.list().profile_of(pupil).level;
}

std::map<PlayerId, Emblem> pictures_to_change(const PlayerList& list, std::span<const Player> pupils) {
  std::vector<Emblem> taken;
  std::vector<PlayerId> doubles;
  for (const Player& pupil : pupils) {
    const Emblem emblem = list.profile_of(pupil.id()).emblem;
    if (std::ranges::count(taken, emblem.mascot, &Emblem::mascot) > 0) {
      doubles.push_back(pupil.id());
    } else {
      taken.push_back(emblem);
    }
  }
  std::map<PlayerId, Emblem> changes;
  for (const PlayerId id : doubles) {
    const Emblem emblem = emblem_unlike(taken);
    if (std::ranges::count(taken, emblem.mascot, &Emblem::mascot) > 0) break;
    changes[id] = taken.emplace_back(emblem);
  }
  return changes;
}

}  // namespace war
