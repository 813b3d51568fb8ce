#include "window/table/table_parts.hpp"

#include <map>

#include "view/names.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

struct RankCount {
  int unseen = 0;
  std::array<bool, suit_count> suits{};
};

std::map<Rank, RankCount> count_ranks(const View& view) {
  std::map<Rank, RankCount> ranks;
  const Pile played = view.played();
  for (const auto cards : {played.cards(), view.hand()}) {
    for (const Card card : cards) ranks.try_emplace(card.rank());
  }
  for (const Card card : view.unseen().cards()) {
    ++ranks[card.rank()].unseen;
    ranks[card.rank()].suits.at(static_cast<std::size_t>(card.suit())) = card != joker;
  }
  return ranks;
}

/// A small card of that rank, which fades when none is left to see.
void draw_rank(const Painter& painter, Box box, Rank rank, const RankCount& count, float unit) {
  painter.fill(box, count.unseen > 0 ? palette::text : faded(palette::black, 0.3F), 3 * unit);
  painter.text(
      centre_of(box), index_on(rank),
      {Face::caption, count.unseen > 0 ? palette::ink : palette::quiet_text, Align::centre, size_of(box).x});
}

void draw_strip(const Painter& painter, Box area, float unit, const std::map<Rank, RankCount>& ranks) {
  const float caption = painter.width_of(tr("Unseen"), Face::caption) + 8 * unit;
  const float left = size_of(area).x - caption > 25 * unit * as_float(ranks.size()) ? caption : 0;
  const float pitch = std::min((size_of(area).x - left) / as_float(ranks.size()), 40 * unit);
  const float half = size_of(area).y / 2;
  Point at{centre_of(area).x + (left - pitch * as_float(ranks.size() - 1)) / 2, area.low.y + half / 2};
  if (left > 0)
    painter.text({at.x - pitch / 2 - 6 * unit, at.y + half}, tr("Unseen"),
                 {.face = Face::caption, .align = Align::right});
  for (const auto& [rank, count] : ranks) {
    draw_rank(painter, box_around(at, {pitch - 2 * unit, half}), rank, count, unit);
    painter.text(at + Point{0, half}, count.unseen > 0 ? "×" + std::to_string(count.unseen) : "–",
                 {Face::caption, palette::pale_gold, Align::centre, pitch});
    at.x += pitch;
  }
}

void draw_columns(const Painter& painter, Box area, float unit, const std::map<Rank, RankCount>& ranks,
                  bool has_doubles) {
  constexpr std::array suits{"♣", "♦", "♥", "♠"};
  constexpr std::array inks{palette::text, palette::error_text, palette::error_text, palette::text};
  painter.fill(area, faded(palette::black, 0.25F), 10 * unit);
  const Box inside = grown(area, -8 * unit);
  painter.text({centre_of(area).x, inside.low.y + 10 * unit}, tr("Not seen yet"),
               {.face = Face::label, .widest = size_of(inside).x});
  const int rows = static_cast<int>(ranks.size() + 1) / 2;
  const Point cell{size_of(inside).x / 2,
                   std::min((size_of(inside).y - 28 * unit) / as_float(rows), 44 * unit)};
  const float width = std::min(26 * unit, cell.x * 0.32F);
  int place = 0;
  for (auto entry = ranks.rbegin(); entry != ranks.rend(); ++entry, ++place) {
    const auto& [rank, count] = *entry;
    const int column = place / rows;
    const Point at =
        inside.low + Point{cell.x * as_float(column), 28 * unit + cell.y * (as_float(place % rows) + 0.5F)};
    draw_rank(painter, box_around(at + Point{width / 2, 0}, {width, cell.y - 4 * unit}), rank, count, unit);
    const float pitch = (cell.x - width - 8 * unit) / suit_count;
    if (has_doubles || rank == Rank::joker) {
      painter.text(at + Point{width + 6 * unit, 0}, "× " + std::to_string(count.unseen),
                   {Face::caption, palette::pale_gold, Align::left});
      continue;
    }
    for (int suit = 0; suit < suit_count; ++suit)
      painter.text(at + Point{width + 3 * unit + pitch * (as_float(suit) + 0.5F), 0},
                   count.suits.at(suit) ? suits.at(suit) : "·", {Face::label, inks.at(suit)});
  }
}

}  // namespace

void draw_card_board(const Widgets& widgets, Box area, float unit, const View& view) {
  const Painter painter = widgets.painter();
  const std::map<Rank, RankCount> ranks = count_ranks(view);
  Phrases counts{tr("Unseen")};
  for (const auto& [rank, count] : ranks) {
    if (count.unseen > 0) counts.push_back(labelled(rank_in_words(rank), count_of_cards(count.unseen)));
  }
  widgets.tell(as_sentences(counts));
  const std::span<const Card> unseen = view.unseen().cards();
  if (size_of(area).y < 60 * unit) return draw_strip(painter, area, unit, ranks);
  draw_columns(painter, area, unit, ranks, std::ranges::adjacent_find(unseen) != unseen.end());
}

}  // namespace war
