// A class's progress as one HTML file.
#include <fmt/format.h>

#include <algorithm>

#include "war/lessons/progress.hpp"
#include "war/lessons/report_parts.hpp"

namespace war {
namespace {

// Small enough for the largest level to fit its pupil's page, on A4 and on Letter.
constexpr std::string_view closer_style = R"(<style>
body { font-size: 10pt; max-width: 54em; } @media print { body { margin: 0 auto; } section + section { padding: 0; } }
h1 { overflow-wrap: anywhere; } p { margin: .5em 0; } td, th { padding: .05em .5em .05em 0; }
ul { font-size: .85em; grid-template-columns: repeat(auto-fill, minmax(8.2em, 1fr)); margin: .3em 0; break-inside: avoid; }
li { white-space: nowrap; padding: 0 .3em; } h2 { break-after: avoid; }
.missed { background: #ffd9d4; font-weight: bold; border-color: #111; } .learning { font-weight: normal; } .nearly { background: #eef7d0; }
.certificate div { margin-top: 3em; padding: 4em 2em; border: .6em double #a67c00; text-align: center; font-size: 1.5em; }
.certificate h1 { font-size: 2.4em; } .certificate h2 { font-size: 1.7em; margin: .6em 0; } .stars { font-size: 2.5em; color: #a67c00; }
</style>
)";

std::string map_item(const Fact& fact, Mastery mastery, int missed_by = 0) {
  const auto kind = static_cast<std::size_t>(mastery);
  return fmt::format(R"(<li class="{}">{}{}{})",
                     std::array{"unseen", "missed", "learning", "nearly", "known"}.at(kind),
                     std::array{"", "✗ ", "… ", "… ", "✓ "}.at(kind), fact.text(),
                     missed_by > 0 ? fmt::format(" ({})", missed_by) : "");
}

std::string key_to_map(AnswerTime limit) {
  return fmt::format(
      "<p><small>✓ is known, … is being learned, ✗ was missed at its last try, and the rest have not been "
      "asked yet. "
      "A fact is known when two of its last three answers were right{}, and it has been right on two "
      "different "
      "days.</small></p>",
      within(limit));
}

std::string flag_for(const PupilProgress& own, Day today) {
  return fmt::format(fmt::runtime(own.concern > Concern::away ? "<b>⚑ {}</b>" : "{}"),
                     reason_text(own, today));
}

std::string class_section(const ClassProgress& progress) {
  std::vector<PupilProgress> pupils = progress.pupils;
  std::ranges::stable_sort(pupils, std::greater{},
                           [](const PupilProgress& own) { return std::max(own.concern, Concern::away); });
  std::string rows;
  for (const PupilProgress& own : pupils)
    rows += fmt::format("<tr><td>{}<td>{}<td>{}%<td class=\"fact\">{}<td>{}<td class=\"fact\">{}<td>{}\n",
                        name_in(own), level_text(own), percent_known(own), last_score_text(own),
                        share_text(own.marks), speed_text(own.speed), flag_for(own, progress.today));
  std::string maps;
  for (const ClassMap& map : maps_of(progress)) {
    if (map.pupils == 1) continue;  // it is on their own page
    maps += fmt::format("<h2>{}: {}</h2><ul>", map.level.title(), counted(map.pupils, "pupil"));
    for (const auto& [fact, mastery, missed_by] : map.facts) maps += map_item(fact, mastery, missed_by);
    maps += "</ul>\n";
  }
  if (!maps.empty())
    maps +=
        "<p><small>In brackets is the number of pupils who missed a fact last time. It has a ✓ once all who "
        "have been asked it know it.</small></p>" +
        key_to_map(progress.limit);
  return fmt::format(
      "<section><h1><bdi>{}</bdi></h1><p>On {}. Right and Speed are for each pupil's last three "
      "lessons.</p>\n"
      "<table><thead><tr><th>Pupil<th>Level<th>Known<th>Last<th>Right<th>Speed<th>Needs "
      "help<tbody>\n{}</table>\n"
      "<h2>Most missed</h2><p>{}</p>\n{}</section>\n",
      progress.name.empty() ? "The class" : html_text(progress.name), readable_date(progress.today), rows,
      list_of_misses(common_misses(progress, most_facts_listed)), maps);
}

std::string pupil_section(const PupilProgress& own, const ClassProgress& progress) {
  std::string lessons;
  for (const Sitting& lesson : own.lessons)
    lessons += fmt::format("<tr><td>{}<td>{}<td>{} of {}<td>{}\n", readable_time(lesson.began),
                           to_string(lesson.skill), lesson.marks.right, lesson.marks.asked,
                           speed_text(lesson.speed));
  if (!lessons.empty())
    lessons = "<table><thead><tr><th>Lesson<th>Mostly<th>Right first time<th>Speed<tbody>\n" + lessons +
              "</table>\n";
  std::string map;
  for (const auto& [fact, mastery] : own.map) map += map_item(fact, mastery);
  std::vector<std::string> cups;
  cups.reserve(own.cups.size());
  for (const LearnedLevel& cup : own.cups) cups.push_back(cup.level.title());
  return fmt::format(
      "<section><h1>{}</h1><p><b>{}{}.</b> Practised on {} in the {} weeks to {}.</p><p>{}</p>\n{}"
      "<h2>To work on</h2><p>{}</p>\n<h2>Levels learned</h2><p>{}</p>\n{}</section>\n",
      name_in(own), level_text(own),
      own.has_level ? fmt::format(": {} of {} known", own.known, counted(std::ssize(own.map), "fact")) : "",
      counted(own.days_practised, "day"), report_weeks, readable_date(progress.today),
      flag_for(own, progress.today), lessons, listed(to_work_on(own), "Nothing for now."),
      cups.empty() ? "None yet." : fmt::to_string(fmt::join(cups, " · ")),
      own.has_level ? "<h2>The facts of this level</h2><ul>" + map + "</ul>\n" + key_to_map(progress.limit)
                    : "");
}

/// For the level that was learned last, if that was in the weeks of the report.
std::string certificate_for(const PupilProgress& own, Day today) {
  const auto latest =
      std::max_element(own.cups.rbegin(), own.cups.rend(),
                       [](const LearnedLevel& one, const LearnedLevel& two) { return one.day < two.day; });
  if (latest == own.cups.rend() || today - latest->day >= std::chrono::weeks{report_weeks}) return "";
  return fmt::format(
      R"(<section class="certificate"><div><p class="stars">★ ★ ★</p><p>This is to say that</p><h1>{}</h1>)"
      "<p>has learned all {} of</p><h2>{}</h2><p>and still knew them on another "
      "day.</p><p><b>{}</b></p></div></section>\n",
      name_in(own), counted(std::ssize(latest->level.facts()), "fact"), latest->level.title(),
      readable_date(latest->day));
}

}  // namespace

std::string progress_html(const ClassProgress& progress) {
  std::string html = fmt::format("{}{}<title>War: class report, {}</title></head><body>\n{}", page_head,
                                 closer_style, readable_date(progress.today), class_section(progress));
  for (const PupilProgress& own : progress.pupils) html += pupil_section(own, progress);
  for (const PupilProgress& own : progress.pupils) html += certificate_for(own, progress.today);
  return html + "</body></html>\n";
}

}  // namespace war
