// players: the window's list, and bringing a class or results into it.
#include <fmt/format.h>

#include "app/keeping/belongings.hpp"
#include "app/machine/disk_store.hpp"
#include "app/machine/frame_jobs.hpp"
#include "app/school/class_import.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/stored_players.hpp"
#include "war/storage/results_file.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

ClassFile open_class(const PlayersRequest& request) {
  const std::string bytes = os::read_file(*request.class_list, largest_class_list, os::Pipes::allow);
  if (request.encoding || !lacks_unicode(bytes))
    return {bytes, request.encoding.value_or(encoding_of(bytes))};
  try {
    ClassFile file{bytes};
    tell(
        fmt::format("The file is not Unicode, and was read as {}. If names look wrong, give --encoding, as "
                    "in --encoding windows-1250.",
                    title_of(encoding_of(bytes)).english()));
    return file;
  } catch (const Error& error) {
    if (error.fault() != Fault::invalid) throw;
    throw Error(std::string{error.what()} + ", or name its encoding, as in --encoding windows-1251");
  }
}

ClassList read_class(const PlayersRequest& request) {
  const ClassFile file = open_class(request);
  if (!request.columns.empty() || !file.name_columns().empty())
    return file.read(request.columns.empty() ? file.name_columns() : request.columns);
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> columns;
  for (const std::string& sample : file.column_samples()) {
    if (columns.size() < most_shown)
      columns.push_back(fmt::format("{} is {}", columns.size() + 1, in_quotes(sample)));
  }
  throw Error(fmt::format("{}; give --column N, or one for first names and one for last ({})", file.doubt(),
                          fmt::join(columns, ", ")));
}

void import_class(const PlayersRequest& request, Household& household) {
  using Standing = OfferedPupil::Standing;
  const ClassImport plan = plan_import(
      at_place(request.class_list->string(), [&] { return read_class(request); }), household.list());
  std::vector<Name> names;
  for (const OfferedPupil& pupil : plan.pupils) {
    if (pupil.standing == Standing::newcomer) names.push_back(pupil.name);
  }
  household.add_class(names);
  for (const Phrase& sentence : plan.left_out) tell(sentence);
  for (const OfferedPupil& pupil : plan.pupils) {
    constexpr std::array fates{"was added", "is on the list already", "was left out"};
    if (!pupil.remark.empty())
      tell(fmt::format("Line {}, {}, {}: {}.", pupil.line, in_quotes(pupil.name.text()),
                       fates.at(static_cast<std::size_t>(pupil.standing)), pupil.remark.english()));
  }
  tell(fmt::format("Added {}; {} on the list already.", counted(std::ssize(names), "player"),
                   std::ranges::count(plan.pupils, Standing::here_already, &OfferedPupil::standing)));
}

/// Returns how many of the files could not be used.
int merge(std::span<const std::filesystem::path> paths, Household& household, RulesShelf& shelf,
          const Registry& registry) {
  Intake intake;
  for (const std::filesystem::path& path : paths) {
    try {
      const std::string bytes = os::read_file(path, results_format.largest, os::Pipes::allow);
      const std::string name = path.filename().string();
      intake.add(bytes.starts_with(backup_format.magic) ? unpack(name, bytes, shelf, registry).people
                                                        : parcel_of_results(name, bytes));
    } catch (const Error& error) {
      if (paths.size() == 1) throw Error(path.string() + ": " + error.what(), error.fault());
      tell(fmt::format("{} was left out: {}.", path.string(), error.what()));
    }
  }
  const std::vector<Newcomer> newcomers = intake.newcomers(household.list());
  const Receipt receipt = household.take_in(intake);
  for (const Newcomer& person : newcomers) {
    if (person.verdict.likeness == Likeness::same) continue;
    std::vector<std::string> alike;
    alike.reserve(person.verdict.players.size());
    for (const PlayerId id : person.verdict.players)
      alike.push_back(in_quotes(household.list().known_as(id)->name().text()));
    tell(fmt::format("{} is new, from {}{}.", in_quotes(household.list().known_as(person.id)->name().text()),
                     fmt::join(person.files, ", "),
                     alike.empty() ? "" : fmt::format(", and may be {}", fmt::join(alike, " or "))));
  }
  for (const Phrase& warning : receipt.wrong_clocks) tell(warning);
  tell(fmt::format("Merged {}: {}.", counted(std::ssize(intake.parcels()), "file"),
                   counted(static_cast<std::int64_t>(receipt.new_answers), "new answer")));
  return static_cast<int>(paths.size() - intake.parcels().size());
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
  if (request.class_list) import_class(request, household);
  if (!request.merges.empty()) {
    RulesShelf shelf{folders.config / "rules", registry, writes};
    unused = merge(request.merges, household, shelf, registry);
  }
  writes.finish();
  if (writes.failure()) throw Error(*writes.failure(), Fault::system);

  if (request.json) {
    output.write(json::player_list(household));
  } else {
    for (const Player& player : household.list().players()) output.write(player.name().shown() + "\n");
  }
  for (const Notice& notice : notices.all()) tell(notice.text);
  if (unused > 0) throw Error(counted(unused, "file") + " could not be merged");
}

}  // namespace war
