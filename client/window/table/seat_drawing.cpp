#include "window/table/seat_drawing.hpp"

#include "view/game_result.hpp"
#include "view/opponents.hpp"
#include "window/table/furniture.hpp"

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

Emblem emblem_at(const TableFrame& frame, Seat seat) {
  return seated_player_at(frame.scene.state, seat).emblem;
}

int wars_won_so_far(const TableFrame& frame, Seat seat) {
  const Snapshot& table = frame.leg.to;
  const bool is_untold = !is_told(frame) && has_spoils(table) && table.taker() == seat;
  return table.seat(seat).wars_won - (is_untold ? 1 : 0);
}

bool is_ahead(const TableFrame& frame, Seat seat) {
  const bool goes_by_wars = frame.leg.to.settings().wars_to_win > 0;
  const SeatSet ahead = leaders(frame.leg.to.table(), [&](Seat one) {
    return goes_by_wars ? wars_won_so_far(frame, one) : frame.instant.count[one];
  });
  return frame.leg.to.round() > 0 && ahead.size() == 1 && ahead.first() == seat;
}

Phrase absence_of(const GameScene& scene, Seat seat) {
  if (!scene.online_status) return "";
  if (scene.online_status->handed_over.contains(seat)) return tr("Computer plays");
  return scene.online_status->away.contains(seat) ? tr("Away") : "";
}

/// Sets the line under the name.
void add_notes(Plate& plate, const TableFrame& frame, Seat seat, const Chances& chances) {
  const SeatState& state = frame.scene.state;
  Phrase full = absence_of(frame.scene, seat);
  Phrase brief = full;
  if (const int to_win = state.table.settings().wars_to_win; to_win > 0 && full.empty()) {
    full = tr_n("{won} of {count} war", "{won} of {count} wars", to_win, wars_won_so_far(frame, seat));
    brief = tr_n("{won}/{count} war", "{won}/{count} wars", to_win, wars_won_so_far(frame, seat));
  }
  if (chances.trials > 0) {
    const Phrase percent = per_cent(100.0 * chances.wins[seat] / chances.trials);
    full = dotted({full, tr("{chance} to win", percent)});
    brief = dotted({brief, percent});
  }
  plate.note_matters = !full.empty();
  const PerSeat<int>& won = state.match_info.games_won;
  const bool keeps_score = won != PerSeat<int>{} || state.match_info.challenge == Challenge::ladder;
  const Phrase games = keeps_score ? tr_n("{count} game won", "{count} games won", won[seat]) : "";
  const Phrase stars = keeps_score ? "★ " + std::to_string(won[seat]) : "";
  const Player& player = seated_player_at(state, seat).player;
  const Phrase level = player.is_computer() && has_hands(state) ? title_of(player.level()) : "";
  plate.notes = {dotted({level, full, games}), dotted({level, full, stars}), dotted({brief, stars})};
  if (plate.note_matters) plate.notes.push_back(brief);
}

bool is_awaited(const SeatState& state, Seat seat) {
  return is_asking(state) ? state.quiz->question().seat == seat
                          : state.to_play && state.to_play->seat == seat;
}

/// Marks where the next card of a hand will go, once that place is free.
void invite_card(const TableFrame& frame, Seat seat) {
  if (frame.leg.to.phase() != Phase::turning && frame.leg.to.phase() != Phase::dealt) return;
  const Box place = grown(battle_place(frame.layout, seat, 0, frame.instant.war), -frame.layout.unit);
  frame.painter.outline(place, faded(palette::gold, 0.9F), card_rounding(place), 2 * frame.layout.unit);
  if (!frame.leg.to.seat(seat).showing.empty() &&
      card_places(frame.layout, frame.leg.to, seat).back().decides)
    return;
  // Translators: on the empty place where the player's card will go.
  frame.painter.lines(grown(place, -5 * frame.layout.unit), tr("Your card"),
                      {Face::caption, palette::pale_gold});
}

void draw_piles(const TableFrame& frame, Seat seat, PileCue cue) {
  const SeatLayout& own = frame.layout.seats[seat];
  const Painter& painter = frame.painter;
  const float unit = frame.layout.unit;
  const WonCards won_cards = frame.leg.to.settings().won_cards;
  if (own.shows_won && won_cards == WonCards::trunk) draw_trunk(painter, own.won);
  if (own.shows_won && won_cards == WonCards::reshuffle)
    draw_stack(painter, frame.cards, own.won, frame.instant.won[seat], unit);
  if (!own.shows_pile) return;
  draw_stack(painter, frame.cards, own.pile, frame.instant.pile[seat], unit, cue != PileCue::none);
  const bool is_out = frame.leg.to.seat(seat).out && frame.instant.pile[seat] <= 0;
  if (is_out && !is_over(frame.scene.state) && (is_told(frame) || frame.leg.from.seat(seat).out)) {
    // Translators: on the empty pile of a player who has no cards left.
    painter.text(centre_of(own.pile), tr("Out"),
                 {.face = size_of(own.pile).x > 50 * unit ? Face::label : Face::caption,
                  .widest = size_of(own.pile).x * 1.2F});
  }
}

/// Where wars win the game, there is a medal for each on the pile.
void draw_wars_won(const TableFrame& frame, Seat seat) {
  constexpr int most_medals = 5;
  const SeatLayout& own = frame.layout.seats[seat];
  const int to_win = frame.leg.to.settings().wars_to_win;
  if (to_win == 0 || to_win > most_medals || size_of(own.pile).x < 66 * frame.layout.unit) return;
  const float pitch = 0.9F * size_of(own.pile).x / as_float(std::max(to_win, 3));
  const Point middle = centre_of(own.pile);
  frame.painter.fill(box_around(middle, {pitch * as_float(to_win), pitch * 1.05F}), palette::panel, pitch);
  for (int war = 0; war < to_win; ++war) {
    const Point centre = middle + Point{pitch * (as_float(war) - as_float(to_win - 1) / 2), 0};
    const bool won = war < wars_won_so_far(frame, seat);
    frame.painter.list().AddCircleFilled(centre, pitch * 0.43F, won ? palette::war_red : palette::line);
    frame.painter.star(centre, pitch * 0.36F, won ? palette::gold : palette::panel);
  }
}

void draw_key_hint(const TableFrame& frame, Seat seat, PileCue cue) {
  const Box pile = frame.layout.seats[seat].pile;
  const Shortcut key =
      frame.scene.state.people.size() > 1 ? seat_key(seat) : info_of(Action::battle).shortcut;
  const Point size = size_of(pile);
  // The medals for wars are in the middle.
  const float down = frame.leg.to.settings().wars_to_win > 0 ? 0.2F : 0.42F;
  frame.painter.chip({centre_of(pile).x, pile.low.y + size.y * down},
                     frame.widgets.touch() ? tr("Tap") : name_of(key),
                     {.face = size.x > 75 * frame.layout.unit ? Face::label : Face::caption,
                      .colour = palette::ink,
                      .widest = size.x * 1.4F},
                     palette::gold);
  if (cue == PileCue::hinting)
    draw_hand(frame.painter, centre_of(pile) + Point{size.x * 0.15F, size.y * 0.05F}, size.x * 0.5F);
}

void draw_score(const TableFrame& frame, Seat seat) {
  const Snapshot& table = frame.leg.to;
  const ShownScore sum = score_text(table, seat);
  const std::vector<CardPlace> places = card_places(frame.layout, table, seat);
  if (sum.whole.empty() || places.empty() || !places.back().decides) return;
  const Painter& painter = frame.painter;
  const Box box = frame.layout.seats[seat].score;
  const bool is_best = is_shown_as_winner(table, seat);
  // Where the whole sum does not fit, its answer does.
  const Phrase words = painter.first_to_fit({sum.whole, sum.brief}, Face::label,
                                            size_of(box).x - painter.height_of(Face::label) * 0.87F);
  painter.chip(centre_of(box), words,
               {Face::label, is_best ? palette::ink : palette::text, Align::centre, size_of(box).x},
               is_best ? palette::gold : palette::panel);
}

/// "+2" floats from the middle to the winner's pile, and stays there.
void draw_gain(const TableFrame& frame, Seat seat) {
  const TableLayout& layout = frame.layout;
  const SeatLayout& own = layout.seats[seat];
  const bool goes_to_pile = frame.leg.to.settings().won_cards == WonCards::bottom;
  const bool is_on_trunk = !goes_to_pile && (own.shows_won || !own.shows_pile);
  const Box goal = is_on_trunk ? own.won : own.pile;
  const float height = size_of(goal).y * 0.44F;
  Point rest = centre_of(goal) + Point{own.inwards * size_of(goal).x * 0.36F, -height};
  // It keeps off the battle cards' corners, and a trunk that is too small to carry it leaves it to the count.
  const bool is_small = size_of(goal).x < 70 * layout.unit;
  if (is_small) rest.x = centre_of(goal).x;
  if (is_on_trunk && size_of(goal).x < 48 * layout.unit)
    rest = own.is_docked ? own.count - Point{0, 30 * layout.unit}
                         : own.count - Point{0, own.outwards * 30 * layout.unit};
  const float share =
      eased(share_between(frame.time, frame.leg.told, std::max(frame.leg.length, frame.leg.told + 0.01F)));
  const Fading appearing{frame.painter.list(), std::min(share * 4, 1.0F)};
  frame.painter.chip(
      between(centre_of(layout.band), rest, share), "+" + std::to_string(frame.leg.to.taken()),
      {frame.leg.to.ties() > 0 && size_of(goal).x > 90 * layout.unit ? Face::display : Face::label,
       palette::ink},
      colour_of(emblem_at(frame, seat).hue));
}

Reaction reaction_at(const TableFrame& frame, Seat seat) {
  if (is_told(frame)) return reaction_of(frame.scene.state, frame.leg.to, seat);
  return {is_at_war(frame.leg.from) && frame.leg.from.seat(seat).fighting ? Mood::tense : Mood::calm};
}

}  // namespace

void draw_seat(const TableFrame& frame, Seat seat, PileCue cue, const Chances& chances) {
  const TableLayout& layout = frame.layout;
  const SeatState& state = frame.scene.state;
  draw_mat(frame.painter, layout, seat);
  const bool is_to_lay =
      is_mid_round(frame.leg.to.phase()) ? frame.leg.to.seat(seat).fighting : frame.leg.to.round() == 0;
  for (int card = 0; is_to_lay && card < state.table.settings().face_up; ++card)
    draw_empty_place(frame.painter, grown(battle_place(layout, seat, card, frame.instant.war), -layout.unit),
                     layout.unit);
  if (frame.scene.hand && frame.scene.hand->playable && frame.scene.hand->seat == seat && is_told(frame))
    invite_card(frame, seat);
  draw_piles(frame, seat, cue);
  draw_wars_won(frame, seat);

  const Reaction reaction = reaction_at(frame, seat);
  const Phrase cheer = frame.scene.online_status ? frame.scene.online_status->cheers[seat] : "";
  Plate plate{.emblem = emblem_at(frame, seat),
              .mood = reaction.mood,
              .name = name_of(state, seat),
              .is_awaited = is_told(frame) && is_awaited(state, seat),
              .is_ahead = is_ahead(frame, seat),
              .remark = cheer.empty() ? reaction.remark : cheer};
  add_notes(plate, frame, seat, chances);
  if (layout.seats[seat].is_docked && plate.is_awaited) {
    plate.notes = {call_to_play(frame.scene)};
    plate.note_matters = true;
  }
  draw_plate(frame.painter, layout, seat, plate);
  if (frame.scene.online_status && frame.scene.online_status->connected.contains(seat)) {
    const Box portrait = layout.seats[seat].portrait;
    const Point dot = between(portrait.low, portrait.high, 0.86F);
    frame.painter.list().AddCircleFilled(dot, 7 * layout.unit, palette::panel);
    frame.painter.list().AddCircleFilled(dot, 5 * layout.unit, colour_of(Hue::green));
  }
}

void draw_over_seat(const TableFrame& frame, Seat seat, PileCue cue) {
  // The empty pile says "Out" there.
  const bool is_out = frame.leg.to.seat(seat).out && frame.instant.count[seat] == 0 &&
                      !is_over(frame.scene.state) && !frame.layout.seats[seat].count_is_by_name;
  if (!is_out)
    draw_count(frame.painter, frame.layout, seat, frame.instant.count[seat], emblem_at(frame, seat).hue);
  if (frame.time >= frame.leg.landed) draw_score(frame, seat);
  if (is_told(frame) && frame.leg.to.taker() == seat) draw_gain(frame, seat);
  if (cue != PileCue::none && frame.scene.shows_hints) draw_key_hint(frame, seat, cue);
}

}  // namespace war
