// Saying which ids are one person, and taking in other lists.
#include <algorithm>

#include "records/player_list.hpp"

namespace war {
namespace {

/// Settles which of two stands, in whatever order they come. Nobody may have meant the one that players start
/// with.
auto precedence_of(const MathsLevel& level) {
  return std::tuple{level != MathsLevel{}, level.topic(), level.tables().to_ulong()};
}

std::string precedence_of(const std::optional<Name>& name) { return name ? name->text() : ""; }

}  // namespace

bool PlayerList::are_two(PlayerId one, PlayerId other) const {
  if (apart_.empty()) return false;
  const PlayerIds ones = ids_of(one);
  const PlayerIds others = ids_of(other);
  return std::ranges::any_of(apart_, [&](const auto& pair) {
    return (ones.contains(pair.first) && others.contains(pair.second)) ||
           (ones.contains(pair.second) && others.contains(pair.first));
  });
}

void PlayerList::keep_apart(PlayerId one, PlayerId other) {
  if (!ids_of(one).contains(other)) apart_.insert(std::minmax(one, other));
}

void PlayerList::join(PlayerId kept, PlayerId other) {
  const PlayerId stays = listed(kept).id();
  const Player goes = listed(other);
  if (goes.id() == stays) return;
  put_to_use(stays);
  put_to_use(goes.id());
  profiles_.at(stays).aliases.merge(ids_of(goes.id()));
  came_as_.insert_or_assign(goes.id(), goes.name());
  std::erase(players_, goes);
  profiles_.erase(goes.id());
  chosen_.erase(goes.id());
  const PlayerIds ids = ids_of(stays);
  std::erase_if(apart_,
                [&](const auto& pair) { return ids.contains(pair.first) && ids.contains(pair.second); });
}

void PlayerList::separate(PlayerId alias) {
  const Player owner = listed(alias);
  if (owner.id() == alias) return;
  PlayerList list = *this;
  list.profiles_.at(owner.id()).aliases.erase(alias);
  const Name* const own_name = came_as(alias);
  list.add({alias, free_name_like(own_name != nullptr ? *own_name : owner.name())});
  list.profiles_.at(alias).level = profile_of(owner.id()).level;
  list.profiles_.at(alias).group = profile_of(owner.id()).group;
  list.keep_apart(alias, owner.id());
  *this = std::move(list);
}

PlayerId PlayerList::admit(const Player& incoming, const PlayerIds& aliases,
                           std::optional<PlayerId> taken_for) {
  PlayerIds ids = aliases;
  ids.insert(incoming.id());
  // Of several players here who are one there, the first on the list stays.
  std::vector<PlayerId> known;
  for (const Player& player : players_) {
    if (ids.contains(player.id()) ||
        std::ranges::find_first_of(ids, profiles_.at(player.id()).aliases) != ids.end())
      known.push_back(player.id());
  }
  if (known.empty() && !taken_for) add({incoming.id(), free_name_like(incoming.name())});
  const PlayerId own = known.empty() ? listed(taken_for.value_or(incoming.id())).id() : known.front();
  if (known.empty()) put_to_use(own);
  for (const PlayerId other : known) {
    if (!are_two(own, other)) join(own, other);
  }
  for (const PlayerId id : ids) {
    const bool is_new = known_as(id) == nullptr;
    if (is_new) profiles_.at(own).aliases.insert(id);
    if (is_new || known.empty()) came_as_.emplace(id, incoming.name());
  }
  const PlayerIds all = ids_of(own);
  std::erase_if(apart_,
                [&](const auto& pair) { return all.contains(pair.first) && all.contains(pair.second); });
  return listed(incoming.id()).id();
}

bool PlayerList::has_level(PlayerId id) const {
  const PlayerId own = listed(id).id();
  return chosen_.at(own).at(static_cast<std::size_t>(Trait::level)) != WallTime{} ||
         profiles_.at(own).level != MathsLevel{};
}

void PlayerList::suggest_level(PlayerId id, const MathsLevel& level) {
  const PlayerId own = listed(id).id();
  MathsLevel& theirs = profiles_.at(own).level;
  if (chosen_.at(own).at(static_cast<std::size_t>(Trait::level)) == WallTime{} &&
      precedence_of(level) > precedence_of(theirs))
    theirs = level;
}

void PlayerList::forget_level(PlayerId id) {
  const PlayerId own = listed(id).id();
  chosen_.at(own).at(static_cast<std::size_t>(Trait::level)) = {};
  profiles_.at(own).level = MathsLevel{};
}

void PlayerList::take_choices(const Player& theirs, const PlayerList& other) {
  const PlayerId id = listed(theirs.id()).id();
  const auto takes = [&](Trait trait, bool on_a_tie) {
    WallTime& here = chosen_.at(id).at(static_cast<std::size_t>(trait));
    const WallTime there = other.chosen_.at(theirs.id()).at(static_cast<std::size_t>(trait));
    const bool is_later = there > here || (there == here && on_a_tie);
    if (is_later) here = there;
    return is_later;
  };
  Profile& own = profiles_.at(id);
  const Profile& offered = other.profiles_.at(theirs.id());
  // A picture that was handed out gives way to the one that the child had before.
  if (takes(Trait::emblem, chosen_.at(id).at(static_cast<std::size_t>(Trait::emblem)) == WallTime{}))
    own.emblem = offered.emblem;
  if (takes(Trait::level, precedence_of(offered.level) > precedence_of(own.level))) own.level = offered.level;
  if (takes(Trait::group, precedence_of(offered.group) > precedence_of(own.group))) own.group = offered.group;
  // What a child is called on a device of their own does not change what the teacher calls them.
  if (id == theirs.id() &&
      (listed(id).name() == theirs.name() || free_name_like(theirs.name()) == theirs.name()) &&
      takes(Trait::name, false))
    rename(id, theirs.name());
  // A first name was confirmed for one whole name, and might be the wrong part of another.
  if (listed(id).name() == theirs.name() &&
      takes(Trait::first_name, precedence_of(offered.first_name) > precedence_of(own.first_name)))
    own.first_name = offered.first_name;
}

void PlayerList::take_records(const PlayerList& other) {
  for (const Player& player : other.players()) take_choices(player, other);
  for (const auto& [one, two] : other.apart_) keep_apart(one, two);
  log_.merge(other.log_);
}

}  // namespace war
