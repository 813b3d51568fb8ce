#include "war/storage/player_list.hpp"

#include <algorithm>

#include "war/error.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

void add_game(Record& record, const Game& game, Seat seat) {
  const Position& end = game.position();
  const bool won = end.winner == seat;
  ++record.played;
  record.won += won ? 1 : 0;
  record.drawn += end.winner ? 0 : 1;
  record.streak = won ? record.streak + 1 : 0;
  record.best_streak = std::max(record.best_streak, record.streak);
  record.wars_won += game.wars_won(seat);
  record.longest_game = std::max(record.longest_game, end.rounds);
}

void add_meetings(Record& record, PlayerId own, std::optional<PlayerId> winner,
                  std::span<const Player> seated) {
  std::vector<PlayerId> met{own, PlayerId::guest};
  for (const Player& other : seated) {
    // Three computers are still one opponent.
    if (std::ranges::find(met, other.id()) != met.end()) continue;
    met.push_back(other.id());
    HeadToHead& score = record.against[other.id()];
    ++(winner == own ? score.won : winner == other.id() ? score.lost : score.neither);
  }
}

/// A try is remembered among the counted games, under a number made from the player and the cards.
GameId mark_of_try(PlayerId player, const Start& start) {
  std::uint64_t mark = 0;
  const auto mix = [&](std::uint64_t part) { mark = RandomStream{DealNumber{mark ^ part}}.draw(); };
  mix(static_cast<std::uint64_t>(player));
  mix(static_cast<std::uint64_t>(start.deal()));
  for (const Pile& pile : start.given_hands().value_or(Piles{})) {
    for (const Card card : pile.cards()) mix(card.code());
  }
  return GameId{mark};
}

Emblem free_emblem(const std::map<PlayerId, Profile>& profiles) {
  std::array<std::bitset<hue_count>, mascot_names.size()> taken{};
  for (const auto& [id, profile] : profiles)
    taken.at(static_cast<std::size_t>(profile.emblem.mascot))
        .set(static_cast<std::size_t>(profile.emblem.hue));
  const int count = static_cast<int>(profiles.size());
  for (int number = 0; number < count; ++number) {
    const Emblem emblem = nth_emblem(number);
    const auto hues = taken.at(static_cast<std::size_t>(emblem.mascot));
    // While there are pictures to spare, another colour is not difference enough.
    if (count < static_cast<int>(last_mascot) ? hues.none() : !hues[static_cast<std::size_t>(emblem.hue)])
      return emblem;
  }
  return nth_emblem(count);
}

}  // namespace

RecordKey record_key(const Rules& rules) {
  if (rules.name()) return {"", rules.name()->text()};
  return {rules.variant().id().text(), rules.are_house_rules() ? "house rules" : ""};
}

PlayerList::PlayerList(std::span<const Player> players, std::map<PlayerId, Records> records,
                       std::deque<GameId> counted_games)
    : records_(std::move(records)), counted_(std::move(counted_games)) {
  for (const Player& player : players) add(player);
  std::erase_if(records_, [](const auto& entry) { return entry.second.empty(); });
  for (const auto& [id, own] : records_) {
    if (find(id) == nullptr) throw Error("it has a record for nobody");
    for (const auto& [key, record] : own) {
      if (record.won + record.drawn > record.played || record.best_streak > record.won ||
          record.streak > record.best_streak) {
        throw Error("a record does not add up");
      }
    }
  }
}

const Player* PlayerList::find(PlayerId id) const {
  const auto found = std::ranges::find(players_, id, &Player::id);
  return found == players_.end() ? nullptr : &*found;
}

const Player* PlayerList::find(const Name& name) const {
  const auto found = std::ranges::find(players_, name, &Player::name);
  return found == players_.end() ? nullptr : &*found;
}

Records PlayerList::records_of(PlayerId id) const {
  const auto found = records_.find(id);
  return found == records_.end() ? Records{} : found->second;
}

std::vector<Player> PlayerList::in_order() const {
  std::multimap<std::string, const Player*> sorted;
  for (const Player& player : players_) sorted.emplace(sort_key(player.name().text()), &player);
  std::vector<Player> players;
  players.reserve(sorted.size());
  for (const auto& [key, player] : sorted) players.push_back(*player);
  return players;
}

Profile PlayerList::profile_of(PlayerId id) const {
  const auto found = profiles_.find(id);
  return found == profiles_.end() ? Profile{} : found->second;
}

void PlayerList::set_profile(PlayerId id, const Profile& profile) {
  if (find(id) == nullptr) throw Error("that player is no longer on the list");
  profiles_[id] = profile;
}

bool PlayerList::has_counted(GameId id) const { return std::ranges::find(counted_, id) != counted_.end(); }

void PlayerList::check_free(const Name& name, PlayerId except) const {
  const Player* const holder = find(name);
  if (holder != nullptr && holder->id() != except)
    throw Error("there is already a player called " + in_quotes(name.text()));
}

void PlayerList::add(const Player& player) {
  if (!is_listed(player.id()) || find(player.id()) != nullptr)
    throw Error("each player needs an id of their own");
  if (players_.size() >= most_players)
    throw Error("the list holds " + counted(most_players, "player") + " at most", Fault::too_large);
  check_free(player.name(), player.id());
  players_.push_back(player);
  profiles_.emplace(player.id(), Profile{free_emblem(profiles_)});
}

void PlayerList::rename(PlayerId id, const Name& name) {
  check_free(name, id);
  const auto found = std::ranges::find(players_, id, &Player::id);
  if (found == players_.end()) throw Error("that player is no longer on the list");
  *found = Player{id, name};
}

void PlayerList::remove(PlayerId id) {
  std::erase_if(players_, [&](const Player& player) { return player.id() == id; });
  records_.erase(id);
  profiles_.erase(id);
  for (auto& [owner, own] : records_) {
    for (auto& [key, record] : own) record.against.erase(id);
  }
}

bool PlayerList::has_tried(PlayerId id, const Start& start) const {
  return has_counted(mark_of_try(id, start));
}

void PlayerList::note_try(PlayerId id, const Start& start) {
  if (!has_tried(id, start)) remember(mark_of_try(id, start));
}

void PlayerList::count(GameId id, const Game& game, std::span<const Player> seated, Help help) {
  if (!game.over() || has_counted(id)) return;
  RecordKey key = record_key(game.rules());
  key.help = help;
  for (const Player& player : seated) {
    if (player.is_computer() && has_hands(game.rules().settings()))
      key.level = std::max(key.level.value_or(Level::easy), player.level());
  }
  const Position& end = game.position();
  const auto winner = end.winner ? std::optional{seated[index_of(*end.winner)].id()} : std::nullopt;
  bool anyone = false;
  for (const Seat seat : end.table) {
    const PlayerId own = seated[index_of(seat)].id();
    if (find(own) == nullptr) continue;
    Record& record = records_[own][key];
    add_game(record, game, seat);
    add_meetings(record, own, winner, seated);
    anyone = true;
  }
  if (anyone) remember(id);
}

void PlayerList::remember(GameId id) {
  counted_.push_back(id);
  if (counted_.size() > most_counted_games) counted_.pop_front();
}

}  // namespace war
