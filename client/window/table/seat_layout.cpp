#include "window/table/seat_layout.hpp"

namespace war {
namespace {

using PlateAt = SeatStyle::Plate;

// In card widths.
constexpr float pile_gap = 0.12F;
constexpr float room_to_lift = 1.04F;
// In the table's units.
constexpr float least_strip_width = 176;
constexpr float count_width = 47;

/// Both heights are in the table's units.
float strip_height(float area_height, SeatStyle style) {
  const bool is_across = style.plate == PlateAt::across;
  if (area_height < (is_across ? 165.0F : 125.0F)) return 32;
  return is_across && style.pile == 0 && area_height > 215 ? 58 : 48;
}

/// Where there is room, the cards keep well away from the edge of the table.
Box room_in(const SeatArea& area, float unit) {
  const Point size = size_of(area.box) * (1 / unit);
  Box room = grown(area.box, -(size.y > 205 ? 8.0F : 5.0F) * unit);
  if (size.y > 205 && size.x > 380)
    (area.outwards < 0 ? room.low.y : room.high.y) -= area.outwards * 12 * unit;
  return room;
}

}  // namespace

std::vector<SeatStyle> seat_styles(bool has_hand) {
  if (has_hand)
    return {{PlateAt::beside, 0.5F, 0.6F},
            {PlateAt::over_piles, 0.5F, 0.5F},
            {PlateAt::across},
            {PlateAt::over_piles}};
  return {{PlateAt::beside, 0.8F, 0.66F}, {PlateAt::over_piles, 0.66F, 0.6F},
          {PlateAt::across, 0.7F, 0.6F},  {PlateAt::across, 0.7F},
          {PlateAt::over_piles, 0.5F},    {PlateAt::across, 0.55F, 0, true}};
}

SeatFitting::SeatFitting(const SeatArea& area, SeatStyle style, const Settings& settings, float unit)
    : area_(area),
      style_(style),
      settings_(settings),
      unit_(unit),
      room_(room_in(area, unit)),
      strip_(strip_height(size_of(area.box).y / unit, style) * unit),
      plate_(style.plate == PlateAt::beside ? 112 * unit : 0),
      score_(has_sums(settings) ? (size_of(area.box).y > 200 * unit ? 38 : 28) * unit : 0),
      battle_(card_pitch * as_float(settings.face_up)),
      piles_(style.pile > 0 ? style.pile + pile_gap : 0),
      stakes_(style.plate == PlateAt::across || has_hands(settings) ? 0.6F : 0.8F) {
  if (settings.won_cards == WonCards::bottom) style_.won = 0;
  if (style_.won > 0) piles_ += style_.won + pile_gap;
}

float SeatFitting::widest_card() const {
  const Point room = size_of(room_);
  // A whole row is the same on both sides of its battle cards, so one half is enough to measure.
  const float width = area_.has_whole_row ? room.x / 2 : room.x;
  const float battle = area_.has_whole_row ? battle_ / 2 : battle_;
  const bool share_column = area_.has_whole_row || style_.stakes_share_column;
  float widest = (width - plate_) / (battle + (share_column ? std::max(piles_, stakes_) : piles_ + stakes_));
  const float height = room.y - score_ - (style_.plate == PlateAt::across ? strip_ : 0);
  widest = std::min(widest, height / (card_height * room_to_lift));
  if (style_.plate == PlateAt::over_piles)
    widest = std::min(widest, (width - least_strip_width * unit_) / battle);
  if (style_.plate == PlateAt::over_piles && style_.pile > 0)
    widest = std::min(widest, (room.y - strip_ - 20 * unit_) / (style_.pile * card_height));
  const bool is_too_low = style_.plate == PlateAt::beside && room.y < 140 * unit_;
  return is_too_low ? 0 : widest;
}

Box SeatFitting::part(Point across, Point down) const {
  const Point x = area_.inwards > 0 ? Point{room_.low.x + across.x, room_.low.x + across.y}
                                    : Point{room_.high.x - across.y, room_.high.x - across.x};
  const Point y = area_.outwards < 0 ? Point{room_.low.y + down.x, room_.low.y + down.y}
                                     : Point{room_.high.y - down.y, room_.high.y - down.x};
  return {{x.x, y.x}, {x.y, y.y}};
}

Box SeatFitting::card_at(float across, float down, Point size) const {
  return part({across, across + size.x}, {down - size.y / 2, down + size.y / 2});
}

SeatLayout SeatFitting::place(Point card) const {
  const Point room = size_of(room_);
  SeatLayout own;
  own.area = own.reach = area_.box;
  own.inwards = own.plate_runs = area_.inwards;
  own.outwards = area_.outwards;

  // Down the seat come its strip, its score and its cards. They keep near the band.
  const float above = (style_.plate == PlateAt::across ? strip_ : 0) + score_;
  const float spare = std::max(room.y - above - card.y * room_to_lift, 0.0F);
  const float cards_top = above + spare * 0.6F;
  const float cards_end = cards_top + card.y * room_to_lift;
  const float middle = (cards_top + cards_end) / 2;

  // Across it come its plate, its piles and its battle cards, with no more than a long fan between.
  const float battle_from = (room.x - battle_ * card.x) / (area_.has_whole_row ? 2 : 1);
  const float battle_to = battle_from + battle_ * card.x;
  const float most_between = (area_.has_whole_row ? 0.85F : 1.5F) * card.x;
  const float piles_from =
      style_.plate == PlateAt::beside
          ? std::max(battle_from - most_between - piles_ * card.x, plate_)
          : std::max(battle_from - most_between - piles_ * card.x - least_strip_width * unit_ / 2, 0.0F);
  own.battle = card_at(battle_from, middle, {battle_ * card.x, card.y});
  const float overhang =
      std::min({battle_from, room.x - battle_to, style_.plate == PlateAt::across ? card.x : 0});
  own.score = part({battle_from - overhang, battle_to + overhang}, {cards_top - score_, cards_top});

  const Point pile = card * style_.pile;
  const float strip_top = style_.plate == PlateAt::across
                              ? spare * 0.4F
                              : std::clamp(cards_end - pile.y - strip_ - 24 * unit_, 0.0F, cards_top);
  const float free_top = style_.plate == PlateAt::beside ? cards_top - score_ : strip_top + strip_;
  // A count hangs from the foot of its pile, which is therefore raised a little.
  const float raised = 9 * unit_ * area_.outwards;
  float pile_row = std::max((style_.plate == PlateAt::across ? middle : (free_top + cards_end) / 2) + raised,
                            free_top + pile.y / 2 + (style_.plate == PlateAt::over_piles ? 22 : 2) * unit_);
  // Above the band it keeps to the outer edge, where the shout of a war does not reach that count.
  if (area_.outwards < 0 && !has_hands(settings_))
    pile_row = std::max(free_top, cards_top) + pile.y / 2 + 2 * unit_;
  if (style_.stakes_share_column) pile_row = free_top + pile.y / 2 + 2 * unit_;
  own.pile = card_at(piles_from + 0.02F * card.x, pile_row, pile);
  own.won = card_at(piles_from + pile.x + pile_gap * card.x, pile_row, card * style_.won);
  own.shows_pile = style_.pile > 0;
  own.shows_won = style_.won > 0;

  const float stakes_end = cards_end - shrinking_in_war * card.y;
  if (area_.has_whole_row) {
    own.stakes = part({battle_to, room.x}, {cards_top, stakes_end});
  } else if (style_.stakes_share_column) {
    own.stakes = part({0, battle_from}, {pile_row + pile.y / 2 + 8 * unit_, room.y});
  } else {
    own.stakes =
        part({piles_from + piles_ * card.x, battle_from}, {std::max(free_top, cards_top), stakes_end});
  }

  if (style_.plate == PlateAt::beside) {
    const float picture = 76 * unit_;
    const float column = piles_from - plate_ / 2 - 4 * unit_;
    const Point centre = centre_of(part({column, column}, {pile_row, pile_row}));
    own.portrait = box_around(centre - Point{0, 22 * unit_}, {picture, picture});
    own.name = box_around(centre + Point{0, 44 * unit_}, {plate_ - 4 * unit_, 46 * unit_});
    own.name_is_under_portrait = true;
    own.reach = part({piles_from - plate_, battle_to}, {cards_top, cards_end});
  } else {
    place_strip(own, {piles_from, style_.plate == PlateAt::across ? room.x : battle_from - 6 * unit_},
                strip_top, card.x);
  }
  place_count(own);
  return own;
}

/// From the outside in come the picture, the name, any trunk that has no other place, and any count.
void SeatFitting::place_strip(SeatLayout& own, Point across, float top, float card_width) const {
  const float height = std::min(strip_, 48 * unit_) - 4 * unit_;
  const float picture = across.y - across.x < 190 * unit_ ? std::min(height, 38 * unit_) : height;
  const float middle = top + height / 2;
  own.portrait = card_at(across.x, middle, {picture, picture});
  const Box small_card = box_around(centre_of(own.portrait), card_of_width(picture * 0.7F));
  const bool counts_trunk = settings_.won_cards == WonCards::trunk;
  own.count_is_by_name =
      (counts_trunk ? style_.won : style_.pile) * card_width < (counts_trunk ? 50 : 66) * unit_ ||
      style_.plate == PlateAt::across;
  // Where a name would have too little room beside it, it goes on even a small pile.
  if (style_.stakes_share_column && !counts_trunk && across.y - across.x < 220 * unit_)
    own.count_is_by_name = false;
  float start = across.x + picture + 6 * unit_;
  float end = across.y;
  if (own.count_is_by_name && !counts_trunk && end - start > 240 * unit_) {
    // In a long strip it keeps by the picture, where the eye looks for it.
    own.count = centre_of(part({start, start + count_width * unit_}, {middle, middle}));
    start += (count_width + 6) * unit_;
  } else if (own.count_is_by_name) {
    end -= count_width * unit_;
    own.count = centre_of(part({end, across.y}, {middle, middle}));
  }
  if (!own.shows_pile) own.pile = small_card;
  if (!own.shows_won) {
    own.shows_won = settings_.won_cards != WonCards::bottom && across.y - across.x > 270 * unit_;
    own.won = own.shows_won
                  ? card_at(end - picture, middle, card_of_width(picture * (counts_trunk ? 0.9F : 0.7F)))
                  : small_card;
    if (own.shows_won) end -= picture;
  }
  own.name = part({start, end - 2 * unit_}, {top, top + height});
}

void SeatFitting::place_count(SeatLayout& own) const {
  if (own.count_is_by_name) return;
  const Point foot{centre_of(own.pile).x,
                   own.pile.high.y + (style_.stakes_share_column ? -14.0F : 2.0F) * unit_};
  if (settings_.won_cards == WonCards::trunk) {
    own.count = centre_of(own.won) + Point{0, size_of(own.won).x * 0.45F + 12 * unit_};
  } else {
    // With a side pile it counts both, and so lies between them.
    own.count = style_.won > 0 ? Point{(foot.x + centre_of(own.won).x) / 2, foot.y} : foot;
  }
}

}  // namespace war
