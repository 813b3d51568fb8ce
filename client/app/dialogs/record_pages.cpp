#include "app/dialogs/common_parts.hpp"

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

void add_most_missed(FormBuilder& form, const PracticeRecord& record, Skill skill) {
  constexpr std::size_t most_listed = 8;
  const FactRecord total = total_of(record, skill);
  if (total.asked == 0) return form.quiet("No answers yet. They come from Maths lessons.");
  form.text(fmt::format("{:.0f}% right", percent_right(total)), Tone::bold);
  form.text(fmt::format("{}, {:.1f} s each", counted(total.asked, "answer"), mean_seconds(total)));

  GridRows rows;
  for (const Fact& fact : most_missed(record, skill)) {
    const FactRecord& entry = record.at(fact);
    if (rows.size() < most_listed)
      rows.push_back({fact.text(), fmt::format("{} of {}", missed(entry), entry.asked)});
  }
  if (!rows.empty()) form.add(Grid{{{"Most missed", 1.7F}, {"Times"}}, rows});
}

}  // namespace

std::vector<Badge> badges_of(const Household& household, PlayerId player) {
  std::vector<Badge> badges = game_badges(household.list(), player);
  std::ranges::move(maths_badges(household.workbooks().of_player(player).entries()),
                    std::back_inserter(badges));
  return badges;
}

void add_shelf(FormBuilder& form, std::span<const Badge> badges) {
  Shelf shelf;
  std::ranges::transform(badges, std::back_inserter(shelf.medals), &Badge::medal);
  std::ranges::stable_sort(shelf.medals, std::greater{}, &Medal::is_earned);
  if (!badges.empty()) form.add(shelf);
}

void add_game_records(FormBuilder& form, const Records& records, const Registry& registry) {
  if (records.empty()) return form.quiet("No finished games yet.");
  GridRows rows;
  for (const auto& [key, record] : records) {
    rows.push_back({title_of(key, registry), with_commas(record.played), with_commas(record.won),
                    with_commas(record.drawn), fmt::format("{} ({})", record.streak, record.best_streak),
                    with_commas(record.wars_won), with_commas(record.longest_game)});
  }
  form.add(Grid{{{"Variant", 2.5F},
                 {"Played"},
                 {"Won", 0.8F},
                 {"Drawn"},
                 {"Streak"},
                 {"Wars", 0.9F},
                 {"Longest", 1.15F}},
                rows});
  form.quiet("Streak is wins in a row, with the best in brackets. Wars is wars won. Longest is in rounds.");
  if (std::ranges::any_of(records, [](const auto& entry) { return entry.first.help == Help::had; }))
    form.quiet("Help is a hint, a take-back, or a second try at a deal.");
}

void add_head_to_head(FormBuilder& form, const PlayerList& list, PlayerId player, const Registry& registry) {
  GridRows rows;
  for (const auto& [key, record] : list.records_of(player)) {
    for (const auto& [id, score] : record.against) {
      const Player* const opponent = list.find(id);
      if (opponent == nullptr && id != PlayerId::computer) continue;
      rows.push_back({opponent != nullptr ? opponent->name().text() : "The computer", title_of(key, registry),
                      with_commas(score.won), with_commas(score.lost), with_commas(score.neither)});
    }
  }
  if (rows.empty()) return form.quiet("No finished games yet.");
  std::ranges::sort(rows);
  form.add(Grid{{{"Against", 2.5F}, {"Variant", 2.5F}, {"Won"}, {"Lost"}, {"Neither", 1.2F}}, rows});
}

void add_practice_record(FormBuilder& form, const PracticeRecord& record, Skill& skill) {
  std::vector<std::string> skills(static_cast<std::size_t>(last_skill) + 1);
  for (std::size_t one = 0; one < skills.size(); ++one) skills[one] = to_string(static_cast<Skill>(one));
  form.dropdown("skill", "Skill", skills, static_cast<int>(skill),
                [&skill](int one) { skill = static_cast<Skill>(one); });
  if (skill == Skill::fractions || skill > Skill::place_value) return add_most_missed(form, record, skill);
  form.columns(
      0.62F,
      [&] {
        form.add(FactGrid{record, skill});
        form.quiet("✓ is never missed. A number is how often.");
      },
      [&] { add_most_missed(form, record, skill); });
}

}  // namespace war
