#include "window/table/seat_drawing.hpp"

#include <cmath>

#include "view/narration.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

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
Phrases standing_of(const TableFrame& frame, Seat seat, const Chances& chances, bool at_war) {
  const SeatView& view = frame.told.seat(seat);
  const int cards = view.pile + view.won;
  Phrase full;
  Phrase brief;
  if (const int to_win = frame.told.settings().wars_to_win; to_win > 0) {
    full = tr_n("{won} of {count} war", "{won} of {count} wars", to_win, view.wars_won);
    brief = tr_n("{won}/{count} war", "{won}/{count} wars", to_win, view.wars_won);
  }
  if (chances.trials > 0) {
    const Phrase percent = per_cent(100.0 * chances.wins[seat] / chances.trials);
    full = dotted({full, tr("{chance} to win", percent)});
    brief = dotted({brief, percent});
  }
  Phrase before = at_war ? tr("At war") : "";
  if (const Player& player = seated_player_at(frame.state, seat).player;
      player.is_computer() && has_hands(frame.state) && !at_war)
    before = title_of(player.level());
  const Phrase count = count_of_cards(cards);
  return {dotted({before, count, full}), dotted({count, full}), dotted({count, brief}),
          dotted({std::to_string(cards), brief})};
}

/// The running score, which ends at `right`, once anyone has won a game. Returns its width.
float draw_games_won(const TableFrame& frame, Seat seat, Point right) {
  PerSeat<int> won = frame.state.match_info.games_won;
  if (const auto winner = frame.told.result().winner; winner && frame.state.earns_cup) ++won[*winner];
  if (won == PerSeat<int>{} && frame.state.match_info.challenge != Challenge::ladder) return 0;
  const float unit = frame.layout.unit;
  const std::string games = std::to_string(won[seat]);
  const float width = frame.painter.width_of(games, Face::label);
  frame.painter.text(right, games, {Face::label, palette::gold, Align::right});
  draw_cup(frame.painter, right - Point{width + 11 * unit, 0}, 9 * unit);
  return width + 23 * unit;
}

}  // namespace

void draw_piles(const TableFrame& frame, Seat seat, PileCue invitation) {
  const SeatLayout& own = frame.layout.seats[seat];
  const Painter& painter = frame.painter;
  const SeatView& view = frame.told.seat(seat);
  const float unit = frame.layout.unit;
  if (frame.layout.crowded) painter.fill(grown(own.reach, -2 * unit), faded(palette::black, 0.2F), 11 * unit);
  if (invitation != PileCue::none) draw_glow(painter, own.pile, frame.instant.pile[seat], unit);
  draw_stack(painter, frame.cards, own.pile, frame.instant.pile[seat], unit);
  if (view.out && frame.instant.pile[seat] <= 0 && frame.told.result().outcome == Outcome::unfinished) {
    // Translators: on the empty pile of a player who has no cards left.
    painter.text(centre_of(own.pile), tr("Out"),
                 {.face = size_of(own.pile).x > 50 * unit ? Face::label : Face::caption,
                  .widest = size_of(own.pile).x * 1.2F});
  }

  const WonCards won_cards = frame.told.settings().won_cards;
  if (won_cards == WonCards::bottom) return;
  if (won_cards == WonCards::trunk) {
    draw_trunk(painter, own.won);
  } else {
    draw_stack(painter, frame.cards, own.won, frame.instant.won[seat], unit);
  }
  painter.chip({centre_of(own.won).x, std::min(own.won.high.y, own.pile.high.y - 9 * unit)},
               painter.first_to_fit({tr_n("{count} won", "{count} won", view.won), std::to_string(view.won)},
                                    Face::caption, size_of(own.won).x * 1.1F),
               {.face = Face::caption}, palette::panel);
}

void draw_wars_won(const TableFrame& frame, Seat seat) {
  constexpr int most_medals = 5;
  const int to_win = frame.told.settings().wars_to_win;
  if (to_win == 0 || to_win > most_medals) return;
  const Box pile = frame.layout.seats[seat].pile;
  const float pitch = size_of(pile).x / as_float(std::max(to_win, 3));
  const Point middle{centre_of(pile).x, pile.high.y - pitch * 0.7F};
  frame.painter.fill(box_around(middle, {pitch * as_float(to_win), pitch * 1.05F}), palette::panel, pitch);
  for (int war = 0; war < to_win; ++war) {
    const Point centre = middle + Point{pitch * (as_float(war) - as_float(to_win - 1) / 2), 0};
    const bool won = war < frame.told.seat(seat).wars_won;
    frame.painter.list().AddCircleFilled(centre, pitch * 0.43F, won ? palette::war_red : palette::line);
    frame.painter.star(centre, pitch * 0.36F, won ? palette::gold : palette::panel);
  }
}

void draw_invitation(const TableFrame& frame, Seat seat, PileCue invitation) {
  if (invitation == PileCue::none) return;
  const Box pile = frame.layout.seats[seat].pile;
  const Shortcut key = frame.state.people.size() > 1 ? seat_key(seat) : info_of(Action::battle).shortcut;
  const Point size = size_of(pile);
  frame.painter.chip({centre_of(pile).x, pile.low.y + size.y * 0.15F},
                     frame.pointing == Pointing::touch ? tr("Tap") : name_of(key),
                     {.face = size.x > 75 * frame.layout.unit ? Face::label : Face::caption,
                      .colour = palette::ink,
                      .widest = size.x * 1.4F},
                     palette::pale_gold);
  if (invitation == PileCue::hinting) draw_hand(frame.painter, centre_of(pile), size.x * 0.6F);
}

void draw_plate(const TableFrame& frame, Seat seat, const Chances& chances) {
  const Painter& painter = frame.painter;
  const Box plate = frame.layout.seats[seat].plate;
  const float unit = frame.layout.unit;
  const SeatView& view = frame.told.seat(seat);
  const bool at_war = frame.told.ties() > 0 && is_mid_round(frame.told.phase()) && view.fighting;
  painter.fill(plate, at_war ? palette::war_red : faded(palette::well, 0.8F), 9 * unit);
  const std::optional<Seat> wanted = is_asking(frame.state) ? std::optional{frame.state.quiz->question().seat}
                                     : frame.state.to_play  ? std::optional{frame.state.to_play->seat}
                                                            : std::nullopt;
  if (wanted ? wanted == seat : frame.told.taker() == seat || frame.told.result().winner == seat)
    painter.outline(plate, palette::gold, 9 * unit, 2 * unit);
  const Emblem emblem = seated_player_at(frame.state, seat).emblem;
  const float left = draw_plate_emblem(painter, plate, emblem);
  const float widest = plate.high.x - left - 6 * unit;
  const Phrases standing = standing_of(frame, seat, chances, at_war);
  if (is_slim(plate, unit)) {
    const float middle = centre_of(plate).y;
    const float count = std::min(painter.width_of(standing.back(), Face::caption), widest * 0.6F);
    const float cup = widest > 150 * unit
                          ? draw_games_won(frame, seat, {left + widest - count - 8 * unit, middle}) + 8 * unit
                          : 0;
    painter.text({left + widest, middle}, standing.back(),
                 {Face::caption, palette::pale_gold, Align::right, count});
    painter.text({left, middle}, name_of(frame.state, seat),
                 {Face::caption, palette::text, Align::left, widest - count - cup - 4 * unit});
  } else {
    const float cup = draw_games_won(frame, seat, {plate.high.x - 7 * unit, plate.low.y + 14 * unit});
    painter.text({left, plate.low.y + 14 * unit}, name_of(frame.state, seat),
                 {Face::label, palette::text, Align::left, widest - cup});
    painter.text({left, plate.low.y + 32 * unit}, painter.first_to_fit(standing, Face::caption, widest),
                 {Face::caption, palette::text, Align::left, widest});
  }
  if (chances.trials == 0) return;
  const Box meter{{left, plate.high.y - 3.5F * unit}, {left + widest, plate.high.y - unit}};
  painter.fill(meter, palette::line);
  painter.fill(
      {meter.low, {left + widest * as_float(chances.wins[seat]) / as_float(chances.trials), meter.high.y}},
      colour_of(emblem.hue));
}

void draw_score(const TableFrame& frame, const Snapshot& table, Seat seat) {
  const ShownScore sum = score_text(table, seat);
  if (sum.whole.empty()) return;
  const Box box = frame.layout.seats[seat].score;
  const bool best = table.taker() == seat;
  const bool roomy = size_of(box).x > frame.painter.width_of("00 + 00 = 00", Face::display) &&
                     size_of(box).y > frame.painter.height_of(Face::display);
  // Where the whole sum does not fit, its answer does.
  const Phrase words = frame.painter.first_to_fit(
      {sum.whole, sum.brief}, Face::label, size_of(box).x - frame.painter.height_of(Face::label) * 0.87F);
  frame.painter.chip(centre_of(box), words,
                     {roomy ? Face::display : Face::label, best ? palette::ink : palette::text, Align::centre,
                      size_of(box).x},
                     best ? palette::gold : faded(palette::well, 0.8F));
}

}  // namespace war
