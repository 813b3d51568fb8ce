#include "app/keeping/household.hpp"

#include <fmt/core.h>

#include "war/storage/practice_format.hpp"

namespace war {

Household::Household(const std::filesystem::path& folder, Keeper keeper)
    : folder_(folder), keeper_(keeper), list_(folder / "players.bin", decode_player_list, encode, keeper) {}

void Household::refresh() {
  list_.refresh();
  for (auto& [id, file] : practice_) file.refresh();
}

void Household::retry() {
  list_.retry();
  for (auto& [id, file] : practice_) file.retry();
}

Player Household::add(const Name& name) {
  Player player{PlayerId{random_id()}, name};
  list_.apply([player](PlayerList& list) { list.add(player); });
  return player;
}

void Household::rename(PlayerId id, const Name& name) {
  list_.apply([id, name](PlayerList& list) { list.rename(id, name); });
}

Player Household::called(const Name& name) {
  list_.apply([newcomer = Player{PlayerId{random_id()}, name}](PlayerList& list) {
    if (list.find(newcomer.name()) == nullptr) list.add(newcomer);
  });
  return *list().find(name);
}

Player Household::anyone() {
  return list().players().empty() ? called(Name{"You"}) : list().players().front();
}

void Household::remove(PlayerId id) {
  list_.apply([id](PlayerList& list) { list.remove(id); });
  practice_.erase(id);
  std::error_code stays;
  std::filesystem::remove(practice_path(id), stays);
}

void Household::count(const Match& match) {
  list_.apply([id = match.id(), game = match.game(), players = match.players()](PlayerList& list) {
    list.count(id, game, players);
  });
}

void Household::note(PlayerId id, const FirstAnswer& answer) {
  if (list().find(id) == nullptr) return;
  practice_file(id).apply([answer](PracticeRecord& record) {
    note_answer(record, answer.fact, answer.right,
                std::chrono::duration_cast<std::chrono::milliseconds>(answer.time));
  });
}

void Household::export_practice(const std::filesystem::path& path) {
  refresh();
  std::vector<NamedPractice> records;
  for (const Player& player : list().players()) records.push_back({player.name(), practice_of(player.id())});
  at_place(path.string(), [&] { keeper_.disk.replace(path, practice_csv(records)); });
}

std::filesystem::path Household::practice_path(PlayerId id) const {
  return folder_ / "practice" / fmt::format("{:x}.bin", static_cast<std::uint64_t>(id));
}

SharedFile<PracticeRecord>& Household::practice_file(PlayerId id) {
  const SharedFile<PracticeRecord>::Encode encoder = encode;
  return practice_.try_emplace(id, practice_path(id), decode_practice, encoder, keeper_).first->second;
}

std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list) {
  const auto computers = std::ranges::count_if(ids, [&](PlayerId id) { return list.find(id) == nullptr; });
  std::vector<Player> players;
  int computer = 0;
  for (const PlayerId id : ids) {
    const Player* const listed = list.find(id);
    players.push_back(
        listed != nullptr
            ? *listed
            : Player{PlayerId::computer,
                     Name{computers == 1 ? "Computer" : fmt::format("Computer {}", ++computer)}});
  }
  return players;
}

}  // namespace war
