#include "app/core/common_parts.hpp"
#include "view/opponents.hpp"

#include <fmt/core.h>

namespace war {
namespace {

Phrase rules_title(const RecordKey& key, const Registry& registry) {
  if (key.variant.empty()) return key.house;
  Phrase title = key.variant;
  for (const auto& variant : registry.variants()) {
    if (variant->id().text() == key.variant) title = title_of(*variant);
  }
  return key.house.empty() ? title : joined({title, " (", tr_msgid(key.house), ")"}, "");
}

Phrase title_of(const RecordKey& key, const Registry& registry) {
  return joined({rules_title(key, registry), key.level ? war::title_of(*key.level) : "",
                 key.help == Help::had ? tr("with help") : "",
                 key.finish == Finish::cut_short ? tr("finished early") : ""},
                ", ");
}

void add_most_missed(FormBuilder& form, const PracticeRecord& record, Skill skill) {
  constexpr std::size_t most_listed = 8;
  const FactRecord total = total_of(record, skill);
  if (total.asked == 0) return form.quiet(tr("No answers yet. They come from Maths lessons."));
  form.text(tr("{share} right", per_cent(percent_right(total))), Tone::bold);
  form.text(tr_n("{count} answer, {seconds} s each", "{count} answers, {seconds} s each", total.asked,
                 decimal(mean_seconds(total), 1)));

  GridRows rows;
  for (const Fact& fact : most_missed(record, skill)) {
    const FactRecord& entry = record.at(fact);
    if (rows.size() < most_listed)
      rows.push_back({phrase_of(fact), tr("{some} of {all}", missed(entry), entry.asked)});
  }
  if (!rows.empty()) form.add(Grid{{{tr("Most missed"), 1.7F}, {tr_as("how often", "Times")}}, rows});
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
  if (records.empty()) return form.quiet(tr("No finished games yet."));
  GridRows rows;
  for (const auto& [key, record] : records) {
    rows.push_back({title_of(key, registry), grouped(record.played), grouped(record.won),
                    grouped(record.drawn), fmt::format("{} ({})", record.streak, record.best_streak),
                    grouped(record.wars_won), grouped(record.longest_game)});
  }
  // Translators: the headings of narrow columns, over numbers of games.
  form.add(Grid{{{tr("Variant"), 2.5F},
                 {tr("Played")},
                 {tr("Won"), 0.8F},
                 {tr("Drawn")},
                 {tr("Streak")},
                 {tr("Wars"), 0.9F},
                 {tr("Longest"), 1.15F}},
                rows});
  form.quiet(
      tr("Streak is wins in a row, with the best in brackets. Wars is wars won. Longest is in rounds."));
  if (std::ranges::any_of(records, [](const auto& entry) { return entry.first.help == Help::had; }))
    form.quiet(tr("Help is a head start, a hint, a take-back, or a second try at a deal."));
}

void add_head_to_head(FormBuilder& form, const PlayerList& list, PlayerId player, const Registry& registry,
                      const Language& language) {
  GridRows rows;
  for (const auto& [key, record] : list.records_of(player)) {
    for (const auto& [id, score] : record.against) {
      const Player* const opponent = list.find(id);
      if (opponent == nullptr && is_listed(id)) continue;
      // Translators: the guests are all those who played from other devices, or have since been deleted.
      const Phrase name = opponent != nullptr     ? name_of(*opponent)
                          : id == PlayerId::guest ? tr("Guests")
                                                  : tr("The computer");
      rows.push_back(
          {name, title_of(key, registry), grouped(score.won), grouped(score.lost), grouped(score.neither)});
    }
  }
  if (rows.empty()) return form.quiet(tr("No finished games yet."));
  std::ranges::stable_sort(rows, {}, [&](const Phrases& row) {
    return std::pair{language.sort_key(language(row[0])), language(row[1])};
  });
  form.add(
      Grid{{{tr("Against"), 2.5F}, {tr("Variant"), 2.5F}, {tr("Won")}, {tr("Lost")}, {tr("Neither"), 1.2F}},
           rows});
}

void add_practice_record(FormBuilder& form, const PracticeRecord& record, Skill& skill) {
  Phrases skills(static_cast<std::size_t>(last_skill) + 1);
  for (std::size_t one = 0; one < skills.size(); ++one) skills[one] = title_of(static_cast<Skill>(one));
  form.dropdown("skill", tr("Skill"), skills, static_cast<int>(skill),
                [&skill](int one) { skill = static_cast<Skill>(one); });
  if (skill == Skill::fractions || skill > Skill::place_value) return add_most_missed(form, record, skill);
  form.columns(
      0.62F,
      [&] {
        form.add(FactGrid{record, skill});
        form.quiet(tr("✓ is never missed. A number is how often."));
      },
      [&] { add_most_missed(form, record, skill); });
}

}  // namespace war
