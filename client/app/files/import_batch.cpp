#include "app/files/import_batch.hpp"

#include <algorithm>

#include "maths/practice_format.hpp"
#include "records/results_file.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

struct Admission {
  Newcomer newcomer;
  IdentityChoice identity;
  bool was_asked = false;
  Profile profile{};
};

/// In another colour if a child here has just that one, since children find themselves by it.
Emblem unshared(Emblem emblem, PlayerId owner, const PlayerList& list) {
  const auto has_it = [&](const Player& player) {
    return player.id() != owner && !is_placeholder(player.name()) &&
           list.profile_of(player.id()).emblem == emblem;
  };
  for (int tries = 0; tries < hue_count && std::ranges::any_of(list.players(), has_it); ++tries)
    emblem.hue = static_cast<Hue>((static_cast<int>(emblem.hue) + 1) % hue_count);
  return emblem;
}

void admit(const Admission& admission, Origin origin, PlayerList& list) {
  const auto& [newcomer, identity, was_asked, offered] = admission;
  const IncomingPlayer& incoming = newcomer.incoming;
  const bool is_placed =
      identity.kind == IdentityChoice::Kind::same_as && list.known_as(identity.player) != nullptr;
  const std::size_t before = list.players().size();
  const bool becomes_placeholder = is_placed && list.known_as(identity.player) == list.placeholder();
  // "You" would be left out of the class.
  const PlayerId id =
      list.admit({newcomer.id, incoming.is_nameless ? stored_name(DefaultName::pupil) : incoming.name},
                 incoming.ids, is_placed ? std::optional{identity.player} : std::nullopt);
  // The lesson of a link, for a pupil whom the teacher has given no level.
  if (origin == Origin::results) list.suggest_level(id, offered.level);
  if (list.players().size() <= before && !becomes_placeholder) return;
  for (const PlayerId other : was_asked ? newcomer.verdict.players : std::vector<PlayerId>{})
    list.keep_apart(id, other);
  Profile profile = list.profile_of(id);
  profile.level = offered.level;
  // Every tablet gives its first child the same picture, and a class needs different ones.
  if (origin != Origin::results && offered.emblem.mascot != Mascot::robot)
    profile.emblem = unshared(offered.emblem, id, list);
  list.set_profile(id, profile);
}

std::optional<Emblem> picture_of_placeholder(const ImportedFile& imported) {
  return imported.placeholder ? std::optional{imported.placeholder->second} : std::nullopt;
}

/// Whoever is restored takes the place of a placeholder, unless that is to go on standing beside other
/// players.
void make_way_for(const PlayerList& backup, std::optional<Emblem> their_placeholder, PlayerList& list) {
  if (list.placeholder() == nullptr) return;
  const Player you = *list.placeholder();
  if (their_placeholder) {
    list.set_profile(you.id(), {*their_placeholder});
  } else if (backup.find(you.name()) != nullptr ||
             (list.players().size() == 1 && !backup.players().empty())) {
    list.remove(you.id());
  }
}

PlayerList making_way_for(std::span<const ImportedFile> files, PlayerList list) {
  for (const ImportedFile& imported : files) {
    if (imported.origin == Origin::backup)
      make_way_for(imported.players, picture_of_placeholder(imported), list);
  }
  return list;
}

PlayerList without(PlayerList list, std::span<const Admission> left_out) {
  for (const Admission& one : left_out) {
    for (const PlayerId id : one.newcomer.incoming.ids) list.remove(id);
  }
  return list;
}

}  // namespace

ImportedFile import_of_results(std::string file, std::string_view bytes) {
  ImportedFile imported{std::move(file), Origin::results, {}};
  for (PupilResults& own : decode_results(bytes)) {
    const PlayerId id = imported.players.admit(own.pupil, own.profile.aliases, {});
    imported.players.set_profile(
        id, {own.profile.emblem, own.profile.level, imported.players.profile_of(id).aliases});
    if (!imported.workbooks.emplace(own.pupil.id(), std::move(own.workbook)).second)
      throw Error(tr("it has one pupil twice"));
  }
  return imported;
}

ImportedFile import_of(std::string file, const Backup& backup) {
  for (const auto& [id, workbook] : backup.practice) check_sent_workbook(workbook);
  ImportedFile imported{std::move(file), Origin::backup, decode_player_list(backup.players), backup.practice};
  // If its id went to several devices, the children who were named there would be one player when merged.
  if (const Player* const you = imported.players.placeholder()) {
    imported.placeholder = {you->id(), imported.players.profile_of(you->id()).emblem};
    imported.players.remove(imported.placeholder->first);
  }
  return imported;
}

ImportedFile import_of(std::string file, const Save& save) {
  ImportedFile imported{std::move(file), Origin::save, {}};
  for (const Seat seat : save.position().table) {
    const Player& player = save.players()[index_of(seat)];
    if (!is_listed(player.id())) continue;
    // An older save has no pictures, and no person may have the robot's.
    imported.players.set_profile(imported.players.admit(player, {}, {}),
                                 {save.emblems() ? (*save.emblems())[seat] : Emblem{Mascot::robot}});
  }
  return imported;
}

void ImportBatch::add(ImportedFile imported) {
  for (const auto& [id, bytes] : imported.workbooks) {
    static_cast<void>(decode_workbook(bytes));  // A file that cannot be read must be refused whole.
  }
  for (const auto& [id, bytes] : imported.workbooks) {
    sources_[id].push_back(files_.size());
    counts_.erase(id);
  }
  for (const Player& player : imported.players.players()) {
    Newcomer person{player.id(),
                    {player.name(), imported.players.ids_of(player.id()),
                     imported.origin == Origin::results && is_placeholder(player.name())},
                    {imported.file}};
    person.games = games_in(imported.players.records_of(player.id()));
    // Whoever shares an id with them is the same person.
    const auto others = std::stable_partition(people_.begin(), people_.end(), [&](const Newcomer& earlier) {
      return std::ranges::find_first_of(earlier.incoming.ids, person.incoming.ids) ==
             earlier.incoming.ids.end();
    });
    for (Newcomer& earlier : std::span{others, people_.end()}) {
      person.incoming.ids.merge(earlier.incoming.ids);
      std::erase(earlier.files, imported.file);
      std::ranges::move(person.files, std::back_inserter(earlier.files));
      person.files = std::move(earlier.files);
      person.games = std::max(person.games, earlier.games);
      if (std::tuple{earlier.incoming.is_nameless, earlier.id, earlier.incoming.name.text()} <
          std::tuple{person.incoming.is_nameless, person.id, person.incoming.name.text()})
        std::tie(person.id, person.incoming.name, person.incoming.is_nameless) =
            std::tie(earlier.id, earlier.incoming.name, earlier.incoming.is_nameless);
    }
    people_.erase(others, people_.end());
    people_.push_back(std::move(person));
  }
  files_.push_back(std::move(imported));
}

std::vector<PlayerId> ImportBatch::ids_with_answers() const {
  std::vector<PlayerId> ids;
  ids.reserve(sources_.size());
  for (const auto& [id, files] : sources_) ids.push_back(id);
  return ids;
}

Workbook ImportBatch::answers_under(PlayerId id, const Look& look) const {
  // Merging sums of equal numbers of files, as a merge sort does, keeps the work from growing with their
  // square.
  std::vector<std::pair<std::size_t, Workbook>> sums;
  const auto merge_last_two = [&] {
    const auto [files, last] = std::move(sums.back());
    sums.pop_back();
    sums.back().first += files;
    sums.back().second.merge(last, HistoryRelation::shared);
  };
  for (const std::size_t imported : sources_.at(id)) {
    sums.emplace_back(1, decode_workbook(files_[imported].workbooks.at(id)));
    if (look) look(imported, sums.back().second);
    while (sums.size() > 1 && sums.back().first == sums[sums.size() - 2].first) merge_last_two();
  }
  while (sums.size() > 1) merge_last_two();
  return std::move(sums.front().second);
}

ImportBatch::AnswerCount ImportBatch::count_under(PlayerId id) const {
  if (!sources_.contains(id)) return {};
  if (!counts_.contains(id)) {
    const Workbook workbook = answers_under(id);
    const auto& entries = workbook.entries();
    counts_[id] = entries.empty() ? AnswerCount{} : AnswerCount{entries.size(), day_of(entries.back().when)};
  }
  return counts_.at(id);
}

bool ImportBatch::has(Origin origin) const {
  return std::ranges::count(files_, origin, &ImportedFile::origin) > 0;
}

std::vector<Newcomer> ImportBatch::newcomers(const PlayerList& list) const {
  std::vector<Newcomer> people = people_;
  // A backup's own order says who sits down first.
  if (has(Origin::results))
    std::ranges::sort(people, {}, [](const Newcomer& person) {
      return std::pair{sort_key(person.incoming.name.text()), person.id};
    });
  std::vector<IncomingPlayer> incoming_players;
  for (Newcomer& person : people) {
    incoming_players.push_back(person.incoming);
    for (const PlayerId id : person.incoming.ids) {
      const AnswerCount count = count_under(id);
      person.answers += count.answers;
      person.last_day = std::max(person.last_day, count.last_day);
    }
  }
  for (auto person = people.begin(); Verdict & verdict : who_is_who(incoming_players, list))
    (person++)->verdict = std::move(verdict);
  return people;
}

std::vector<Newcomer> ImportBatch::strangers(const PlayerList& list) const {
  std::vector<Newcomer> people = newcomers(list);
  std::erase_if(people, [&](const Newcomer& person) {
    return person.verdict.identity == Identity::same ||
           (person.verdict.players.empty() && !has(Origin::results));
  });
  return people;
}

std::function<void(PlayerList&)> ImportBatch::admission(const PlayerList& list,
                                                        const IdentityChoices& identities) const {
  std::vector<Admission> admissions;
  std::vector<Admission> left_out;
  // Nobody is to be taken for a placeholder that is about to go.
  for (const Newcomer& person : newcomers(making_way_for(files_, list))) {
    Admission admission{person, {}, identities.contains(person.id)};
    if (admission.was_asked) admission.identity = identities.at(person.id);
    if (person.verdict.identity == Identity::same)
      admission.identity = {IdentityChoice::Kind::same_as, person.verdict.players.front()};
    for (const ImportedFile& imported : files_) {
      if (imported.players.find(person.id) != nullptr)
        admission.profile = imported.players.profile_of(person.id);
    }
    (admission.identity.kind == IdentityChoice::Kind::left_out ? left_out : admissions)
        .push_back(std::move(admission));
  }
  std::vector<std::pair<PlayerList, std::optional<Emblem>>> backups;
  for (const ImportedFile& imported : files_) {
    if (imported.origin == Origin::backup)
      backups.emplace_back(without(imported.players, left_out), picture_of_placeholder(imported));
  }
  // A newcomer may be said to be another newcomer, who must be there first.
  std::stable_partition(admissions.begin(), admissions.end(), [](const Admission& one) {
    return one.identity.kind == IdentityChoice::Kind::someone_new;
  });
  return [admissions, backups,
          origin = has(Origin::results) ? Origin::results : Origin::backup](PlayerList& own) {
    PlayerList longer = own;
    for (const auto& [backup, placeholder] : backups) make_way_for(backup, placeholder, longer);
    for (const Admission& admission : admissions) admit(admission, origin, longer);
    for (const auto& [backup, placeholder] : backups) longer.take_records(backup);
    own = std::move(longer);
  };
}

}  // namespace war
