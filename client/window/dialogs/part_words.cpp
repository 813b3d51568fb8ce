// What a screen reader is told of each part of a form, beyond its controls.
#include "view/lesson_words.hpp"
#include "view/narration.hpp"
#include "window/dialogs/form_parts.hpp"

namespace war {
namespace {

Phrases words_in(const Controls& controls) {
  // A list that drops down, a slider and a field go by their captions.
  const bool is_named =
      controls.look == Look::dropdown || controls.look == Look::slider || controls.look == Look::field;
  Phrases words{is_named ? "" : controls.caption};
  if (controls.look != Look::calendar)
    words.insert(words.end(), controls.notes.begin(), controls.notes.end());
  return words;
}

Phrases words_in(const Grid& grid) {
  Phrases words{grid.columns.front().heading};
  for (const Phrases& row : grid.rows) {
    Phrases cells;
    for (std::size_t column = 1; column < row.size(); ++column)
      cells.push_back(labelled(grid.columns.size() > 2 ? grid.columns[column].heading : "", row[column]));
    words.push_back(labelled(row.front(), joined(cells, ", ")));
  }
  return words;
}

Phrases words_in(const FactMap& map) {
  // Translators: each heads a list of facts that is read out.
  const std::array headings{Phrase{}, tr_as("facts", "Missed"), tr_as("facts", "Being learned"),
                            tr_as("facts", "Nearly known"), tr_as("facts", "Known")};
  std::array<Phrases, 5> facts;
  for (const FactChip& chip : map.facts)
    facts.at(static_cast<std::size_t>(chip.mastery))
        .push_back(chip.missed_by > 0
                       ? labelled(chip.text, tr_n("{count} pupil", "{count} pupils", chip.missed_by))
                       : chip.text);
  const bool is_plain_list = facts.front().size() == map.facts.size();
  Phrases words;
  for (std::size_t kind = 0; kind < facts.size() && !map.is_small; ++kind) {
    const Phrase heading = kind == 0 && !is_plain_list ? tr_as("facts", "Not asked yet") : headings.at(kind);
    if (!facts.at(kind).empty()) words.push_back(labelled(heading, joined(facts.at(kind), "; ")));
  }
  return words;
}

Phrases words_in(const Shelf& shelf) {
  Phrases words;
  words.reserve(shelf.medals.size());
  for (const Medal& medal : shelf.medals)
    words.push_back(
        as_sentences({medal.name, medal.is_earned ? tr_as("badge", "Earned") : "", medal.how, medal.brings}));
  return words;
}

Phrases words_in(const LevelPath& path) {
  Phrases cups;
  for (const PathStep& step : path.steps) cups.push_back(step.has_cup ? step.title : "");
  const Phrase learned = joined(cups, "; ");
  return {path.here ? tr("Level: {level}", path.steps.at(*path.here).title) : "",
          learned.empty() ? "" : labelled(tr("Levels learned"), learned)};
}

Phrases words_in(const HandPicture& picture) {
  return {picture.to_beat.empty() ? "" : tr("To beat: {cards}", joined(names_of(picture.to_beat), ", ")),
          tr("In the hand: {cards}", joined(names_of(picture.hand), ", "))};
}

Phrases words_in(const AceChart& chart) {
  Phrases words{tr("Chance to win, by aces dealt")};
  words.reserve(chart.bars.size() + 1);
  for (const auto& [aces, chance] : chart.bars)
    words.push_back(labelled(count_of_aces(aces), rough_per_cent(chance)));
  return words;
}

Phrases words_in(const Stars& stars) { return {labelled(stars.name, marks_right(stars.marks))}; }
Phrases words_in(const Cup& cup) { return {as_sentences({cup.headline, cup.detail})}; }
Phrases words_in(const QrCode& code) { return {code.caption}; }
Phrases words_in(const SeatLine& line) { return {joined({line.name, line.standing}, ", ")}; }

/// The others are decoration, or have their figures in words beside them.
template <class Other>
Phrases words_in(const Other& /*part*/) {
  return {};
}

}  // namespace

void tell_of(const Widgets& widgets, const Part& part) {
  if (const auto* const words = std::get_if<Words>(&part))
    return widgets.tell(words->text, words->tone == Tone::error ? Role::alert : Role::text);
  for (const Phrase& words : std::visit([](const auto& kind) { return words_in(kind); }, part))
    widgets.tell(words);
}

}  // namespace war
