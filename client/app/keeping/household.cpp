#include "app/keeping/household.hpp"

#include <fmt/core.h>

#include "app/random_id.hpp"
#include "war/storage/class_list.hpp"

namespace war {

Household::Household(const std::filesystem::path& folder, Keeper& keeper)
    : folder_(folder),
      keeper_(keeper),
      list_(folder / "players.bin", player_list_format, decode_player_list, keeper) {}

void Household::refresh() {
  list_.refresh();
  // They are read again when they are next wanted.
  std::erase_if(practice_, [](const auto& entry) { return entry.second.is_settled(); });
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

void Household::change_profile(PlayerId id, const std::function<void(Profile&)>& change) {
  list_.apply([id, change](PlayerList& list) {
    Profile profile = list.profile_of(id);
    change(profile);
    list.set_profile(id, profile);
  });
}

void Household::set_emblem(PlayerId id, Emblem emblem) {
  change_profile(id, [emblem](Profile& profile) { profile.emblem = emblem; });
}

void Household::set_level(std::span<const PlayerId> ids, const MathsLevel& level) {
  for (const PlayerId id : ids) change_profile(id, [level](Profile& profile) { profile.level = level; });
}

void Household::add_class(std::span<const Name> names) {
  std::vector<Player> pupils;
  pupils.reserve(names.size());
  for (const Name& name : names) pupils.emplace_back(PlayerId{random_id()}, name);
  change_players([pupils](PlayerList& list) { add_pupils(list, pupils); });
}

PlayerId Household::enrol(const PupilResults& results) {
  change_players([pupil = results.pupil, level = results.profile.level](PlayerList& list) {
    // "You" would be left out of the class.
    list.add({pupil.id(), list.free_name_like(pupil.name().text() == "You" ? Name{"Pupil"} : pupil.name())});
    list.set_profile(pupil.id(), {list.profile_of(pupil.id()).emblem, level});
  });
  return results.pupil.id();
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
  // Damaged copies that were set aside are theirs too.
  for (const StoredFile& file : keeper_.store().list(practice_path(id).parent_path())) {
    if (file.path.stem() == practice_path(id).filename()) keeper_.remove(file.path);
  }
  keeper_.finish();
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

Workbook Household::workbook_of(PlayerId id) const {
  if (const auto open = practice_.find(id); open != practice_.end()) return open->second.value();
  return SharedFile<Workbook>{practice_path(id), practice_format, decode_workbook, keeper_}.take();
}

void Household::note(PlayerId id, const FirstAnswer& answer, WallTime when) {
  if (list().find(id) == nullptr) return;
  const Answer dated{when, answer.fact, answer.typed, answer.right,
                     std::chrono::duration_cast<std::chrono::milliseconds>(answer.time)};
  practice_file(id).apply([dated](Workbook& workbook) { workbook.add(dated); });
}

void Household::merge_workbook(PlayerId id, const std::string& bytes, Histories histories) {
  practice_file(id).apply([bytes, histories](Workbook& workbook) {
    Workbook sum = workbook;
    sum.merge(decode_workbook(bytes), histories);
    workbook = decode_workbook(encode(sum));  // which refuses sums too large to be read back
  });
}

std::size_t Household::take_results(PlayerId id, const PupilResults& results) {
  if (const PlayerId alias = results.pupil.id();
      alias != id && !list().profile_of(id).aliases.contains(alias))
    change_profile(id, [alias](Profile& profile) { profile.aliases.insert(alias); });
  const std::size_t before = practice_file(id).value().entries().size();
  merge_workbook(id, results.workbook, Histories::shared);
  return practice_file(id).value().entries().size() - before;
}

std::map<PlayerId, PlayerId> Household::merge(const PlayerList& players,
                                              const std::map<PlayerId, std::string>& practice) {
  refresh();
  const std::map<PlayerId, Merged> merged = PlayerList{list()}.merge(players);
  change_players([players](PlayerList& list) { list.merge(players); });
  std::map<PlayerId, PlayerId> ids;
  for (const auto& [theirs, now] : merged) {
    ids[theirs] = now.id;
    if (practice.contains(theirs)) merge_workbook(now.id, practice.at(theirs), now.histories);
  }
  return ids;
}

std::string Household::practice_as_csv() {
  refresh();
  std::vector<NamedPractice> records;
  for (const Player& player : list().players())
    records.push_back({player.name(), workbook_of(player.id()).totals()});
  return practice_csv(records);
}

std::filesystem::path Household::practice_path(PlayerId id) const {
  return folder_ / "practice" / os::path_of(fmt::format("{:x}.bin", static_cast<std::uint64_t>(id)));
}

SharedFile<Workbook>& Household::practice_file(PlayerId id) {
  return practice_.try_emplace(id, practice_path(id), practice_format, decode_workbook, keeper_)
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
