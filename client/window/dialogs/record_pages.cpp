#include "window/dialogs/record_pages.hpp"

#include <fmt/core.h>

#include "war/text/words.hpp"

namespace war {
namespace {

std::string rules_title(const RecordKey& key, const Registry& registry) {
  if (key.variant.empty()) return key.house;
  std::string title = key.variant;
  for (const auto& variant : registry.variants()) {
    if (variant->id().text() == key.variant) title = variant->title();
  }
  return key.house.empty() ? title : fmt::format("{} ({})", title, key.house);
}

std::string title_of(const RecordKey& key, const Registry& registry) {
  return rules_title(key, registry) + (key.level ? fmt::format(", {}", to_string(*key.level)) : "") +
         (key.help == Help::had ? ", with help" : "") +
         (key.finish == Finish::cut_short ? ", finished early" : "");
}

std::string fact_line(const Fact& fact, const FactRecord& record) {
  return fmt::format("{}: {} of {} right, {:.1f} s", fact.text(), record.right, record.asked,
                     mean_seconds(record));
}

/// A tick if it was never missed, or else how often it was: the colour only repeats that.
void draw_fact(const Widgets& widgets, Box cell, const FactRecord& record) {
  const Painter painter = widgets.painter();
  painter.fill(cell,
               missed(record) == 0           ? palette::good
               : percent_right(record) >= 60 ? palette::middling
                                             : palette::war_red,
               em(0.15F));
  painter.text(centre_of(cell), missed(record) == 0 ? "✓" : std::to_string(missed(record)),
               {.widest = size_of(cell).x});
  if (is_pointed_at(cell)) painter.outline(cell, palette::white, em(0.15F), em(0.1F));
}

void draw_fact_grid(const Widgets& widgets, const PracticeRecord& record, Skill skill) {
  int highest = 10;
  for (const auto& [fact, entry] : record)
    highest = std::max(highest, fact.skill() == skill ? fact.terms().front() : 0);
  const float side = std::min(ImGui::GetContentRegionAvail().x, em(20));
  const Box area = reserve({side, side});
  const float pitch = side / as_float(highest + 1);
  const auto cell_at = [&](int column, int row) {
    return box_around(area.low + Point{as_float(column) + 0.5F, as_float(row) + 0.5F} * pitch,
                      Point{pitch, pitch} * 0.92F);
  };
  const Painter painter = widgets.painter();
  std::string reading = " ";
  for (int row = 1; row <= highest; ++row) {
    for (const Box heading : {cell_at(0, row), cell_at(row, 0)}) {
      painter.text(centre_of(heading), std::to_string(row),
                   {.colour = palette::quiet_text,
                    .widest = std::max(pitch * 0.8F, painter.least_width_of("00", Face::body))});
    }
    // 3 + 5 and 5 + 3 are one fact, shown in both places; a difference has only one.
    for (int column = 1; column <= (skill == Skill::subtracting ? row : highest); ++column) {
      const auto found = record.find(Fact{skill, {row, column}});
      if (found == record.end()) {
        painter.fill(cell_at(column, row), palette::well, em(0.15F));
      } else {
        draw_fact(widgets, cell_at(column, row), found->second);
        if (is_pointed_at(cell_at(column, row))) reading = fact_line(found->first, found->second);
      }
    }
  }
  widgets.text(reading);
}

void draw_most_missed(const Widgets& widgets, const PracticeRecord& record, Skill skill) {
  constexpr std::size_t most_listed = 8;
  const FactRecord total = total_of(record, skill);
  if (total.asked == 0) return widgets.quiet("No answers yet. See the Maths menu, or Play > Practice.");
  widgets.text(fmt::format("{:.0f}% right", percent_right(total)), Face::bold);
  widgets.text(fmt::format("{}, {:.1f} s each", counted(total.asked, "answer"), mean_seconds(total)));
  widgets.quiet("✓ is never missed. A number is how often.");
  GridRows rows;
  for (const Fact& fact : most_missed(record, skill)) {
    const FactRecord& entry = record.at(fact);
    if (rows.size() < most_listed)
      rows.push_back({fact.text(), fmt::format("{} of {}", missed(entry), entry.asked)});
  }
  if (!rows.empty())
    draw_grid(widgets, "missed", std::to_array<Column>({{"Most missed", 1.7F}, {"Times"}}), rows);
}

}  // namespace

void draw_game_records(const Widgets& widgets, const Records& records, const Registry& registry) {
  if (records.empty()) return widgets.quiet("No finished games yet.");
  GridRows rows;
  for (const auto& [key, record] : records) {
    rows.push_back({title_of(key, registry), with_commas(record.played), with_commas(record.won),
                    with_commas(record.drawn), fmt::format("{} ({})", record.streak, record.best_streak),
                    with_commas(record.wars_won), with_commas(record.longest_game)});
  }
  draw_grid(widgets, "games",
            std::to_array<Column>({{"Variant", 2.5F},
                                   {"Played"},
                                   {"Won", 0.8F},
                                   {"Drawn"},
                                   {"Streak"},
                                   {"Wars", 0.9F},
                                   {"Longest", 1.15F}}),
            rows);
  widgets.quiet(
      "Streak is wins in a row, with the best in brackets. Wars is wars won. Longest is in rounds.");
  if (std::ranges::any_of(records, [](const auto& entry) { return entry.first.help == Help::had; }))
    widgets.quiet("Help is a hint, a take-back, or a second try at a deal.");
}

void draw_head_to_head(const Widgets& widgets, const PlayerList& list, PlayerId player,
                       const Registry& registry) {
  GridRows rows;
  for (const auto& [key, record] : list.records_of(player)) {
    for (const auto& [id, score] : record.against) {
      const Player* const opponent = list.find(id);
      if (opponent == nullptr && id != PlayerId::computer) continue;
      rows.push_back({opponent != nullptr ? opponent->name().text() : "The computer", title_of(key, registry),
                      with_commas(score.won), with_commas(score.lost), with_commas(score.neither)});
    }
  }
  if (rows.empty()) return widgets.quiet("No finished games yet.");
  std::ranges::sort(rows);
  draw_grid(
      widgets, "meetings",
      std::to_array<Column>({{"Against", 2.5F}, {"Variant", 2.5F}, {"Won"}, {"Lost"}, {"Neither", 1.2F}}),
      rows);
}

void draw_practice_record(const Widgets& widgets, const PracticeRecord& record, Skill& skill) {
  widgets.choice_row(
      "skill", skill,
      std::array{to_string(Skill::adding), to_string(Skill::subtracting), to_string(Skill::multiplying),
                 to_string(Skill::comparing), to_string(Skill::fractions), to_string(Skill::place_value)});
  if (skill == Skill::fractions) return draw_most_missed(widgets, record, skill);
  side_by_side(
      "facts", 0.62F, [&] { draw_fact_grid(widgets, record, skill); },
      [&] { draw_most_missed(widgets, record, skill); });
}

}  // namespace war
