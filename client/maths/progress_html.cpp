// A class's progress as one HTML file.
#include <fmt/format.h>

#include <algorithm>

#include "maths/progress.hpp"
#include "text/escaping.hpp"

namespace war {
namespace {

constexpr std::size_t most_facts_listed = 12;

// Many school printers have no colour, so nothing is told by colour alone.
constexpr std::string_view page_head = R"(<head><meta charset="utf-8">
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

std::string pupil_html(const PupilProgress& own) {
  return "<bdi>" + html_text(own.pupil.name().text()) + "</bdi>";
}

std::string start_of_page(const Language& language) {
  return fmt::format("<!doctype html>\n<html lang=\"{}\">{}", language.info().tag, page_head);
}

std::string listed(const std::vector<std::string>& items, std::string_view if_none) {
  return items.empty() ? std::string{if_none} : fmt::format("{}", fmt::join(items, ", "));
}

std::string list_of_misses(std::span<const CommonMiss> misses, const Language& language) {
  std::vector<std::string> texts;
  texts.reserve(misses.size());
  for (const auto& [fact, pupils] : misses)
    texts.push_back(fmt::format(R"(<b class="fact">{}</b> ({}))", html_text(language(phrase_of(fact))),
                                html_text(language(tr_n("{count} pupil", "{count} pupils", pupils)))));
  // Translators: no fact has been missed.
  return listed(texts, html_text(language(tr("None."))));
}

/// Only facts that have been missed.
std::vector<std::string> to_work_on(const PupilProgress& own, const Language& language) {
  const std::vector<Fact>& facts = own.to_work_on;
  std::vector<std::string> texts;
  for (const Fact& fact : std::span{facts}.first(std::min(facts.size(), most_facts_listed)))
    texts.push_back(fmt::format(R"(<span class="fact">{}</span>)", html_text(language(phrase_of(fact)))));
  return texts;
}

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

class ProgressPages {
 public:
  ProgressPages(const ClassProgress& progress, const Language& language)
      : progress_(progress), language_(language) {}

  [[nodiscard]] std::string html() const {
    std::string html =
        fmt::format("{}{}<title>{}</title></head><body>\n{}", start_of_page(language_), closer_style,
                    safe(tr("War: class report, {date}", date_phrase(progress_.today))), class_section());
    for (const PupilProgress& own : progress_.pupils) html += pupil_section(own);
    for (const PupilProgress& own : progress_.pupils) html += certificate_for(own);
    return html + "</body></html>\n";
  }

 private:
  [[nodiscard]] std::string safe(const Phrase& phrase) const { return html_text(language_(phrase)); }

  [[nodiscard]] std::string table_of(const Phrases& headings, const std::string& rows) const {
    std::string table = "<table><thead><tr>";
    for (const Phrase& heading : headings) table.append("<th>").append(safe(heading));
    return table + "<tbody>\n" + rows + "</table>\n";
  }

  [[nodiscard]] std::string section_of(const Phrase& heading, const std::string& contents) const {
    return fmt::format("<h2>{}</h2><p>{}</p>\n", safe(heading), contents);
  }

  [[nodiscard]] std::string map_item(const Fact& fact, Mastery mastery, int missed_by = 0) const {
    const auto kind = static_cast<std::size_t>(mastery);
    return fmt::format(R"(<li class="{}">{}{}{})",
                       std::array{"unseen", "missed", "learning", "nearly", "known"}.at(kind),
                       std::array{"", "✗ ", "… ", "… ", "✓ "}.at(kind), safe(phrase_of(fact)),
                       missed_by > 0 ? fmt::format(" ({})", missed_by) : "");
  }

  [[nodiscard]] std::string key_to_map() const {
    // Translators: a fact is one sum to know by heart, such as 7 + 5.
    const Phrase known = progress_.limit > AnswerTime{}
                             ? tr_n(
                                   "A fact is known when two of its last three answers were right within "
                                   "{count} second, and it has been right on two different days.",
                                   "A fact is known when two of its last three answers were right within "
                                   "{count} seconds, and it has been right on two different days.",
                                   progress_.limit.count())
                             : tr("A fact is known when two of its last three answers were right, and it has "
                                  "been right on two different days.");
    return fmt::format("<p><small>{} {}</small></p>",
                       safe(tr("✓ is known, … is being learned, ✗ was missed at its last try, and the rest "
                               "have not been asked yet.")),
                       safe(known));
  }

  [[nodiscard]] std::string flag_for(const PupilProgress& own) const {
    return fmt::format(fmt::runtime(needs_help(own) ? "<b>⚑ {}</b>" : "{}"),
                       safe(reason_text(own, progress_.today)));
  }

  [[nodiscard]] std::string class_maps() const {
    std::string maps;
    for (const ClassMap& map : maps_of(progress_)) {
      if (map.pupils == 1) continue;  // it is on their own page
      maps += fmt::format(
          "<h2>{}</h2><ul>",
          safe(labelled(title_of(map.level), tr_n("{count} pupil", "{count} pupils", map.pupils))));
      for (const auto& [fact, mastery, missed_by] : map.facts) maps += map_item(fact, mastery, missed_by);
      maps += "</ul>\n";
    }
    if (maps.empty()) return "";
    return fmt::format("{}<p><small>{}</small></p>{}", maps,
                       safe(tr("In brackets is the number of pupils who missed a fact last time. It has a ✓ "
                               "once all who have been asked it know it.")),
                       key_to_map());
  }

  [[nodiscard]] std::string class_section() const {
    std::vector<PupilProgress> pupils = progress_.pupils;
    std::ranges::stable_sort(pupils, std::greater{},
                             [](const PupilProgress& own) { return std::max(own.concern, Concern::away); });
    std::string rows;
    for (const PupilProgress& own : pupils)
      rows += fmt::format("<tr><td>{}<td>{}<td>{}<td class=\"fact\">{}<td>{}<td class=\"fact\">{}<td>{}\n",
                          pupil_html(own), safe(level_text(own)), safe(per_cent(percent_known(own))),
                          safe(last_score_text(own)), safe(share_text(own.marks)),
                          safe(speed_text(own.speed)), flag_for(own));
    return fmt::format(
        "<section><h1><bdi>{}</bdi></h1><p>{}</p>\n{}{}{}</section>\n",
        safe(progress_.name.empty() ? tr("The class") : progress_.name),
        safe(tr("On {date}. Right and Speed are for each pupil's last three lessons.",
                date_phrase(progress_.today))),
        table_of(class_headings(), rows),
        section_of(tr("Most missed"), list_of_misses(common_misses(progress_, most_facts_listed), language_)),
        class_maps());
  }

  [[nodiscard]] std::string lessons_of(const PupilProgress& own) const {
    std::string rows;
    for (const PastLesson& lesson : own.lessons)
      rows += fmt::format("<tr><td>{}<td>{}<td>{}<td>{}\n", safe(time_phrase(lesson.began)),
                          safe(title_of(lesson.skill)), safe(marks_text(lesson.marks)),
                          safe(speed_text(lesson.speed)));
    // Translators: "Mostly" heads the skill that a lesson was mostly about.
    return rows.empty()
               ? ""
               : table_of({tr("Lesson"), tr("Mostly"), tr("Right first time"), tr_as("of answers", "Speed")},
                          rows);
  }

  [[nodiscard]] std::string pupil_section(const PupilProgress& own) const {
    std::string map;
    for (const auto& [fact, mastery] : own.map) map += map_item(fact, mastery);
    Phrases cups;
    cups.reserve(own.cups.size());
    for (const LearnedLevel& cup : own.cups) cups.push_back(title_of(cup.level));
    const Phrase known = tr_n("{known} of {count} fact known", "{known} of {count} facts known",
                              own.map.size(), facts_known(own));
    return fmt::format(
        "<section><h1>{}</h1><p><b>{}.</b> {}</p><p>{}</p>\n{}{}{}{}</section>\n", pupil_html(own),
        safe(labelled(level_text(own), own.has_level ? known : "")),
        // Translators: {weeks} is always 4.
        safe(tr_n("Practised on {count} day in the {weeks} weeks to {date}.",
                  "Practised on {count} days in the {weeks} weeks to {date}.", own.days_practised,
                  report_weeks, date_phrase(progress_.today))),
        flag_for(own), lessons_of(own),
        section_of(tr("To work on"), listed(to_work_on(own, language_), safe(tr("Nothing for now.")))),
        section_of(tr("Levels learned"), safe(cups.empty() ? tr("None yet.") : dotted(cups))),
        own.has_level ? fmt::format("<h2>{}</h2><ul>{}</ul>\n{}", safe(tr("The facts of this level")), map,
                                    key_to_map())
                      : "");
  }

  /// For the level that was learned last, if that was in the weeks of the report.
  [[nodiscard]] std::string certificate_for(const PupilProgress& own) const {
    const auto latest =
        std::max_element(own.cups.rbegin(), own.cups.rend(),
                         [](const LearnedLevel& one, const LearnedLevel& two) { return one.day < two.day; });
    if (latest == own.cups.rend() || progress_.today - latest->day >= std::chrono::weeks{report_weeks})
      return "";
    // The sentence is made safe first, and two private characters keep the places of its headings.
    const std::string name = "\uE000";
    const std::string level = "\uE001";
    // Translators: a certificate. The name and the level each stand on a line of their own, in large letters.
    std::string words =
        safe(tr_n("This is to say that {name} has learned the {count} fact of {level} and still knew it on "
                  "another day.",
                  "This is to say that {name} has learned all {count} facts of {level} and still knew them "
                  "on another day.",
                  latest->level.facts().size(), name, level));
    const auto head = [&](const std::string& mark, const std::string& heading) {
      if (const auto at = words.find(mark); at != std::string::npos)
        words.replace(at, mark.size(), "</p>" + heading + "<p>");
    };
    head(level, "<h2>" + safe(title_of(latest->level)) + "</h2>");
    head(name, "<h1>" + pupil_html(own) + "</h1>");
    return fmt::format(
        R"(<section class="certificate"><div><p class="stars">★ ★ ★</p><p>{}</p><p><b>{}</b></p></div></section>)"
        "\n",
        words, safe(date_phrase(latest->day)));
  }

  const ClassProgress& progress_;
  const Language& language_;
};

}  // namespace

Phrases class_headings() {
  // Translators: the narrow columns of the class's table. Known is the share of the level's facts that the
  // pupil knows, Last is the last lesson's marks, and Right is the share of right answers.
  return {tr("Pupil"),
          tr("Level"),
          tr_as("column", "Known"),
          tr_as("column", "Last"),
          tr_as("column", "Right"),
          tr_as("of answers", "Speed"),
          tr("Needs help")};
}

std::string progress_html(const ClassProgress& progress, const Language& language) {
  return ProgressPages{progress, language}.html();
}

}  // namespace war
