#include "window/lesson/lesson_table.hpp"

#include "view/lesson_words.hpp"
#include "window/lesson/number_card.hpp"
#include "window/table/banner.hpp"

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

Plate plate_of(const LessonScene& scene, Seat seat) {
  constexpr int most_stars_drawn = 10;
  const SeatedPlayer& player = scene.seated_players[index_of(seat)];
  const LessonSeat& own = scene.standing.seats[seat];
  Plate plate{.emblem = player.emblem,
              .mood = scene.stage == LessonStage::result && own.taken > 0 ? Mood::glad : Mood::calm,
              .name = name_of(player),
              .is_awaited = is_being_asked(scene, seat)};
  if (!pupils_of(scene).contains(seat) || own.marks.right == 0) return plate;
  std::string stars;
  for (int star = 0; star < own.marks.right; ++star) stars += "★";
  plate.notes = {"★ " + std::to_string(own.marks.right)};
  if (own.marks.right <= most_stars_drawn) plate.notes.insert(plate.notes.begin(), stars);
  plate.note_matters = true;
  return plate;
}

std::array<Box, 2> places_of(const LessonFrame& frame, Seat seat) {
  return {battle_place(frame.layout, seat, 0), battle_place(frame.layout, seat, 1)};
}

void draw_belongings(const LessonFrame& frame, Seat seat) {
  const SeatLayout& own = frame.layout.seats[seat];
  const float unit = frame.layout.unit;
  const bool is_to_turn =
      awaits_deal(frame.scene) && pupils_of(frame.scene).contains(seat) && !frame.scene.afar.contains(seat);
  draw_mat(frame.painter, frame.layout, seat);
  for (const Box place : places_of(frame, seat)) draw_empty_place(frame.painter, grown(place, -unit), unit);
  draw_stack(frame.painter, frame.cards, own.pile, pile_to_show, unit, is_to_turn);
  if (own.shows_won) draw_trunk(frame.painter, own.won);
  const Plate plate = plate_of(frame.scene, seat);
  draw_plate(frame.painter, frame.layout, seat, plate);
  draw_count(frame.painter, frame.layout, seat, frame.scene.standing.seats[seat].cards, plate.emblem.hue);
}

/// The last battle's cards go to their trunk or to the pot, while the new ones come.
void draw_sweep(const LessonFrame& frame, Seat seat) {
  const float share = frame.share * 2;
  if (share >= 1 || frame.scene.standing.battles == 0) return;
  const SeatSet takers = frame.scene.last_takers;
  const Box goal = takers.empty() ? frame.layout.pot
                                  : frame.layout.seats[takers.contains(seat) ? seat : takers.first()].won;
  for (const Box place : places_of(frame, seat))
    frame.cards.draw(frame.painter, between(place, goal, share), {});
}

void draw_battle_cards(const LessonFrame& frame, Seat seat) {
  const Question question = question_of(frame.scene.standing, seat);
  const std::array<Box, 2> places = places_of(frame, seat);
  const SeatLayout& own = frame.layout.seats[seat];
  const float flown = std::clamp(frame.share * 1.3F - 0.3F, 0.0F, 1.0F);
  const bool wins = frame.scene.stage == LessonStage::result && frame.scene.standing.seats[seat].taken > 0;
  const std::size_t each = question.terms.size() / 2;
  for (int card = 0; card < 2; ++card) {
    const Box box = between(own.pile, places.at(card), flown);
    if (frame.scene.afar.contains(seat) && !awaits_deal(frame.scene)) {
      frame.cards.draw(frame.painter, box, {});
      continue;
    }
    // Of two to choose from, it is the bigger that fights.
    const bool sits_out =
        is_choice(question.skill) && question.answer == 2 - card && has_answered(frame.scene, seat);
    if (wins && !sits_out) draw_card_glow(frame.painter, box, 1);
    draw_number_card(frame.painter, frame.cards, box, std::span{question.terms}.subspan(card * each, each),
                     flown, frame.scene.with_pips.contains(seat) ? Pips::to_count : Pips::none);
    if (sits_out) frame.painter.fill(box, faded(palette::black, 0.4F), card_rounding(box));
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
                     wins ? palette::gold : palette::panel);
}

void offer_presses(const Widgets& widgets, const LessonFrame& frame, Seat seat) {
  if (awaits_deal(frame.scene))
    return widgets.area(
        {ControlId{"pile"} / number_of(seat), Role::pile, tr("Turn the cards"), Command{Action::battle}},
        frame.layout.seats[seat].reach);

  if (!is_being_asked(frame.scene, seat) || !is_choice(frame.scene.standing.seats[seat].skill)) return;
  for (int number = 1; const Box place : places_of(frame, seat)) {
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
  draw_pot(frame.painter, cards, layout, scene.standing.pot);
  for (const Seat seat : table) {
    draw_sweep(frame, seat);
    if (scene.stage != LessonStage::ready) draw_battle_cards(frame, seat);
    offer_presses(widgets, frame, seat);
  }
  draw_banner(frame.painter, layout, announce(scene), scene.standing.pot > 0,
              is_war(scene) ? palette::war_red : palette::panel, is_war(scene));
}

}  // namespace war
