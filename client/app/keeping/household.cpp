#include "app/keeping/household.hpp"

#include <fmt/core.h>

#include "app/random_id.hpp"

namespace war {

Household::Household(const std::filesystem::path& folder, Keeper& keeper)
    : folder_(folder),
      keeper_(keeper),
      list_(folder / "players.bin", player_list_format, decode_player_list, keeper) {}

void Household::refresh() {
  list_.refresh();
  for (auto& [id, file] : practice_) file.refresh();
}

bool Household::has_unwritten() const {
  return list_.has_unwritten() ||
         std::ranges::any_of(practice_, [](const auto& entry) { return entry.second.has_unwritten(); });
}

/// Unlike a result, this waits for the file: who gets a name must be settled before anyone is seated.
void Household::change_players(const SharedFile<PlayerList>::Change& change) {
  list_.refresh();
  list_.apply(change);
  keeper_.finish();
}

Player Household::add(const Name& name) {
  Player player{PlayerId{random_id()}, name};
  change_players([player](PlayerList& list) { list.add(player); });
  return player;
}

void Household::rename(PlayerId id, const Name& name) {
  change_players([id, name](PlayerList& list) { list.rename(id, name); });
}

void Household::set_emblem(PlayerId id, Emblem emblem) {
  list_.apply([id, emblem](PlayerList& list) {
    Profile profile = list.profile_of(id);
    profile.emblem = emblem;
    list.set_profile(id, profile);
  });
}

Player Household::called(const Name& name) {
  const Player newcomer{PlayerId{random_id()}, name};
  if (list().find(name) == nullptr) {
    change_players([newcomer](PlayerList& list) {
      if (list.find(newcomer.name()) == nullptr) list.add(newcomer);
    });
  }
  const Player* const listed = list().find(name);
  return listed != nullptr ? *listed : newcomer;
}

Player Household::anyone() {
  return list().players().empty() ? called(Name{"You"}) : list().players().front();
}

void Household::remove(PlayerId id) {
  change_players([id](PlayerList& list) { list.remove(id); });
  keeper_.remove(practice_path(id));
  practice_.erase(id);
}

void Household::count(const Match& match) {
  if (list().has_counted(match.id())) return;
  list_.apply([id = match.id(), game = match.game(), players = match.players(),
               help = match.help()](PlayerList& list) { list.count(id, game, players, help); });
}

bool Household::has_tried(const MatchView& match) const {
  return std::ranges::any_of(
      match.players(), [&](const Player& player) { return list().has_tried(player.id(), match.start()); });
}

void Household::note_try(const MatchView& match) {
  for (const Player& player : match.players()) {
    if (list().find(player.id()) != nullptr && !list().has_tried(player.id(), match.start()))
      list_.apply([id = player.id(), start = match.start()](PlayerList& list) { list.note_try(id, start); });
  }
}

void Household::note(PlayerId id, const FirstAnswer& answer) {
  if (list().find(id) == nullptr) return;
  practice_file(id).apply([answer](PracticeRecord& record) {
    note_answer(record, answer.fact, answer.right,
                std::chrono::duration_cast<std::chrono::milliseconds>(answer.time));
  });
}

std::map<PlayerId, PlayerId> Household::merge(const PlayerList& players,
                                              const std::map<PlayerId, PracticeRecord>& practice) {
  refresh();
  const std::map<PlayerId, Merged> merged = PlayerList{list()}.merge(players);
  change_players([players](PlayerList& list) { list.merge(players); });
  std::map<PlayerId, PlayerId> ids;
  for (const auto& [theirs, now] : merged) {
    ids[theirs] = now.id;
    if (!practice.contains(theirs)) continue;
    practice_file(now.id).apply(
        [other = practice.at(theirs), histories = now.histories](PracticeRecord& record) {
          PracticeRecord sum = record;
          merge_practice(sum, other, histories);
          record = decode_practice(encode(sum));  // which refuses sums too large to be read back
        });
  }
  return ids;
}

std::string Household::practice_as_csv() {
  refresh();
  std::vector<NamedPractice> records;
  for (const Player& player : list().players()) records.push_back({player.name(), practice_of(player.id())});
  return practice_csv(records);
}

std::filesystem::path Household::practice_path(PlayerId id) const {
  return folder_ / "practice" / os::path_of(fmt::format("{:x}.bin", static_cast<std::uint64_t>(id)));
}

SharedFile<PracticeRecord>& Household::practice_file(PlayerId id) {
  return practice_.try_emplace(id, practice_path(id), practice_format, decode_practice, keeper_)
      .first->second;
}

std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list, Level level) {
  const auto computers = std::ranges::count_if(ids, [&](PlayerId id) { return list.find(id) == nullptr; });
  std::vector<Player> players;
  int computer = 0;
  for (const PlayerId id : ids) {
    const Player* const listed = list.find(id);
    players.push_back(listed != nullptr
                          ? *listed
                          : Player{PlayerId::computer,
                                   Name{computers == 1 ? "Computer" : fmt::format("Computer {}", ++computer)},
                                   level});
  }
  return players;
}

}  // namespace war
