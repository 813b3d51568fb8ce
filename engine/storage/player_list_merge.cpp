#include <algorithm>
#include <set>

#include "war/storage/player_list.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// A player's id, put among the counted games, says that their history has been taken in.
GameId mark_of(PlayerId id) { return GameId{static_cast<std::uint64_t>(id)}; }

void merge_record(Record& own, const Record& other, Histories histories) {
  if (histories == Histories::shared) {
    if (other.played > own.played) own = other;
    return;
  }
  if (own.played == 0) own.streak = other.streak;
  for (const auto count : {&Record::played, &Record::won, &Record::drawn, &Record::wars_won})
    own.*count += other.*count;
  for (const auto best : {&Record::best_streak, &Record::longest_game})
    own.*best = std::max(own.*best, other.*best);
  for (const auto& [opponent, score] : other.against) {
    for (const auto count : {&HeadToHead::won, &HeadToHead::lost, &HeadToHead::neither})
      own.against[opponent].*count += score.*count;
  }
}

}  // namespace

Name PlayerList::free_name_like(const Name& name) const {
  Name free = name;
  for (int copy = 2; find(free) != nullptr; ++copy)
    free = Name{to_utf8(code_points(name.text()).substr(0, longest_name - 4)) + " " + std::to_string(copy)};
  return free;
}

Merged PlayerList::merge_player(const Player& player, const PlayerList& other) {
  if (find(player.id()) != nullptr) return {player.id(), Histories::shared};
  // A namesake whom the other list knows under another name is someone else.
  if (const Player* const namesake = find(player.name());
      namesake != nullptr && other.find(namesake->id()) == nullptr) {
    const bool met = has_counted(mark_of(player.id())) || other.has_counted(mark_of(namesake->id()));
    if (!has_counted(mark_of(player.id()))) counted_.push_back(mark_of(player.id()));
    return {namesake->id(), met ? Histories::shared : Histories::separate};
  }
  add({player.id(), free_name_like(player.name())});
  set_profile(player.id(), other.profile_of(player.id()));
  return {player.id(), Histories::separate};
}

std::map<PlayerId, Merged> PlayerList::merge(const PlayerList& other) {
  PlayerList list = *this;
  std::map<PlayerId, Merged> merged;
  for (const Player& player : other.players()) merged[player.id()] = list.merge_player(player, other);
  for (const auto& [id, records] : other.records_) {
    for (const auto& [key, theirs] : records) {
      Record record = theirs;
      record.against.clear();
      for (const auto& [opponent, score] : theirs.against)
        record.against[merged.contains(opponent) ? merged.at(opponent).id : opponent] = score;
      merge_record(list.records_[merged.at(id).id][key], record, merged.at(id).histories);
    }
  }
  const std::set<GameId> known(list.counted_.begin(), list.counted_.end());
  std::deque<GameId> unknown = other.counted_;
  std::erase_if(unknown, [&](GameId game) { return known.contains(game); });
  list.counted_.insert(list.counted_.begin(), unknown.begin(), unknown.end());
  while (list.counted_.size() > most_counted_games) list.counted_.pop_front();
  // Sums too large to be read back are refused now.
  *this = decode_player_list(encode(list));
  return merged;
}

}  // namespace war
