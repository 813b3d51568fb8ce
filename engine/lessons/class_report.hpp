// How each pupil is getting on, and the class as a whole.
#pragma once

#include "war/lessons/memory.hpp"
#include "war/play/occasion.hpp"
#include "war/play/player.hpp"

namespace war {

/// A report looks back over this many weeks, up to today.
inline constexpr int report_weeks = 4;

/// The share of right answers in the last week, against the weeks before it.
enum class Trend { unknown, falling, steady, rising };
[[nodiscard]] std::string_view to_string(Trend trend);

struct PupilReport {
  Player pupil;
  MathsLevel level{};
  std::vector<std::pair<Fact, Grasp>> facts{};  // of the level
  int known = 0;
  int days_practised = 0;
  std::optional<Day> last_day{};            // however long ago
  std::array<Marks, report_weeks> weeks{};  // the latest first
  /// Missed in these weeks and not known now or missed at their last try, the most often missed first.
  std::vector<Fact> missed{};
  /// Answers dated after today, which are in none of the weeks.
  int misdated = 0;
  /// Those that are `missed`, and then any other of the level that was missed at its last try, however long
  /// ago.
  std::vector<Fact> to_work_on{};
};

[[nodiscard]] PupilReport report_on(const Player& pupil, const MathsLevel& level, const Workbook& workbook,
                                    AnswerTime limit, Day today);
/// `memory` is of the same workbook.
[[nodiscard]] PupilReport report_on(const Player& pupil, const MathsLevel& level, const Workbook& workbook,
                                    const Memory& memory);

[[nodiscard]] int percent_known(const PupilReport& report);
[[nodiscard]] Trend trend_of(const PupilReport& report);
/// In the last seven days.
[[nodiscard]] inline bool did_nothing(const PupilReport& report) { return report.weeks[0].asked == 0; }

struct ClassReport {
  Day today;
  AnswerTime limit{};
  std::vector<PupilReport> pupils{};
};

struct CommonMiss {
  Fact fact;
  int pupils = 0;
};
/// Up to `most` of them, those that most pupils miss first.
[[nodiscard]] std::vector<CommonMiss> common_misses(const ClassReport& report, std::size_t most);

/// A page for the class and one for each pupil, ready to print. It needs no other file, and has no script.
[[nodiscard]] std::string report_html(const ClassReport& report);

/// `typed` is as in an Answer. A choice gets a word in front, or a spreadsheet would take 1/2 for a date.
[[nodiscard]] std::string typed_text(const Fact& fact, int typed);
/// With the byte-order mark.
[[nodiscard]] std::string answers_csv_heading();
/// Adds a row for each answer from day `first` on.
void add_answers_csv(std::string& csv, const Name& pupil, const Workbook& workbook, Day first = {});

}  // namespace war
