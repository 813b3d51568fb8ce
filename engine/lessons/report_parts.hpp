// What the printed reports are made of. Private to the engine.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "war/lessons/class_report.hpp"
#include "war/text/escaping.hpp"
#include "war/text/language.hpp"
#include "war/text/words.hpp"

namespace war {

inline constexpr std::size_t most_facts_listed = 12;

// Many school printers have no colour, so nothing is told by colour alone.
inline constexpr std::string_view page_head = R"(<head><meta charset="utf-8">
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

[[nodiscard]] inline std::string name_in(const PupilReport& report) {
  return "<bdi>" + html_text(report.pupil.name().text()) + "</bdi>";
}

[[nodiscard]] inline std::string start_of_page(const Language& language) {
  return fmt::format("<!doctype html>\n<html lang=\"{}\">{}", language.info().tag, page_head);
}

[[nodiscard]] inline std::string listed(const std::vector<std::string>& items, std::string_view if_none) {
  return items.empty() ? std::string{if_none} : fmt::format("{}", fmt::join(items, ", "));
}

[[nodiscard]] inline std::string list_of_misses(std::span<const CommonMiss> misses,
                                                const Language& language) {
  std::vector<std::string> texts;
  texts.reserve(misses.size());
  for (const auto& [fact, pupils] : misses)
    texts.push_back(fmt::format(R"(<b class="fact">{}</b> ({}))", html_text(language(phrase_of(fact))),
                                html_text(language(tr_n("{count} pupil", "{count} pupils", pupils)))));
  // Translators: no fact has been missed.
  return listed(texts, html_text(language(tr("None."))));
}

/// Only facts that have been missed.
[[nodiscard]] inline std::vector<std::string> to_work_on(const PupilReport& own, const Language& language) {
  const std::vector<Fact>& facts = own.to_work_on;
  std::vector<std::string> texts;
  for (const Fact& fact : std::span{facts}.first(std::min(facts.size(), most_facts_listed)))
    texts.push_back(fmt::format(R"(<span class="fact">{}</span>)", html_text(language(phrase_of(fact)))));
  return texts;
}

}  // namespace war
