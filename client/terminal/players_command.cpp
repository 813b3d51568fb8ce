// players: the window's list, and bringing a class or results into it.
#include <fmt/format.h>

#include "app/core/disk_store.hpp"
#include "app/core/frame_jobs.hpp"
#include "app/files/backup_contents.hpp"
#include "records/results_file.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/stored_players.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// The player's name, and their first name. The first may have an equals sign in it.
std::pair<Name, Name> first_name_given_by(const std::string& option) {
  const std::size_t sign = option.rfind('=');
  return as_usage("--first-name", [&] {
    return std::pair{Name{option.substr(0, sign)}, Name{option.substr(sign + 1)}};
  });
}

/// Throws Error unless the name is plainly one player's.
PlayerId player_called(const Name& name, const PlayerList& list) {
  const Verdict verdict = who_is({name}, list);
  if (verdict.identity != Identity::same)
    throw Error("--first-name: there is no player called " + in_quotes(name.text()));
  return verdict.players.front();
}

/// The pupils of the list, with the first names that the options give. Those are checked here, before anyone
/// is added.
std::vector<ImportedPupil> pupils_to_import(const ClassImport& import, const PlayersRequest& request,
                                            const PlayerList& list) {
  std::vector<ImportedPupil> pupils = import.pupils();
  for (const std::string& option : request.first_names) {
    const auto [name, first_name] = first_name_given_by(option);
    if (const auto pupil = std::ranges::find(pupils, name, &ImportedPupil::name); pupil != pupils.end()) {
      pupil->first_name = first_name;
    } else {
      static_cast<void>(player_called(name, list));
    }
  }
  return pupils;
}

void confirm_first_names(const PlayersRequest& request, Household& household) {
  const PlayerList& list = household.list();
  FirstNames names;
  for (const Player& player : list.players()) {
    if (request.name_order && !request.class_list && !list.first_name_of(player.id()))
      names[player.id()] = first_name_in(player.name().text(), *request.name_order);
  }
  for (const std::string& option : request.first_names) {
    const auto [name, first_name] = first_name_given_by(option);
    names[player_called(name, list)] = first_name;
  }
  if (names.empty()) return;
  household.set_first_names(names);
  for (const auto& [id, first_name] : names) {
    tell(fmt::format("A live class shows {} as {}.", in_quotes(list.find(id)->name().text()),
                     first_name ? in_quotes(first_name->text()) : "a picture"));
  }
}

/// The window seats the first on the list, who must not be a pupil.
void keep_first_seat(Household& household) { static_cast<void>(household.first_or_add()); }

void print_dry_run(std::span<const ImportedPupil> pupils, bool as_json, Output& output) {
  if (as_json) return output.write(json::imported_pupils(pupils));
  for (const ImportedPupil& pupil : pupils)
    output.write(pupil.name.shown() + "\t" +
                 (pupil.first_name ? pupil.first_name->shown() : "(not confirmed)") + "\n");
}

/// Returns how many of the files could not be used.
int merge(std::span<const std::filesystem::path> paths, Household& household, HouseRulesStore& house_rules,
          const Registry& registry) {
  ImportBatch batch;
  for (const std::filesystem::path& path : paths) {
    try {
      const std::string bytes = os::read_file(path, results_format.largest, os::Pipes::allow);
      const std::string name = path.filename().string();
      batch.add(bytes.starts_with(backup_format.magic) ? unpack(name, bytes, house_rules, registry).people
                                                       : import_of_results(name, bytes));
    } catch (const Error& error) {
      if (paths.size() == 1) throw Error(path.string() + ": " + error.what(), error.fault());
      tell(fmt::format("{} was left out: {}.", path.string(), error.what()));
    }
  }
  const std::vector<Newcomer> newcomers = batch.newcomers(household.list());
  const ImportSummary summary = household.take_in(batch);
  for (const Newcomer& person : newcomers) {
    if (person.verdict.identity == Identity::same) continue;
    std::vector<std::string> alike;
    alike.reserve(person.verdict.players.size());
    for (const PlayerId id : person.verdict.players)
      alike.push_back(in_quotes(household.list().known_as(id)->name().text()));
    tell(fmt::format("{} is new, from {}{}.", in_quotes(household.list().known_as(person.id)->name().text()),
                     fmt::join(person.files, ", "),
                     alike.empty() ? "" : fmt::format(", and may be {}", fmt::join(alike, " or "))));
  }
  for (const Phrase& warning : summary.wrong_clocks) tell(warning);
  tell(fmt::format("Merged {}: {}.", counted(std::ssize(batch.files()), "file"),
                   counted(static_cast<std::int64_t>(summary.new_answers), "new answer")));
  return static_cast<int>(paths.size() - batch.files().size());
}

}  // namespace

void run(const PlayersRequest& request, const Registry& registry, Output& output) {
  const os::UserFolders folders = os::user_folders();
  check_stored_players(folders);
  const os::Disk disk;
  DiskStore store{disk};
  FrameJobs jobs;
  Notices notices;
  WriteQueue writes{store, jobs, notices};
  Household household{folders.data, writes};
  int unused = 0;
  if (request.class_list) {
    const ClassImport import = plan_import(request, household.list());
    const std::vector<ImportedPupil> pupils = pupils_to_import(import, request, household.list());
    if (!request.dry_run) {
      if (pupils.size() < most_players) keep_first_seat(household);
      import.add_to(household, std::nullopt);
    }
    report_on(import, request.dry_run);
    if (request.dry_run) return print_dry_run(pupils, request.json, output);
  }
  if (!request.merges.empty()) {
    HouseRulesStore house_rules{folders.config / "rules", registry, writes};
    keep_first_seat(household);
    unused = merge(request.merges, household, house_rules, registry);
  }
  confirm_first_names(request, household);
  writes.finish();
  if (writes.failure()) throw Error(*writes.failure(), Fault::system);

  if (request.json) {
    output.write(json::player_list(household));
  } else {
    for (const Player& player : household.list().players()) {
      if (&player != household.list().placeholder()) output.write(player.name().shown() + "\n");
    }
  }
  for (const Notice& notice : notices.all()) tell(notice.text);
  if (unused > 0) throw Error(counted(unused, "file") + " could not be merged");
}

}  // namespace war
