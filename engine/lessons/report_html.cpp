// A class report as one HTML file, in English. War itself prints `progress_html`.
#include <fmt/format.h>

#include "war/lessons/class_report.hpp"
#include "war/lessons/report_parts.hpp"

namespace war {
namespace {

std::string last_practised(const PupilReport& report) {
  return report.last_day ? readable_date(*report.last_day) : "never";
}

std::string meaning_of_known(AnswerTime limit) {
  return fmt::format("A fact is known when two of its last three answers were right{}.",
                     limit > AnswerTime{} ? " within " + counted(limit.count(), "second") : "");
}

std::string class_page(const ClassReport& report) {
  std::string rows;
  std::vector<std::string> idle;
  for (const PupilReport& own : report.pupils) {
    rows +=
        fmt::format("<tr><td>{}<td>{}<td>{}%<td>{}<td>{}<td>{}\n", name_in(own), own.level.title(),
                    percent_known(own), own.days_practised, to_string(trend_of(own)), last_practised(own));
    if (did_nothing(own)) idle.push_back(name_in(own));
  }
  return fmt::format(
      "<section><h1>The class</h1><p>The {} weeks to {}.</p>\n"
      "<table><thead><tr><th>Pupil<th>Level<th>Known<th>Days<th>Trend<th>Last practised<tbody>\n{}</table>\n"
      "<h2>Nothing in the last 7 days</h2><p>{}</p>\n<h2>Most missed</h2><p>{}</p>\n"
      "<p><small>{} The trend is the share of right answers in the last 7 days, against the weeks "
      "before.</small></p></section>\n",
      report_weeks, readable_date(report.today), rows, listed(idle, "Everyone has practised."),
      list_of_misses(common_misses(report, most_facts_listed), {}), meaning_of_known(report.limit));
}

std::string pupil_page(const PupilReport& own, const ClassReport& report) {
  std::string weeks;
  for (int week = report_weeks - 1; week >= 0; --week) {
    const Marks& marks = own.weeks.at(week);
    weeks += fmt::format(
        "<tr><td>{}<td>{}<td>{}\n", readable_date(report.today - std::chrono::weeks{week}), marks.asked,
        marks.asked == 0 ? "–" : fmt::format("{} ({}%)", marks.right, 100LL * marks.right / marks.asked));
  }
  std::string facts;
  for (const auto& [fact, grasp] : own.facts) {
    const auto kind = static_cast<std::size_t>(grasp);
    facts += fmt::format(R"(<li class="{}">{}{})", std::array{"unseen", "learning", "known"}.at(kind),
                         std::array{"", "… ", "✓ "}.at(kind), fact.text());
  }
  return fmt::format(
      "<section><h1>{}</h1><p><b>{}: {} of {} known.</b> Practised on {} in the {} weeks to {}. Last "
      "practised: {}.</p>\n"
      "<table><thead><tr><th>Week to<th>Answers<th>Right first time<tbody>\n{}</table>\n"
      "<h2>To work on</h2><p>{}</p>\n<h2>The facts of this level</h2><ul>{}</ul>\n"
      "<p><small>✓ is known, … is being learned, and the rest have not been asked yet. "
      "{}</small></p></section>\n",
      name_in(own), own.level.title(), own.known, counted(std::ssize(own.facts), "fact"),
      counted(own.days_practised, "day"), report_weeks, readable_date(report.today), last_practised(own),
      weeks, listed(to_work_on(own, {}), "Nothing for now."), facts, meaning_of_known(report.limit));
}

}  // namespace

std::string report_html(const ClassReport& report) {
  std::string html = fmt::format("{}<title>War: class report, {}</title></head><body>\n{}", start_of_page({}),
                                 readable_date(report.today), class_page(report));
  for (const PupilReport& own : report.pupils) html += pupil_page(own, report);
  return html + "</body></html>\n";
}

}  // namespace war
