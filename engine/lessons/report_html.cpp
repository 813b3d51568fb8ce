// A class report as one HTML file.
#include <fmt/format.h>

#include "war/lessons/class_report.hpp"
#include "war/text/escaping.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

// Many school printers have no colour, so nothing is told by colour alone.
constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 11pt/1.35 system-ui, sans-serif; max-width: 48em; margin: 1em auto; padding: 0 1em; color: #111; }
section + section { break-before: page; padding-top: 1em; }
h1 { margin: 0; font-size: 1.7em; } h2 { margin: 1em 0 .3em; font-size: 1.15em; }
table { border-collapse: collapse; width: 100%; } tr { break-inside: avoid; }
th, td { text-align: left; padding: .15em .5em .15em 0; border-bottom: 1px solid #bbb; }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.6em, 1fr)); gap: .25em; padding: 0; list-style: none; }
li { padding: .1em .4em; border: 1px solid #999; border-radius: .3em; print-color-adjust: exact; }
.known { background: #d9f2df; } .learning { background: #fff0c2; font-weight: bold; } .unseen { border-style: dashed; color: #555; }
small { color: #444; } .fact { white-space: nowrap; }
</style>
)";

std::string name_in(const PupilReport& report) {
  return "<bdi>" + html_text(report.pupil.name().text()) + "</bdi>";
}

std::string last_practised(const PupilReport& report) {
  return report.last_day ? readable_date(*report.last_day) : "never";
}

std::string meaning_of_known(AnswerTime limit) {
  return fmt::format("A fact is known when two of its last three answers were right{}.",
                     limit > AnswerTime{} ? " within " + counted(limit.count(), "second") : "");
}

std::string listed(const std::vector<std::string>& items, std::string_view if_none) {
  return items.empty() ? std::string{if_none} : fmt::format("{}", fmt::join(items, ", "));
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
  std::vector<std::string> misses;
  for (const auto& [fact, pupils] : common_misses(report, 12))
    misses.push_back(fmt::format(R"(<b class="fact">{}</b> ({}))", fact.text(), counted(pupils, "pupil")));
  return fmt::format(
      "<section><h1>The class</h1><p>The {} weeks to {}.</p>\n"
      "<table><thead><tr><th>Pupil<th>Level<th>Known<th>Days<th>Trend<th>Last practised<tbody>\n{}</table>\n"
      "<h2>Nothing in the last 7 days</h2><p>{}</p>\n<h2>Most missed</h2><p>{}</p>\n"
      "<p><small>{} The trend is the share of right answers in the last 7 days, against the weeks "
      "before.</small></p></section>\n",
      report_weeks, readable_date(report.today), rows, listed(idle, "Everyone has practised."),
      listed(misses, "None."), meaning_of_known(report.limit));
}

/// What was missed, and then what is right but not yet known.
std::vector<std::string> to_work_on(const PupilReport& own) {
  constexpr std::size_t most_facts = 12;
  std::vector<Fact> facts = own.missed;
  for (const auto& [fact, grasp] : own.facts) {
    if (grasp == Grasp::learning && std::ranges::count(own.missed, fact) == 0) facts.push_back(fact);
  }
  std::vector<std::string> texts;
  for (const Fact& fact : std::span{facts}.first(std::min(facts.size(), most_facts)))
    texts.push_back(fmt::format(R"(<span class="fact">{}</span>)", fact.text()));
  return texts;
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
      weeks, listed(to_work_on(own), "Nothing for now."), facts, meaning_of_known(report.limit));
}

}  // namespace

std::string report_html(const ClassReport& report) {
  std::string html = fmt::format("{}<title>War: class report, {}</title></head><body>\n{}", page_head,
                                 readable_date(report.today), class_page(report));
  for (const PupilReport& own : report.pupils) html += pupil_page(own, report);
  return html + "</body></html>\n";
}

}  // namespace war
