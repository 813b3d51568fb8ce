#include "records/player_list.hpp"

#include <algorithm>

#include "records/first_names.hpp"
#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

Emblem free_emblem(const std::map<PlayerId, Profile>& profiles) {
  std::vector<Emblem> taken;
  taken.reserve(profiles.size());
  for (const auto& [id, profile] : profiles) taken.push_back(profile.emblem);
  return emblem_unlike(taken);
}

}  // namespace

PlayerList::PlayerList(std::span<const Player> players, std::map<PlayerId, Records> records,
                       std::deque<GameId> counted_games) {
  PlayerIds ids;
  for (const Player& player : players) {
    add(player);
    ids.insert(player.id());
  }
  for (const auto& [id, own] : records) {
    if (!own.empty() && !ids.contains(id)) throw Error(tr("it has a record for nobody"));
  }
  log_ = GameLog{ids, std::move(records), std::move(counted_games)};
}

const Player* PlayerList::find(PlayerId id) const {
  const auto found = std::ranges::find(players_, id, &Player::id);
  return found == players_.end() ? nullptr : &*found;
}

const Player* PlayerList::find(const Name& name) const {
  const auto found = std::ranges::find(players_, name, &Player::name);
  return found == players_.end() ? nullptr : &*found;
}

const Player* PlayerList::known_as(PlayerId id) const {
  const auto found =
      std::ranges::find_if(profiles_, [id](const auto& entry) { return entry.second.aliases.contains(id); });
  return find(found == profiles_.end() ? id : found->first);
}

const Name* PlayerList::came_as(PlayerId id) const {
  return came_as_.contains(id) ? &came_as_.at(id) : nullptr;
}

const Player& PlayerList::listed(PlayerId id) const {
  const Player* const player = known_as(id);
  if (player == nullptr) throw Error(tr("that player is no longer on the list"));
  return *player;
}

PlayerIds PlayerList::ids_of(PlayerId id) const {
  const Player* const player = known_as(id);
  if (player == nullptr) return {id};
  PlayerIds ids = profiles_.at(player->id()).aliases;
  ids.insert(player->id());
  return ids;
}

Records PlayerList::records_of(PlayerId id) const {
  if (known_as(id) == nullptr) return {};
  std::map<PlayerId, PlayerId> owners;
  for (const auto& [owner, profile] : profiles_) {
    for (const PlayerId alias : profile.aliases) owners[alias] = owner;
  }
  return log_.records_of(ids_of(id),
                         [&](PlayerId any) { return owners.contains(any) ? owners.at(any) : any; });
}

std::vector<Player> PlayerList::in_order() const { return in_order(Language{}); }

std::vector<Player> PlayerList::in_order(const Language& language) const {
  std::multimap<std::string, const Player*> sorted;
  for (const Player& player : players_) sorted.emplace(language.sort_key(player.name().text()), &player);
  std::vector<Player> players;
  players.reserve(sorted.size());
  for (const auto& [key, player] : sorted) players.push_back(*player);
  return players;
}

Profile PlayerList::profile_of(PlayerId id) const {
  const auto found = profiles_.find(id);
  return found == profiles_.end() ? Profile{} : found->second;
}

std::optional<Name> PlayerList::first_name_of(PlayerId id) const {
  const Player& player = listed(id);
  const std::optional<Name>& confirmed = profiles_.at(player.id()).first_name;
  return confirmed ? confirmed : only_word_of(player.name().text());
}

void PlayerList::set_profile(PlayerId id, const Profile& profile) {
  Profile& own = profiles_.at(listed(id).id());
  Profile checked = profile;
  std::erase_if(checked.aliases, [&](PlayerId alias) {
    return !own.aliases.contains(alias) && (!is_listed(alias) || known_as(alias) != nullptr);
  });
  own = std::move(checked);
}

void PlayerList::note_choice(PlayerId id, Trait trait, WallTime when) {
  WallTime& last = chosen_.at(listed(id).id()).at(static_cast<std::size_t>(trait));
  // It must win over the choice that it replaces, whatever the clocks said.
  last = std::max(when, last + std::chrono::seconds{1});
}

bool PlayerList::has_counted(GameId id) const { return std::ranges::count(log_.counted(), id) > 0; }

Name PlayerList::free_name_like(const Name& name) const {
  std::set<std::string> taken;
  for (const Player& player : players_) taken.insert(in_capitals(composed(player.name().text())));
  Name free = name;
  for (int copy = 2; taken.contains(in_capitals(composed(free.text()))); ++copy) free = numbered(name, copy);
  return free;
}

void PlayerList::check_free(const Name& name, PlayerId except) const {
  const Player* const holder = find(name);
  if (holder != nullptr && holder->id() != except)
    throw Error(tr("there is already a player called {name}", in_quotes(name.text())));
}

void PlayerList::add(const Player& player) {
  if (!is_listed(player.id()) || known_as(player.id()) != nullptr)
    throw Error(tr("each player needs an id of their own"));
  if (players_.size() >= most_players)
    throw Error(
        tr_n("the list holds {count} player at most", "the list holds {count} players at most", most_players),
        Fault::too_large);
  check_free(player.name(), player.id());
  players_.push_back(player);
  profiles_.emplace(player.id(), Profile{free_emblem(profiles_)});
  chosen_[player.id()] = {};
}

void PlayerList::add_placeholder(const Player& player) {
  add(player);
  placeholder_ = player.id();
}

void PlayerList::put_to_use(PlayerId id) {
  if (placeholder_ == id) placeholder_.reset();
}

void PlayerList::rename(PlayerId id, const Name& name) {
  check_free(name, id);
  const auto found = std::ranges::find(players_, id, &Player::id);
  if (found == players_.end()) throw Error(tr("that player is no longer on the list"));
  std::optional<Name>& first = profiles_.at(id).first_name;
  const auto holds_first = [&](const Name& whole) {
    return whole.text().find(first->text()) != std::string::npos;
  };
  if (first && holds_first(found->name()) && !holds_first(name)) first.reset();
  *found = Player{id, name};
  put_to_use(id);
}

void PlayerList::remove(PlayerId id) {
  const PlayerIds ids = ids_of(id);
  const auto is_theirs = [&](const auto& entry) { return ids.contains(entry.first); };
  std::erase_if(players_, [&](const Player& player) { return ids.contains(player.id()); });
  std::erase_if(profiles_, is_theirs);
  std::erase_if(chosen_, is_theirs);
  std::erase_if(came_as_, is_theirs);
  std::erase_if(apart_,
                [&](const auto& pair) { return ids.contains(pair.first) || ids.contains(pair.second); });
  log_.forget(ids);
  put_to_use(id);
}

bool PlayerList::has_tried(PlayerId id, const Start& start) const {
  return log_.has_tried(ids_of(id), start);
}

void PlayerList::note_try(PlayerId id, const Start& start) {
  put_to_use(id);
  if (known_as(id) != nullptr && !has_tried(id, start)) log_.note_try(id, start);
}

void PlayerList::count(const FinishedGame& game) {
  FinishedGame entry = game;
  // The id of somebody who has been deleted must not come back.
  for (FinishedGame::Place& place : entry.seats) {
    if (is_listed(place.player) && known_as(place.player) == nullptr) place.player = PlayerId::guest;
    put_to_use(place.player);
  }
  if (!has_counted(game.id) && std::ranges::any_of(entry.seats, is_listed, &FinishedGame::Place::player))
    log_.add(std::move(entry));
}

}  // namespace war
