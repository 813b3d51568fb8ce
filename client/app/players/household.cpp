#include "app/players/household.hpp"

#include "match/random_id.hpp"

namespace war {

Household::Household(const std::filesystem::path& folder, WriteQueue& writes, Calendar calendar)
    : export_mark_(folder / "exported"),
      writes_(writes),
      calendar_(std::move(calendar)),
      list_(folder / "players.bin", player_list_format, decode_player_list, writes,
            {folder / "players.spare"}),
      workbooks_(folder / "practice", folder / "players.bin", list_, writes) {}

void Household::refresh() {
  list_.refresh();
  workbooks_.let_go();
}

/// Unlike a result, this waits for the file: who gets a name must be settled before anyone is seated.
void Household::change_players(const SharedFile<PlayerList>::Change& change) {
  list_.refresh();
  list_.apply(change);
  writes_.finish();
}

Player Household::add(const Name& name) {
  Player player{PlayerId{random_id()}, name};
  change_players([player](PlayerList& list) {
    check_new_name(player.name(), list);
    list.add(player);
  });
  return player;
}

void Household::rename(PlayerId id, const Name& name) {
  if (const Player* const player = list().find(id); player != nullptr && player->name() == name) return;
  change_players([id, name, now = calendar_()](PlayerList& list) {
    check_new_name(name, list, id);
    list.rename(id, name);
    list.note_choice(id, Trait::name, now);
  });
}

void Household::choose(std::vector<PlayerId> ids, Trait trait,
                       const std::function<void(PlayerId, Profile&)>& change) {
  list_.apply([ids = std::move(ids), trait, change, now = calendar_()](PlayerList& list) {
    if (std::ranges::any_of(ids, [&](PlayerId id) { return list.known_as(id) == nullptr; }))
      throw Error(tr("that player is no longer on the list"));
    for (const PlayerId id : ids) {
      Profile profile = list.profile_of(list.known_as(id)->id());
      change(id, profile);
      list.set_profile(id, profile);
      list.note_choice(id, trait, now);
      if (trait != Trait::emblem) list.put_to_use(id);
    }
  });
}

void Household::set_emblem(PlayerId id, Emblem emblem) {
  choose({id}, Trait::emblem, [emblem](PlayerId /*id*/, Profile& profile) { profile.emblem = emblem; });
}

void Household::set_level(std::span<const PlayerId> ids, const MathsLevel& level) {
  choose({ids.begin(), ids.end()}, Trait::level,
         [level](PlayerId /*id*/, Profile& profile) { profile.level = level; });
}

void Household::suggest_level(PlayerId id, const MathsLevel& level) {
  list_.apply([id, level](PlayerList& list) { list.suggest_level(id, level); });
}

void Household::forget_level(PlayerId id) {
  list_.apply([id](PlayerList& list) { list.forget_level(id); });
}

void Household::set_group(std::span<const PlayerId> ids, const std::optional<Name>& group) {
  choose({ids.begin(), ids.end()}, Trait::group,
         [group](PlayerId /*id*/, Profile& profile) { profile.group = group; });
}

void Household::set_first_names(const FirstNames& names) {
  std::vector<PlayerId> ids;
  ids.reserve(names.size());
  for (const auto& [id, name] : names) ids.push_back(id);
  choose(ids, Trait::first_name,
         [names](PlayerId id, Profile& profile) { profile.first_name = names.at(id); });
}

std::vector<PlayerId> Household::add_class(std::span<const Name> names) {
  std::vector<Player> pupils;
  pupils.reserve(names.size());
  for (const Name& name : names) pupils.emplace_back(PlayerId{random_id()}, name);
  change_players([pupils](PlayerList& list) {
    PlayerList longer = list;
    for (const Player& pupil : pupils)
      longer.add({pupil.id(), is_computers_name(pupil.name().text())
                                  ? longer.free_name_like(stored_name(DefaultName::pupil))
                                  : longer.free_name_like(pupil.name())});
    list = std::move(longer);
  });
  std::vector<PlayerId> ids(pupils.size());
  std::ranges::transform(pupils, ids.begin(), &Player::id);
  return ids;
}

Player Household::find_or_add(const Name& name, PlayerId instead_of) {
  if (who_is({name}, list()).identity != Identity::same) {
    change_players(
        [newcomer = Player{PlayerId{random_id()}, name}, instead_of, now = calendar_()](PlayerList& list) {
          if (who_is({newcomer.name()}, list).identity == Identity::same) return;
          check_new_name(newcomer.name(), list);
          if (list.placeholder() == nullptr || list.placeholder()->id() != instead_of)
            return list.add(newcomer);
          list.rename(instead_of, newcomer.name());
          list.note_choice(instead_of, Trait::name, now);
        });
  }
  const Verdict verdict = who_is({name}, list());
  if (verdict.identity != Identity::same) throw Error(tr("another window has just filled the list"));
  return *list().find(verdict.players.front());
}

Player Household::find_or_add_oneself(const Name& name) {
  return find_or_add(name, list().players().size() == 1 ? list().players().front().id() : PlayerId::guest);
}

Player Household::first_or_add() {
  if (list().players().empty()) {
    change_players([you = Player{PlayerId{random_id()}, stored_name(DefaultName::you)}](PlayerList& list) {
      if (list.players().empty()) list.add_placeholder(you);
    });
  }
  if (list().players().empty()) throw Error(tr("another window has changed the players"));
  return list().players().front();
}

void Household::put_to_use(std::span<const PlayerId> ids) {
  if (const Player* const you = list().placeholder();
      you != nullptr && std::ranges::count(ids, you->id()) > 0)
    list_.apply([id = you->id()](PlayerList& list) { list.put_to_use(id); });
}

void Household::remove(PlayerId id) {
  list_.refresh();
  const PlayerIds ids = list().ids_of(id);
  undo_.reset();
  change_players([id](PlayerList& list) { list.remove(id); });
  for (const PlayerId one : ids) workbooks_.remove(one);
}

std::optional<FinishedGame> Household::count(const Match& match) {
  if (!match.over()) return std::nullopt;
  const Position& end = match.game().position();
  const std::vector<FinishedGame>& games = list().log().games();
  const auto earlier = std::ranges::find(games, match.id(), &FinishedGame::id);
  auto first = earlier != games.end() && (earlier->rounds != end.rounds || earlier->winner != end.winner)
                   ? std::optional{*earlier}
                   : std::nullopt;
  // The same ending gets the same id, on any device.
  const GameId id =
      first ? GameId{RandomStream{DealNumber{static_cast<std::uint64_t>(match.id())} + end.rounds}.draw()}
            : match.id();
  if (!list().has_counted(id))
    list_.apply([game = finished_game(id, calendar_(), match.game(), match.players(),
                                      first ? Help::had : match.help(),
                                      match.match_info())](PlayerList& list) { list.count(game); });
  return first;
}

bool Household::has_tried(const Match& match) const {
  return std::ranges::any_of(
      match.players(), [&](const Player& player) { return list().has_tried(player.id(), match.start()); });
}

void Household::note_try(const Match& match) {
  for (const Player& player : match.players()) {
    if (list().find(player.id()) != nullptr && !list().has_tried(player.id(), match.start()))
      list_.apply([id = player.id(), start = match.start()](PlayerList& list) { list.note_try(id, start); });
  }
}

void Household::note(PlayerId id, const FirstAnswer& answer, AnswerId answer_id) {
  if (list().known_as(id) == nullptr) return;
  put_to_use({&id, 1});
  workbooks_.add(id, {calendar_(), answer.fact, answer.typed, answer.right,
                      std::chrono::duration_cast<std::chrono::milliseconds>(answer.time), answer_id});
}

void Household::take_back(PlayerId id, const std::function<bool(AnswerId)>& is_wrong) {
  workbooks_.change(id, [is_wrong](Workbook& workbook) {
    std::vector<Workbook::Entry> entries = workbook.entries();
    std::erase_if(entries, [&](const Workbook::Entry& entry) { return is_wrong(entry.id); });
    workbook = Workbook{workbook.undated(), workbook.facts(), std::move(entries)};
  });
}

bool Household::has_unexported() const {
  const std::vector<StoredFile> files = writes_.store().list(export_mark_.parent_path());
  const auto mark = std::ranges::find(files, export_mark_, &StoredFile::path);
  return workbooks_.last_written() > (mark == files.end() ? std::nullopt : std::optional{mark->written});
}

/// The file is empty: it is its date that counts.
void Household::note_export() {
  writes_.finish();
  writes_.write(export_mark_, "");
  writes_.finish();
}

std::vector<Player> seat_players(std::span<const PlayerId> ids, const PlayerList& list, ComputerLevel level) {
  const auto computers = std::ranges::count_if(
      ids, [&](PlayerId id) { return id != PlayerId::guest && list.find(id) == nullptr; });
  std::vector<Player> players;
  int computer = 0;
  for (const PlayerId id : ids) {
    const Player* const listed = list.find(id);
    const Name name = stored_name(DefaultName::computer);
    if (listed != nullptr) {
      players.push_back(*listed);
    } else if (id == PlayerId::guest) {
      players.emplace_back(id, stored_name(DefaultName::a_guest));
    } else {
      players.emplace_back(PlayerId::computer, computers == 1 ? name : numbered(name, ++computer), level);
    }
  }
  return players;
}

}  // namespace war
