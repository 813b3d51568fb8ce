#include "records/who_is_who.hpp"

#include <algorithm>

#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// Folded, with single spaces.
std::string plain(std::string_view name) {
  std::string key = folded(name);
  key.erase(
      std::unique(key.begin(), key.end(), [](char one, char next) { return one == ' ' && next == ' '; }),
      key.end());
  return key;
}

std::string spelling(const Name& name) { return in_capitals(composed(name.text())); }

/// The names of the list and of the incoming players, each folded just once.
class Roll {
 public:
  Roll(std::span<const IncomingPlayer> incoming_players, const PlayerList& list) : list_(list) {
    for (const Player& player : list.players()) {
      Entry& entry =
          entries_.emplace_back(Entry{player.id(), spelling(player.name()), {plain(player.name().text())}});
      for (const PlayerId id : list.ids_of(player.id())) {
        if (const Name* const earlier = list.came_as(id)) entry.names.push_back(plain(earlier->text()));
      }
      names_.insert(entry.names.begin(), entry.names.end());
    }
    for (const IncomingPlayer& incoming : incoming_players) names_.insert(plain(incoming.name.text()));
    for (const IncomingPlayer& incoming : incoming_players) {
      ++claims_[stem_of(plain(incoming.name.text()))];
      if (const auto known = by_id(incoming)) listed_among_incoming_.insert(*known);
    }
  }

  [[nodiscard]] Verdict judge(const IncomingPlayer& incoming) const {
    if (const auto known = by_id(incoming)) return {Identity::same, {*known}};
    if (incoming.is_nameless) return {Identity::perhaps};
    const std::string name = plain(incoming.name.text());
    const std::string spelt = spelling(incoming.name);
    const std::string stem = stem_of(name);
    std::vector<const Entry*> holders;
    std::vector<PlayerId> alike;
    for (const Entry& entry : entries_) {
      const std::string& own = entry.names.front();
      if (std::ranges::any_of(entry.names, [&](const std::string& other) {
            return other.starts_with(stem) && stem_of(other) == stem;
          })) {
        holders.insert(entry.spelling == spelt ? holders.begin() : holders.end(), &entry);
      } else if (own.starts_with(name) || name.starts_with(stem_of(own) + " ")) {
        alike.push_back(entry.id);
      }
    }
    const bool is_contested = claims_.at(stem) > 1;
    if (holders.empty())
      return {alike.empty() && !is_contested ? Identity::someone_new : Identity::perhaps, alike};

    const Entry& best = *holders.front();
    if (incoming.ids.empty() && best.spelling == spelt) {
      // An older list may have both "Ann" and "ann".
      const Player* const exact = list_.find(incoming.name);
      return {Identity::same, {exact != nullptr ? exact->id() : best.id}};
    }
    const bool is_clear =
        holders.size() == 1 && best.names.front() == name && !is_contested &&
        !listed_among_incoming_.contains(best.id) &&
        std::ranges::none_of(incoming.ids, [&](PlayerId id) { return list_.are_two(id, best.id); });
    Verdict verdict{is_clear ? Identity::same : Identity::perhaps};
    for (const Entry* const holder : holders) verdict.players.push_back(holder->id);
    return verdict;
  }

 private:
  struct Entry {
    PlayerId id{};
    std::string spelling;
    std::vector<std::string> names;  // the present one, then those that they came under
  };

  [[nodiscard]] std::optional<PlayerId> by_id(const IncomingPlayer& incoming) const {
    for (const PlayerId id : incoming.ids) {
      if (const Player* const player = list_.known_as(id)) return player->id();
    }
    return std::nullopt;
  }

  /// "Sam 2" is a second Sam only if there is a first. "Pupil 2" is a name of its own.
  [[nodiscard]] std::string stem_of(const std::string& name) const {
    const std::string stem{without_number(name)};
    return names_.contains(stem) ? stem : name;
  }

  const PlayerList& list_;
  std::vector<Entry> entries_;
  std::set<std::string> names_;
  std::map<std::string, int> claims_;
  std::set<PlayerId> listed_among_incoming_;
};

}  // namespace

std::vector<Verdict> who_is_who(std::span<const IncomingPlayer> incoming_players, const PlayerList& list) {
  const Roll roll{incoming_players, list};
  std::vector<Verdict> verdicts;
  for (const IncomingPlayer& incoming : incoming_players) verdicts.push_back(roll.judge(incoming));
  return verdicts;
}

Verdict who_is(const IncomingPlayer& incoming, const PlayerList& list) {
  return who_is_who({&incoming, 1}, list).front();
}

void check_new_name(const Name& name, const PlayerList& list, PlayerId owner) {
  if (const Player* const own = list.find(owner); own != nullptr && own->name() == name) return;
  if (is_computers_name(name.text()))
    throw Error(tr("{name} is the computer's name; choose another", in_quotes(name.text())));
  for (const Player& player : list.players()) {
    if (player.id() != owner && spelling(player.name()) == spelling(name))
      throw Error(tr("there is already a player called {name}", in_quotes(player.name().text())));
  }
}

}  // namespace war
