#include "window/table/card_board.hpp"

#include "view/narration.hpp"

namespace war {

UnseenRanks unseen_ranks(const View& view) {
  UnseenRanks ranks;
  const Pile played = view.played();
  for (const auto cards : {played.cards(), view.hand()}) {
    for (const Card card : cards) ranks.try_emplace(card.rank());
  }
  for (const Card card : view.unseen().cards()) ++ranks[card.rank()];
  // A View hides the pot, but the cards of a round that nobody has won still lie face up.
  const Snapshot table = view.table();
  for (const Seat seat : table.phase() == Phase::nobody ? table.table() : SeatSet{}) {
    for (const LaidCard& card : table.seat(seat).laid) {
      if (card.face) --ranks[card.face->rank()];
    }
  }
  return ranks;
}

void draw_card_board(const Widgets& widgets, Box area, const UnseenRanks& ranks) {
  const Painter painter = widgets.painter();
  const float unit = widgets.sizing().table_scale;
  const float cells = as_float(ranks.size());
  const float caption = painter.width_of(tr("Unseen"), Face::caption) + 12 * unit;
  const float left = size_of(area).x - 2 * caption > 30 * unit * cells ? caption : 0;
  const float pitch = std::min((size_of(area).x - 2 * left) / cells, 38 * unit);
  Point at = centre_of(area) - Point{pitch * (cells - 1) / 2, 0};
  if (left > 0)
    painter.text(at - Point{pitch / 2 + 8 * unit, 0}, tr("Unseen"),
                 {Face::caption, palette::quiet_text, Align::right});

  Phrases counts{tr("Unseen")};
  for (const auto& [rank, count] : ranks) {
    const Box cell = box_around(at, {pitch - 2.5F * unit, size_of(area).y});
    const Point half_line{0, size_of(area).y * 0.23F};
    const Fading gone{painter.list(), count > 0 ? 1 : 0.35F};
    painter.fill(cell, faded(palette::panel, 0.7F), rounding_of(radius::medium, unit) * 0.7F);
    painter.text(at - half_line, index_on(rank),
                 {Face::label, palette::text, Align::centre, size_of(cell).x - 3 * unit});
    painter.text(at + half_line, count > 0 ? "×" + std::to_string(count) : "–",
                 {Face::caption, palette::pale_gold, Align::centre, size_of(cell).x});
    if (count > 0) counts.push_back(labelled(rank_in_words(rank), count_of_cards(count)));
    at.x += pitch;
  }
  widgets.tell(as_sentences(counts));
}

}  // namespace war
