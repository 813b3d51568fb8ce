#include "window/table/heading.hpp"

#include "view/narration.hpp"
#include "window/look/mascots.hpp"

namespace war {

void draw_heading(const TableFrame& frame, bool has_title) {
  const Painter& painter = frame.painter;
  const Box box = frame.layout.heading;
  const Phrase& challenge = frame.scene.challenge_title;
  const float room = size_of(box).x;
  if (!has_title)
    return painter.text(centre_of(box), challenge, {Face::caption, palette::pale_gold, Align::centre, room});

  const Phrase title = title_of(frame.scene.state.rules);
  const Phrase progress = progress_text(frame.scene.state);
  const float line = painter.height_of(Face::label);
  if (size_of(box).y > 2 * line) {
    painter.text(box.low + Point{0, line * 0.5F}, title, {Face::label, palette::text, Align::left, room});
    painter.text(box.low + Point{0, line * 1.5F}, progress,
                 {Face::caption, palette::quiet_text, Align::left, room});
    return painter.text(box.low + Point{0, line * 2.4F}, challenge,
                        {Face::caption, palette::pale_gold, Align::left, room});
  }
  const float title_width = std::min(painter.width_of(title, Face::label), room * 0.45F);
  const float rest = room - title_width - line;
  painter.text({box.low.x, centre_of(box).y}, title, {Face::label, palette::text, Align::left, title_width});
  painter.text({box.high.x, centre_of(box).y},
               painter.first_to_fit({dotted({challenge, progress}), progress}, Face::caption, rest),
               {Face::caption, palette::quiet_text, Align::right, rest});
}

void draw_lead_bar(const TableFrame& frame) {
  const TableLayout& layout = frame.layout;
  const Box bar = layout.lead;
  if (size_of(bar).x <= 0) return;
  const bool is_upright = size_of(bar).y > size_of(bar).x;
  const float thickness = std::min(size_of(bar).x, size_of(bar).y);
  // It runs upwards or rightwards, and the seats come in the order in which they sit.
  const auto part = [&](float from, float to) {
    return is_upright ? Box{{bar.low.x, std::lerp(bar.high.y, bar.low.y, to)},
                            {bar.high.x, std::lerp(bar.high.y, bar.low.y, from)}}
                      : Box{{std::lerp(bar.low.x, bar.high.x, from), bar.low.y},
                            {std::lerp(bar.low.x, bar.high.x, to), bar.high.y}};
  };
  std::vector<Seat> seats;
  int all_cards = 0;
  int counted = 0;
  for (const Seat seat : frame.leg.to.table()) {
    seats.push_back(seat);
    all_cards += frame.scene.rounds->front().owned[seat];
    counted += frame.instant.count[seat];
  }
  std::ranges::sort(seats, {}, [&](Seat seat) {
    const Point place = centre_of(layout.seats[seat].portrait);
    return is_upright ? -place.y : place.x;
  });
  const auto share_of = [&](int cards) {
    return as_float(cards) / as_float(std::max({all_cards, counted, 1}));
  };

  frame.painter.fill(grown(bar, 3 * layout.unit), faded(palette::white, 0.25F * frame.instant.war),
                     thickness);
  frame.painter.fill(grown(bar, 2 * layout.unit), palette::panel, thickness);
  if (frame.leg.to.settings().won_cards != WonCards::trunk)
    frame.painter.fill(bar, faded(palette::war_red, frame.instant.war), thickness);
  // The cards that nobody has yet are the gaps between the seats.
  const float gap = (1 - share_of(counted)) / as_float(seats.size() - 1);
  for (float from = 0; const Seat seat : seats) {
    const float to = from + share_of(frame.instant.count[seat]);
    if (to > from)
      frame.painter.fill(part(from, to), colour_of(seated_player_at(frame.scene.state, seat).emblem.hue),
                         thickness / 2);
    from = to + gap;
  }
  if (seats.size() > 2) return;
  for (float end = 0; const Seat seat : is_upright ? seats : std::vector<Seat>{}) {
    const Point tip{centre_of(bar).x,
                    std::lerp(bar.high.y + 10 * layout.unit, bar.low.y - 10 * layout.unit, end++)};
    frame.painter.list().AddCircleFilled(tip, 16 * layout.unit, palette::panel);
    draw_emblem(frame.painter, tip, 14 * layout.unit, seated_player_at(frame.scene.state, seat).emblem);
  }
  const Point mark{thickness + 10 * layout.unit, 2 * layout.unit};
  frame.painter.fill(box_around(centre_of(bar), is_upright ? mark : Point{mark.y, mark.x - 4 * layout.unit}),
                     palette::white);
}

}  // namespace war
