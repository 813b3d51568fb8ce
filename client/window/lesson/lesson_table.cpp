#include "window/lesson/lesson_table.hpp"

#include "view/lesson_words.hpp"
#include "window/lesson/number_card.hpp"

namespace war {
namespace {

constexpr int pile_to_show = 20;

struct LessonFrame {
  Painter painter;
  CardTextures& cards;
  const TableLayout& layout;
  const LessonScene& scene;
  float share = 0;
};

bool is_being_asked(const LessonScene& scene, Seat seat) {
  return scene.stage == LessonStage::asking && scene.quiz->question().seat == seat;
}

bool awaits_deal(const LessonScene& scene) {
  return scene.stage != LessonStage::asking && scene.stage != LessonStage::waiting;
}

bool has_answered(const LessonScene& scene, Seat seat) {
  return scene.stage == LessonStage::result ||
         (scene.stage == LessonStage::waiting && !scene.afar.contains(seat)) ||
         (scene.stage == LessonStage::asking && seat < scene.quiz->question().seat);
}

void draw_pupils_plate(const LessonFrame& frame, Seat seat) {
  const Painter& painter = frame.painter;
  const Box plate = frame.layout.seats[seat].plate;
  const float unit = frame.layout.unit;
  painter.fill(plate, faded(palette::well, 0.8F), 9 * unit);
  if (is_being_asked(frame.scene, seat)) painter.outline(plate, palette::gold, 9 * unit, 2 * unit);
  const float left = draw_plate_emblem(painter, plate, frame.scene.seated_players[index_of(seat)].emblem);
  const float widest = plate.high.x - left - 6 * unit;
  const bool is_pupil = pupils_of(frame.scene).contains(seat);
  const int stars = frame.scene.standing.seats[seat].marks.right;
  if (is_slim(plate, unit)) {
    const Point end{left + widest, centre_of(plate).y};
    const float count = painter.width_of(std::to_string(stars), Face::caption);
    painter.text({left, end.y}, name_of(frame.scene.seated_players[index_of(seat)]),
                 {Face::caption, palette::text, Align::left, widest - (is_pupil ? count + 20 * unit : 0)});
    if (!is_pupil) return;
    painter.text(end, std::to_string(stars), {Face::caption, palette::gold, Align::right});
    return painter.star(end - Point{count + 10 * unit, 0}, 7 * unit, palette::gold);
  }
  painter.text({left, is_pupil ? plate.low.y + 13 * unit : centre_of(plate).y},
               name_of(frame.scene.seated_players[index_of(seat)]),
               {Face::label, palette::text, Align::left, widest});
  if (!is_pupil) return;

  // The stars close up as they grow in number.
  const Point end{left + widest, plate.low.y + 33 * unit};
  const float step = std::min(15 * unit, (widest - painter.width_of("00", Face::caption) - 18 * unit) /
                                             as_float(std::max(stars - 1, 1)));
  painter.text(end, stars > 0 ? std::to_string(stars) : "", {Face::caption, palette::gold, Align::right});
  for (int star = 0; star < std::max(stars, 1); ++star) {
    const Point centre{left + 7 * unit + step * as_float(star), end.y};
    painter.star(centre, 9.5F * unit, palette::ink);
    painter.star(centre, 7.5F * unit, stars > 0 ? palette::gold : palette::line);
  }
}

void draw_belongings(const LessonFrame& frame, Seat seat) {
  const SeatLayout& own = frame.layout.seats[seat];
  const float unit = frame.layout.unit;
  if (frame.layout.crowded)
    frame.painter.fill(grown(own.reach, -2 * unit), faded(palette::black, 0.2F), 11 * unit);
  if (awaits_deal(frame.scene) && pupils_of(frame.scene).contains(seat) && !frame.scene.afar.contains(seat))
    draw_glow(frame.painter, own.pile, pile_to_show, unit);
  draw_stack(frame.painter, frame.cards, own.pile, pile_to_show, unit);
  draw_trunk(frame.painter, own.won);
  frame.painter.chip({centre_of(own.won).x, std::min(own.won.high.y, own.pile.high.y - 9 * unit)},
                     std::to_string(frame.scene.standing.seats[seat].cards), {.face = Face::caption},
                     palette::panel);
  draw_pupils_plate(frame, seat);
}

/// The last battle's cards go to their trunk or to the pot, while the new ones come.
void draw_sweep(const LessonFrame& frame, Seat seat) {
  const float share = frame.share * 2;
  if (share >= 1 || frame.scene.standing.battles == 0) return;
  const SeatSet takers = frame.scene.last_takers;
  const Box goal = takers.empty() ? frame.layout.pot
                                  : frame.layout.seats[takers.contains(seat) ? seat : takers.first()].won;
  for (const Box place : card_places(frame.layout, seat, 0, 2))
    frame.cards.draw(frame.painter,
                     {between(place.low, goal.low, share), between(place.high, goal.high, share)}, {});
}

void draw_battle_cards(const LessonFrame& frame, Seat seat) {
  const Question question = question_of(frame.scene.standing, seat);
  const std::vector<Box> places = card_places(frame.layout, seat, 0, 2);
  const SeatLayout& own = frame.layout.seats[seat];
  const float flown = std::clamp(frame.share * 1.3F - 0.3F, 0.0F, 1.0F);
  const bool wins = frame.scene.stage == LessonStage::result && frame.scene.standing.seats[seat].taken > 0;
  const std::size_t each = question.terms.size() / 2;
  for (int card = 0; card < 2; ++card) {
    const Box box{between(own.pile.low, places[card].low, flown),
                  between(own.pile.high, places[card].high, flown)};
    if (frame.scene.afar.contains(seat) && !awaits_deal(frame.scene)) {
      frame.cards.draw(frame.painter, box, {});
      continue;
    }
    draw_number_card(frame.painter, frame.cards, box, std::span{question.terms}.subspan(card * each, each),
                     flown, frame.scene.with_pips.contains(seat) ? Pips::to_count : Pips::none);
    // Of two to choose from, it is the bigger that fights.
    const bool sits_out =
        is_choice(question.skill) && question.answer == 2 - card && has_answered(frame.scene, seat);
    if (sits_out) frame.painter.fill(box, faded(palette::black, 0.4F), card_rounding(box));
    if (wins && !sits_out) draw_winners_frame(frame.painter, box, frame.layout.unit);
  }
  if (!has_answered(frame.scene, seat)) return;
  // A cross would stand beside a sum that is true.
  const Phrase mark = frame.scene.standing.seats[seat].right == true ? "✓" : "";
  const Phrase whole = joined({mark, worked_answer(question)}, " ");
  const Phrase brief = is_choice(question.skill) ? choice_with_key(question, std::max(question.answer, 1))
                                                 : signed_number(question.answer);
  const float room = size_of(own.score).x;
  frame.painter.chip(centre_of(own.score),
                     frame.painter.first_to_fit({whole, joined({mark, brief}, " ")}, Face::label,
                                                room - frame.painter.height_of(Face::label)),
                     {Face::label, wins ? palette::ink : palette::text, Align::centre, room},
                     wins ? palette::gold : faded(palette::well, 0.8F));
}

void draw_announcement(const LessonFrame& frame, const Announcement& announcement) {
  const Painter& painter = frame.painter;
  const float unit = frame.layout.unit;
  const Box band = grown(frame.layout.band, -3 * unit);
  const bool at_war = is_war(frame.scene);
  const bool has_pot = at_war || frame.scene.standing.pot > 0;
  const float room = size_of(band).x - (has_pot ? 120 : 24) * unit;
  const float width = std::min(std::max(painter.width_of(announcement.headline, Face::label),
                                        painter.width_of(announcement.detail, Face::caption)),
                               room);
  const float half = announcement.detail.empty() ? 0 : 10 * unit;
  if (at_war) {
    painter.fill(band, palette::war_red, 8 * unit);
  } else {
    painter.fill(
        box_around(centre_of(band), {width + 24 * unit, width < room ? 32 * unit + 2 * half : 52 * unit}),
        faded(palette::well, 0.6F), 16 * unit);
  }
  for (const float angle : {-0.2F, 0.15F, 0.0F}) {
    if (has_pot) frame.cards.draw(painter, frame.layout.pot, {}, {.angle = angle});
  }
  // With no detail, a long headline can have both lines.
  const bool is_long = announcement.detail.empty() && !painter.fits(announcement.headline, Face::label, room);
  painter.lines(box_around(centre_of(band) - Point{0, half}, {room, is_long ? size_of(band).y : 0}),
                announcement.headline, {.face = is_long ? Face::caption : Face::label});
  painter.text(centre_of(band) + Point{0, half}, announcement.detail,
               {.face = Face::caption, .widest = room});
}

void offer_presses(const Widgets& widgets, const LessonFrame& frame, Seat seat) {
  if (awaits_deal(frame.scene))
    return widgets.area(
        {ControlId{"pile"} / number_of(seat), Role::pile, tr("Turn the cards"), Command{Action::battle}},
        frame.layout.seats[seat].reach);

  if (!is_being_asked(frame.scene, seat) || !is_choice(frame.scene.standing.seats[seat].skill)) return;
  for (int number = 1; const Box place : card_places(frame.layout, seat, 0, 2)) {
    widgets.area({ControlId{"card"} / number, Role::pile,
                  choice_with_key(question_of(frame.scene.standing, seat), number),
                  Command{Action::type, key_for_choice(number)}},
                 place);
    ++number;
  }
}

}  // namespace

void draw_lesson_table(const Widgets& widgets, CardTextures& cards, const TableLayout& layout,
                       const LessonScene& scene, float share) {
  const LessonFrame frame{widgets.painter(), cards, layout, scene, share};
  const SeatSet table = table_of(scene);
  for (const Seat seat : table) draw_belongings(frame, seat);
  if (scene.stage == LessonStage::ended) return;
  draw_announcement(frame, announce(scene, widgets.touch()));

  for (const Seat seat : table) {
    draw_sweep(frame, seat);
    if (scene.stage != LessonStage::ready) draw_battle_cards(frame, seat);
    offer_presses(widgets, frame, seat);
  }
}

}  // namespace war
