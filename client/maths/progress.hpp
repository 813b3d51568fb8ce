// Who needs help, and why: a pupil's report with their lessons, their map of facts and their cups.
#pragma once

#include "maths/memory.hpp"
#include "war/play/match_info.hpp"
#include "war/play/player.hpp"
#include "war/text/language.hpp"

namespace war {

/// A report looks back over this many weeks, up to today.
inline constexpr int report_weeks = 4;

/// The share of right answers in the last week, against the weeks before it.
enum class Trend { unknown, falling, steady, rising };

/// Answers that were given in one go.
struct PastLesson {
  WallTime began;
  Skill skill{};  // the one that was asked most
  Marks marks{};
  std::optional<std::chrono::milliseconds> speed{};  // the middle time of the right answers
};

/// From the least pressing.
enum class Concern { none, not_started, away, falling, slow, too_hard, many_misses };

struct LearnedLevel {
  MathsLevel level;
  Day day;
};

struct PupilProgress {
  Player pupil;
  MathsLevel level{};
  std::vector<std::pair<Fact, Mastery>> map{};  // of the level, in the order of the numbers
  int days_practised = 0;
  std::optional<Day> last_day{};            // It may be long before the report's weeks.
  std::array<Marks, report_weeks> weeks{};  // The latest comes first.
  /// Missed in these weeks and not known now or missed at their last try, the most often missed first.
  std::vector<Fact> missed{};
  /// Those that are `missed`, and then any other of the level that was missed at its last try, however long
  /// ago.
  std::vector<Fact> to_work_on{};
  /// Answers dated after today, which are in none of the weeks.
  int misdated = 0;
  std::vector<PastLesson> lessons{};  // up to six, the latest first
  // Of the last three of those.
  Marks marks{};
  std::optional<std::chrono::milliseconds> speed{};
  Concern concern{};
  std::vector<LearnedLevel> cups{};  // in the order of the path
  bool has_level = true;             // or is yet to be placed
};

[[nodiscard]] PupilProgress progress_of(const Player& pupil, const MathsLevel& level,
                                        const Workbook& workbook, AnswerTime limit, Day today);
/// Of the level's facts.
[[nodiscard]] int facts_known(const PupilProgress& pupil);
[[nodiscard]] int percent_known(const PupilProgress& pupil);
[[nodiscard]] Trend trend_of(const PupilProgress& pupil);
/// In the last seven days.
[[nodiscard]] inline bool did_nothing(const PupilProgress& pupil) { return pupil.weeks[0].asked == 0; }
[[nodiscard]] inline bool needs_help(const PupilProgress& pupil) { return pupil.concern > Concern::away; }
/// In the order of their numbers.
[[nodiscard]] std::vector<std::pair<Fact, Mastery>> map_of(const MathsLevel& level, const Memory& memory);

/// As in "18 of 20".
[[nodiscard]] Phrase marks_text(const Marks& marks);
// As they are shown, with a dash for what there is none of.
[[nodiscard]] Phrase level_text(const PupilProgress& pupil);
[[nodiscard]] Phrase last_score_text(const PupilProgress& pupil);
[[nodiscard]] Phrase share_text(const Marks& marks);
[[nodiscard]] Phrase speed_text(std::optional<std::chrono::milliseconds> speed);
/// As in "Missed 14 of 20". With no concern it is empty, or says that the last lesson was on something else.
[[nodiscard]] Phrase reason_text(const PupilProgress& pupil, Day today);

/// Of a table of the class: the name, and then the level, the share known, the last marks, the share right,
/// the speed and the reason.
[[nodiscard]] Phrases class_headings();

struct ClassProgress {
  std::string name{};  // none for everyone
  Day today;
  AnswerTime limit{};
  std::vector<PupilProgress> pupils{};
};

struct CommonMiss {
  Fact fact;
  int pupils = 0;
};
/// Up to `most` of them, those that most pupils miss first.
[[nodiscard]] std::vector<CommonMiss> common_misses(const ClassProgress& progress, std::size_t most);

struct ClassFact {
  Fact fact;
  /// Missed if any pupil misses it. Otherwise the least that any of those who have been asked it has come to.
  Mastery mastery{};
  int missed_by = 0;
};

struct ClassMap {
  MathsLevel level;
  int pupils = 0;
  std::vector<ClassFact> facts{};
};

/// One for each level that a pupil is on, the one with most pupils first.
[[nodiscard]] std::vector<ClassMap> maps_of(const ClassProgress& progress);

/// The class, a page for each pupil, and a certificate for each who has lately learned a level. It needs no
/// other file, and has no script.
[[nodiscard]] std::string progress_html(const ClassProgress& progress, const Language& language = {});

}  // namespace war
