#include "window/table/seat_view.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/keeping/preferences.hpp"
#include "app/narration.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

void draw_empty_place(const Painter& painter, Box box, float unit) {
  painter.fill(box, faded(palette::black, 0.16F), card_rounding(box));
  painter.outline(box, faded(palette::white, 0.3F), card_rounding(box), 1.5F * unit);
}

Point layer_step(Box pile) { return Point{0.6F, 1} * std::max(size_of(pile).x * 0.01F, 0.8F); }
int layers_of(int cards) { return std::clamp((cards + 4) / 7, 0, 6); }

/// The top card stays put, and the pile thickens beneath it.
void draw_stack(const TableFrame& frame, Box box, int cards) {
  if (cards <= 0) return draw_empty_place(frame.painter, box, frame.layout.unit);
  const float rounding = card_rounding(box);
  const Point step = layer_step(box);
  const int layers = layers_of(cards);
  frame.painter.shadow({box.low, box.high + step * as_float(layers)}, rounding, size_of(box).x * 0.04F);
  for (int layer = layers; layer > 0; --layer)
    frame.painter.fill(moved(box, step * as_float(layer)), layer % 2 == 0 ? rgb(0xEDEAE2) : rgb(0xB4B0A6),
                       rounding);
  frame.cards.draw(frame.painter, box, {});
}

void draw_trunk(const Painter& painter, Box place) {
  const float width = size_of(place).x;
  const Box box = box_around(centre_of(place), {width * 1.06F, width * 0.9F});
  const float lid = box.low.y + width * 0.34F;
  painter.shadow(box, width * 0.1F, width * 0.06F);
  painter.fill({{box.low.x, lid - width * 0.1F}, box.high}, palette::wood, width * 0.06F);
  painter.list().AddRectFilled(box.low, {box.high.x, lid}, rgb(0x8E5A2C), width * 0.28F,
                               ImDrawFlags_RoundCornersTop);
  for (const float side : {-0.3F, 0.3F}) {
    painter.fill(
        box_around({centre_of(box).x + side * width, centre_of(box).y}, {width * 0.09F, size_of(box).y}),
        rgb(0xD9A93C));
  }
  painter.list().AddLine({box.low.x, lid}, {box.high.x, lid}, rgb(0x3B220E), width * 0.04F);
  painter.fill(box_around({centre_of(box).x, lid + width * 0.03F}, {width * 0.2F, width * 0.24F}),
               palette::gold, width * 0.04F);
  painter.list().AddCircleFilled({centre_of(box).x, lid + width * 0.04F}, width * 0.04F, palette::ink);
}

/// The fingertip is at `tip`.
void draw_hand(const Painter& painter, Point tip, float size) {
  const Transformed tilted{painter.list(), tip, -0.45F};
  const std::array<Box, 6> parts{{{{-0.09F, 0}, {0.09F, 0.7F}},
                                  {{0.08F, 0.32F}, {0.25F, 0.7F}},
                                  {{0.23F, 0.37F}, {0.39F, 0.7F}},
                                  {{0.37F, 0.43F}, {0.52F, 0.8F}},
                                  {{-0.3F, 0.55F}, {0.1F, 0.74F}},
                                  {{-0.12F, 0.55F}, {0.52F, 1.02F}}}};
  for (const bool outline : {true, false}) {
    for (const Box part : parts) {
      painter.fill(grown({tip + part.low * size, tip + part.high * size}, outline ? size * 0.04F : 0),
                   outline ? palette::ink : palette::white, size * 0.14F);
    }
  }
}

/// In full, and then ever shorter.
std::array<std::string, 4> standing_of(const TableFrame& frame, Seat seat, const Chances& chances,
                                       bool at_war) {
  const SeatView& view = frame.told.seat(seat);
  const int cards = view.pile + view.won;
  std::string full;
  std::string brief;
  if (const int to_win = frame.told.settings().wars_to_win; to_win > 0) {
    full += fmt::format(" · {} of {}", view.wars_won, counted(to_win, "war"));
    brief += fmt::format(" · {}/{} wars", view.wars_won, to_win);
  }
  if (chances.trials > 0) {
    const std::string percent = fmt::format(" · {:.0f}%", 100.0 * chances.wins[seat] / chances.trials);
    full += percent + " to win";
    brief += percent;
  }
  std::string before = at_war ? "At war · " : "";
  if (const Player& player = frame.match.player(seat);
      player.is_computer() && frame.match.has_hands() && !at_war)
    before = fmt::format("{} · ", level_names.at(static_cast<std::size_t>(player.level())));
  return {before + counted(cards, "card") + full, counted(cards, "card") + full,
          counted(cards, "card") + brief, std::to_string(cards) + brief};
}

}  // namespace

void draw_seat_mark(const Painter& painter, Point centre, float radius, Seat seat) {
  painter.list().AddCircleFilled(centre, radius, palette::seats.at(index_of(seat)));
  painter.text(centre, std::to_string(number_of(seat)),
               {.face = radius > painter.height_of(Face::label) * 0.55F ? Face::label : Face::bold,
                .colour = palette::ink,
                .widest = std::max(radius * 1.15F, painter.least_width_of("0", Face::bold))});
}

void draw_piles(const TableFrame& frame, Seat seat, Invitation invitation) {
  const SeatLayout& own = frame.layout.seats[seat];
  const Painter& painter = frame.painter;
  const SeatView& view = frame.told.seat(seat);
  const float unit = frame.layout.unit;
  if (frame.layout.crowded) painter.fill(grown(own.reach, -2 * unit), faded(palette::black, 0.2F), 11 * unit);
  if (invitation != Invitation::none) {
    const Box around{own.pile.low,
                     own.pile.high + layer_step(own.pile) * as_float(layers_of(frame.scene.pile[seat]))};
    for (const float reach : {8.0F, 6.0F, 4.0F})
      painter.fill(grown(around, reach * unit), faded(palette::gold, reach > 4 ? 0.2F : 1),
                   card_rounding(own.pile) + reach * unit);
  }
  draw_stack(frame, own.pile, frame.scene.pile[seat]);
  if (view.out && frame.scene.pile[seat] <= 0 && frame.told.result().outcome == Outcome::unfinished) {
    painter.text(centre_of(own.pile), "Out",
                 {.face = size_of(own.pile).x > 50 * unit ? Face::label : Face::caption});
  }

  const WonCards won_cards = frame.told.settings().won_cards;
  if (won_cards == WonCards::bottom) return;
  if (won_cards == WonCards::trunk) {
    draw_trunk(painter, own.won);
  } else {
    draw_stack(frame, own.won, frame.scene.won[seat]);
  }
  painter.chip({centre_of(own.won).x, std::min(own.won.high.y, own.pile.high.y - 9 * unit)},
               painter.first_to_fit(std::array{fmt::format("{} won", view.won), std::to_string(view.won)},
                                    Face::caption, size_of(own.won).x * 1.1F),
               {.face = Face::caption}, palette::panel);
}

void draw_invitation(const TableFrame& frame, Seat seat, Invitation invitation) {
  if (invitation == Invitation::none) return;
  const Box pile = frame.layout.seats[seat].pile;
  const Shortcut key = frame.match.people().size() > 1 ? seat_key(seat) : info_of(Action::battle).shortcut;
  const Point size = size_of(pile);
  frame.painter.chip(
      {centre_of(pile).x, pile.low.y + size.y * 0.15F},
      frame.pointing == Pointing::touch ? "Tap" : to_string(key),
      {.face = size.x > 75 * frame.layout.unit ? Face::label : Face::caption, .colour = palette::ink},
      palette::pale_gold);
  if (invitation == Invitation::hinting) draw_hand(frame.painter, centre_of(pile), size.x * 0.6F);
}

void draw_plate(const TableFrame& frame, Seat seat, const Chances& chances) {
  const Painter& painter = frame.painter;
  const Box plate = frame.layout.seats[seat].plate;
  const float unit = frame.layout.unit;
  const SeatView& view = frame.told.seat(seat);
  const bool at_war = frame.told.ties() > 0 && is_mid_round(frame.told.phase()) && view.fighting;
  painter.fill(plate, at_war ? palette::war_red : faded(palette::well, 0.8F), 9 * unit);
  const std::optional<Turn> turn = frame.match.to_play();
  if (turn ? turn->seat == seat : frame.told.taker() == seat || frame.told.result().winner == seat)
    painter.outline(plate, palette::gold, 9 * unit, 2 * unit);
  draw_seat_mark(painter, {plate.low.x + 20 * unit, centre_of(plate).y}, 13 * unit, seat);

  const float left = plate.low.x + 40 * unit;
  const float widest = plate.high.x - left - 6 * unit;
  painter.text({left, plate.low.y + 14 * unit}, frame.match.player(seat).name().text(),
               {Face::label, palette::text, Align::left, widest});
  painter.text({left, plate.low.y + 32 * unit},
               painter.first_to_fit(standing_of(frame, seat, chances, at_war), Face::caption, widest),
               {Face::caption, palette::text, Align::left, widest});
  if (chances.trials == 0) return;
  const Box meter{{left, plate.high.y - 3.5F * unit}, {left + widest, plate.high.y - unit}};
  painter.fill(meter, palette::line);
  painter.fill(
      {meter.low, {left + widest * as_float(chances.wins[seat]) / as_float(chances.trials), meter.high.y}},
      palette::seats.at(index_of(seat)));
}

void draw_score(const TableFrame& frame, const Snapshot& table, Seat seat) {
  const std::string sum = score_text(table, seat);
  if (sum.empty()) return;
  const Box box = frame.layout.seats[seat].score;
  const bool best = table.taker() == seat;
  const bool roomy = size_of(box).x > frame.painter.width_of("00 + 00 = 00", Face::display) &&
                     size_of(box).y > frame.painter.height_of(Face::display);
  // Where the whole sum does not fit, its answer does.
  const std::string words = frame.painter.first_to_fit(
      std::array{sum, sum.substr(sum.find('=') == std::string::npos ? 0 : sum.find('='))}, Face::label,
      size_of(box).x - frame.painter.height_of(Face::label) * 0.87F);
  frame.painter.chip(centre_of(box), words,
                     {roomy ? Face::display : Face::label, best ? palette::ink : palette::text, Align::centre,
                      size_of(box).x},
                     best ? palette::gold : faded(palette::well, 0.8F));
}

}  // namespace war
