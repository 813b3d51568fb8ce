#include "app/files/exports.hpp"

#include "app/classroom/roll.hpp"
#include "maths/answers_csv.hpp"
#include "records/results_file.hpp"

namespace war {
namespace {

using Answers = std::shared_ptr<const FrozenAnswers>;
using Work = std::function<float()>;

/// Calls `read` with each place below `count`. It returns how many answers it read, and a slice ends with
/// enough of them.
template <class Read>
Work in_slices(std::size_t count, const Read& read) {
  return [count, read, next = std::make_shared<std::atomic<std::size_t>>(0)] {
    constexpr std::size_t answers_per_slice = 50'000;
    std::size_t place = 0;
    for (std::size_t answers = 0; answers < answers_per_slice; answers += read(place)) {
      place = (*next)++;
      if (place >= count) return 1.0F;
    }
    return static_cast<float>(place) / static_cast<float>(count);
  };
}

std::pair<std::shared_ptr<ClassProgress>, Work> read_class(const AppContext& context,
                                                           const Answers& answers) {
  const std::optional<Name> group = chosen_group(context);
  const auto report = std::make_shared<ClassProgress>(ClassProgress{
      group ? group->text() : "", today_on(context), AnswerTime{context.preferences.answer_seconds}});
  for (const Player& pupil : chosen_pupils(context))
    report->pupils.push_back({pupil, answers->list().profile_of(pupil.id()).level});
  return {report, in_slices(report->pupils.size(), [answers, report](std::size_t place) {
            PupilProgress& own = report->pupils[place];
            const Workbook workbook = answers->of_player(own.pupil.id());
            own = progress_of(own.pupil, own.level, workbook, report->limit, report->today);
            own.has_level = !workbook.empty() || answers->list().has_level(own.pupil.id());
            return workbook.entries().size();
          })};
}

/// The reading, which may write as it goes, and then the last of the file.
struct Export {
  Work read;
  std::function<std::string()> rest;
};

template <class Take>
Work each_player(const Answers& answers, const std::vector<Player>& players, const Take& take) {
  return in_slices(players.size(), [answers, players, take](std::size_t place) {
    const Workbook workbook = answers->of_player(players[place].id());
    take(players[place], workbook);
    return workbook.entries().size();
  });
}

/// Each id's answers by themselves, as other devices must get them.
template <class Take>
Work each_id(const Answers& answers, const Take& take) {
  return in_slices(answers->list().players().size(), [answers, take](std::size_t place) {
    const Player& player = answers->list().players()[place];
    std::size_t read = 0;
    for (const PlayerId id : answers->list().ids_of(player.id())) {
      const Workbook workbook = answers->under(id);
      take(player, id, workbook);
      read += workbook.entries().size();
    }
    return read;
  });
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses sight of a std::function in a braced list.
Export answers_export(const Answers& answers, const std::shared_ptr<Draft>& draft) {
  draft->append(answers_csv_heading());
  const auto take = [draft](const Player& pupil, const Workbook& workbook) {
    std::string rows;
    add_answers_csv(rows, pupil.name(), workbook);
    draft->append(rows);
  };
  return {each_player(answers, answers->list().in_order(), take), [] { return ""; }};
}

Export practice_export(const Answers& answers) {
  const auto records = std::make_shared<std::vector<NamedPractice>>();
  const auto take = [records](const Player& player, const Workbook& workbook) {
    records->push_back({player.name(), workbook.totals()});
  };
  return {each_player(answers, answers->list().players(), take),
          [records] { return practice_csv(*records); }};
}

Export results_export(const Answers& answers) {
  const auto results = std::make_shared<Results>();
  const auto take = [answers, results](const Player& pupil, PlayerId id, const Workbook& workbook) {
    Profile profile = answers->list().profile_of(pupil.id());
    profile.aliases = answers->list().ids_of(pupil.id());
    profile.aliases.erase(id);
    // Totals without dates could not be told from those that the teacher has already.
    if (!workbook.entries().empty())
      results->push_back(
          {{id, pupil.name()}, profile, encode(Workbook{{}, workbook.facts(), workbook.entries()})});
  };
  return {each_id(answers, take), [results] {
            if (results->empty()) throw Error(tr("nobody has answered anything here yet"));
            return encode(*results);
          }};
}

Export backup_export(const Answers& answers, Backup rest) {
  const auto backup = std::make_shared<Backup>(std::move(rest));
  const auto take = [backup](const Player& /*player*/, PlayerId id, const Workbook& workbook) {
    if (!workbook.empty()) backup->practice[id] = encode(workbook);
  };
  return {each_id(answers, take), [backup] { return encode(*backup); }};
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

Export export_for(AppContext& context, SavedGames& saved_games, FileUse use,
                  const std::shared_ptr<Draft>& draft) {
  context.writes.finish();
  context.household.refresh();
  const Answers answers = context.household.workbooks().frozen();
  if (use == FileUse::export_answers) return answers_export(answers, draft);
  if (use == FileUse::export_practice) return practice_export(answers);
  if (use == FileUse::export_results) return results_export(answers);
  if (use == FileUse::export_everything) return backup_export(answers, pack(saved_games.contents()));
  const auto reading = read_class(context, answers);
  return {reading.second, [report = reading.first, language = language_of(context)] {
            return progress_html(*report, language);
          }};
}

}  // namespace

Task report_task(AppContext& context, const std::function<void(const ClassProgress&)>& done) {
  context.household.refresh();
  const auto reading = read_class(context, context.household.workbooks().frozen());
  return {reading.second, [report = reading.first, done] { done(*report); }, 4};
}

Task export_task(AppContext& context, SavedGames& saved_games, FileUse use,
                 const std::filesystem::path& path) {
  const std::shared_ptr<Draft> draft =
      at_place(path.string(), [&] { return context.platform.documents.draft(path); });
  const auto work = [path, draft, steps = at_place(path.string(), [&] {
                                    return export_for(context, saved_games, use, draft);
                                  })] {
    const float share = at_place(path.string(), steps.read);
    if (share < 1) return share;
    const std::string rest = steps.rest();
    at_place(path.string(), [&] {
      draft->append(rest);
      draft->commit();
    });
    return share;
  };
  return {work, [&context, use, path] {
            if (context.platform.host == Host::browser &&
                (use == FileUse::export_everything || use == FileUse::export_results))
              context.household.note_export();
            // A file's name is noise to a child who is read to.
            const Phrase news = tr("Exported to {path}", path.string());
            context.notices.news(use == FileUse::export_results ? said_as(news, tr("Saved")) : news);
          }};
}

bool needs_export(const AppContext& context) {
  constexpr std::size_t smallest_class = 2;
  return context.platform.host == Host::browser &&
         pupils_on(context.household.list()).size() >= smallest_class && context.household.has_unexported();
}

}  // namespace war
