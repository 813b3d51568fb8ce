#include "maths/progress.hpp"

#include <algorithm>

#include "maths/coach.hpp"
#include "maths/level_path.hpp"

namespace war {
namespace {

using Entries = std::span<const Workbook::Entry>;

constexpr std::size_t lessons_shown = 6;
constexpr std::size_t lessons_summed = 3;

/// Answers from before there were ids go by the pause between them.
bool are_in_one_lesson(const Workbook::Entry& earlier, const Workbook::Entry& later) {
  const std::chrono::seconds pause = later.when - earlier.when;
  if (earlier.id == AnswerId::none && later.id == AnswerId::none) return pause < std::chrono::minutes{5};
  return are_of_one_lesson(earlier.id, later.id) && pause < std::chrono::hours{12};
}

PastLesson past_lesson_of(Entries entries, const Workbook& workbook) {
  PastLesson lesson{entries.front().when};
  std::map<Skill, int> skills;
  std::vector<std::chrono::milliseconds> times;
  for (const Workbook::Entry& entry : entries) {
    mark(lesson.marks, entry.right);
    ++skills[workbook.facts()[entry.fact].skill()];
    if (entry.right) times.emplace_back(entry.time);
  }
  lesson.skill = std::ranges::max_element(skills, {}, [](const auto& count) { return count.second; })->first;
  std::ranges::sort(times);
  if (!times.empty()) lesson.speed = times[times.size() / 2];
  return lesson;
}

/// Those with the highest counts first.
std::multimap<int, Fact, std::greater<>> by_count(const std::map<Fact, int>& counts) {
  std::multimap<int, Fact, std::greater<>> sorted;
  for (const auto& [fact, count] : counts) sorted.emplace(count, fact);
  return sorted;
}

void add_recent_weeks(PupilProgress& progress, const Workbook& workbook, const Memory& memory) {
  const Day today = memory.today();
  std::map<Fact, int> misses;
  std::optional<Day> last_counted;
  const auto recent = workbook.entries_since(today - std::chrono::weeks{report_weeks} + std::chrono::days{1});
  for (const Workbook::Entry& entry : recent.first(recent.size() - progress.misdated)) {
    // In another zone it may be tomorrow.
    const Day day = std::min(day_of(entry.when), today);
    if (day != last_counted) ++progress.days_practised;
    last_counted = day;
    mark(progress.weeks.at((today - day).count() / 7), entry.right);
    if (!entry.right) ++misses[workbook.facts()[entry.fact]];
  }
  for (const auto& [count, fact] : by_count(misses)) {
    const bool is_still_missed =
        memory.mastery(fact) != Mastery::known || memory.of(fact).last[0] == Attempt::missed;
    if (is_still_missed) progress.missed.push_back(fact);
  }
  progress.to_work_on = progress.missed;
  for (const Fact& fact : progress.level.facts()) {
    if (memory.mastery(fact) == Mastery::missed && !misses.contains(fact))
      progress.to_work_on.push_back(fact);
  }
}

void add_lessons(PupilProgress& progress, const Workbook& workbook) {
  const Entries all = Entries{workbook.entries()}.first(workbook.entries().size() - progress.misdated);
  std::size_t summed_from = all.size();
  for (std::size_t end = all.size(); end > 0 && progress.lessons.size() < lessons_shown;) {
    std::size_t start = end - 1;
    while (start > 0 && are_in_one_lesson(all[start - 1], all[start])) --start;
    progress.lessons.push_back(past_lesson_of(all.subspan(start, end - start), workbook));
    if (progress.lessons.size() <= lessons_summed) summed_from = start;
    end = start;
  }
  if (all.empty()) return;
  const PastLesson sum = past_lesson_of(all.subspan(summed_from), workbook);
  progress.marks = sum.marks;
  progress.speed = sum.speed;
}

constexpr int fewest_that_tell = 5;

/// The last lesson's, unless it was too short to tell much.
Marks telling_marks(const PupilProgress& pupil) {
  return pupil.lessons.front().marks.asked >= fewest_that_tell ? pupil.lessons.front().marks : pupil.marks;
}

Concern concern_for(const PupilProgress& pupil, const Memory& memory, AnswerTime limit) {
  if (pupil.lessons.empty()) return pupil.misdated > 0 ? Concern::none : Concern::not_started;
  const Marks marks = telling_marks(pupil);
  if (marks.asked < fewest_that_tell) return did_nothing(pupil) ? Concern::away : Concern::none;
  const int percent = 100 * marks.right / marks.asked;
  // Easier facts lift the marks of a pupil who is only set too high.
  if (percent >= 30 && effective_level(pupil.level, memory) != pupil.level) return Concern::too_hard;
  if (percent < 60) return Concern::many_misses;
  if (limit > AnswerTime{} && pupil.speed > limit) return Concern::slow;
  // Marks that are still good go up and down by chance.
  if (trend_of(pupil) == Trend::falling && 4 * pupil.marks.right < 3 * pupil.marks.asked)
    return Concern::falling;
  return did_nothing(pupil) ? Concern::away : Concern::none;
}

}  // namespace

std::vector<std::pair<Fact, Mastery>> map_of(const MathsLevel& level, const Memory& memory) {
  std::vector<std::pair<Fact, Mastery>> map;
  for (const Fact& fact : level.facts()) map.emplace_back(fact, memory.mastery(fact));
  // Each table together, though a product has its larger number first.
  std::ranges::stable_sort(map, {}, [&](const auto& entry) {
    const std::vector<int>& terms = entry.first.terms();
    const bool by_second = has_tables(level.topic()) && level.tables()[terms[1] - 1];
    return entry.first.skill() == Skill::fractions
               ? std::pair{0, 0}
               : std::pair{terms[by_second ? 1 : 0], terms[by_second ? 0 : 1]};
  });
  return map;
}

PupilProgress progress_of(const Player& pupil, const MathsLevel& level, const Workbook& workbook,
                          AnswerTime limit, Day today) {
  const Memory memory{workbook, limit, today};
  PupilProgress progress{pupil, level, map_of(level, memory)};
  progress.misdated = static_cast<int>(workbook.misdated(today).size());
  if (std::ssize(workbook.entries()) > progress.misdated)
    progress.last_day = day_of(workbook.entries().rbegin()[progress.misdated].when);
  add_recent_weeks(progress, workbook, memory);
  add_lessons(progress, workbook);
  progress.concern = concern_for(progress, memory, limit);
  for (const MathsLevel& step : level_path_through(level)) {
    if (const std::optional<Milestone> cup = memory.cup_for(step)) progress.cups.push_back({step, cup->day});
  }
  return progress;
}

int facts_known(const PupilProgress& pupil) {
  return static_cast<int>(std::ranges::count(pupil.map, Mastery::known, &std::pair<Fact, Mastery>::second));
}

int percent_known(const PupilProgress& pupil) {
  return 100 * facts_known(pupil) / std::max(static_cast<int>(pupil.map.size()), 1);
}

Trend trend_of(const PupilProgress& pupil) {
  constexpr int fewest_answers = 10;
  constexpr double noticeable = 0.05;
  const Marks& now = pupil.weeks[0];
  Marks before;
  for (const Marks& week : std::span{pupil.weeks}.subspan(1))
    before = {before.asked + week.asked, before.right + week.right};
  if (std::min(now.asked, before.asked) < fewest_answers) return Trend::unknown;
  const double change =
      static_cast<double>(now.right) / now.asked - static_cast<double>(before.right) / before.asked;
  if (std::abs(change) < noticeable) return Trend::steady;
  return change > 0 ? Trend::rising : Trend::falling;
}

Phrase marks_text(const Marks& marks) {
  // Translators: right answers out of those asked, or the question that a lesson has come to.
  return tr("{some} of {all}", marks.right, marks.asked);
}

Phrase level_text(const PupilProgress& pupil) {
  // Translators: of a pupil whose level has yet to be found.
  return pupil.has_level ? title_of(pupil.level) : tr("Not placed yet");
}

Phrase last_score_text(const PupilProgress& pupil) {
  return pupil.lessons.empty() ? "–" : marks_text(pupil.lessons.front().marks);
}

Phrase share_text(const Marks& marks) {
  if (marks.asked == 0) return "–";
  const auto whole = 100LL * marks.right / marks.asked;
  return per_cent(static_cast<double>(whole));
}

Phrase speed_text(std::optional<std::chrono::milliseconds> speed) {
  return speed ? tr("{seconds} s", decimal(std::chrono::duration<double>{*speed}.count(), 1)) : "–";
}

Phrase reason_text(const PupilProgress& pupil, Day today) {
  switch (pupil.concern) {
    case Concern::not_started: return tr("Not started");
    case Concern::away:
      return tr_n("Nothing for {count} day", "Nothing for {count} days",
                  (today - pupil.last_day.value_or(today)).count());
    case Concern::falling: return tr("Falling this week");
    case Concern::slow: return tr("Right but slow");
    case Concern::too_hard: return tr("Level too hard");
    case Concern::many_misses: {
      const Marks marks = telling_marks(pupil);
      return tr("Missed {missed} of {asked}", marks.asked - marks.right, marks.asked);
    }
    case Concern::none: break;
  }
  if (pupil.lessons.empty() || pupil.lessons.front().skill == pupil.map.front().first.skill()) return "";
  return tr("Last did: {skill}", title_of(pupil.lessons.front().skill));
}

std::vector<CommonMiss> common_misses(const ClassProgress& progress, std::size_t most) {
  std::map<Fact, int> pupils;
  for (const PupilProgress& own : progress.pupils) {
    for (const Fact& fact : own.missed) ++pupils[fact];
  }
  std::vector<CommonMiss> misses;
  for (const auto& [count, fact] : by_count(pupils)) {
    if (misses.size() < most) misses.push_back({fact, count});
  }
  return misses;
}

std::vector<ClassMap> maps_of(const ClassProgress& progress) {
  std::vector<ClassMap> maps;
  for (const PupilProgress& pupil : progress.pupils) {
    if (!pupil.has_level) continue;
    auto map = std::ranges::find(maps, pupil.level, &ClassMap::level);
    if (map == maps.end()) {
      map = maps.insert(map, {pupil.level});
      for (const auto& [fact, mastery] : pupil.map) map->facts.push_back({fact});
    }
    ++map->pupils;
    for (auto cell = map->facts.begin(); const auto& [fact, mastery] : pupil.map) {
      if (mastery != Mastery::unseen)
        cell->mastery = cell->mastery == Mastery::unseen ? mastery : std::min(cell->mastery, mastery);
      (cell++)->missed_by += mastery == Mastery::missed ? 1 : 0;
    }
  }
  std::ranges::stable_sort(maps, std::greater{}, &ClassMap::pupils);
  return maps;
}

}  // namespace war
