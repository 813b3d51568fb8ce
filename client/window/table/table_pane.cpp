#include "window/table/table_pane.hpp"

#include "app/narration.hpp"
#include "war/text/words.hpp"
#include "window/table/banner.hpp"
#include "window/table/confetti.hpp"

namespace war {
namespace {

constexpr Seconds pause_before_hint{6};
constexpr const char* table_window = "table";

/// Half in a sleeve of its own back, so that nobody takes it for a card that fought.
void mark_as_face_down(const TableFrame& frame, Box card) {
  constexpr float bare = 0.56F;
  const Box sleeve{{card.low.x - 1, between(card.low, card.high, bare).y}, card.high + Point{1, 1}};
  frame.painter.list().PushClipRect(sleeve.low, sleeve.high, true);
  frame.cards.draw_back(frame.painter, card);
  frame.painter.list().PopClipRect();
  frame.painter.list().AddLine({card.low.x, sleeve.low.y}, {card.high.x, sleeve.low.y}, palette::ink,
                               frame.layout.unit);
}

void draw_sprites(const TableFrame& frame, bool with_values) {
  const Painter& painter = frame.painter;
  const float unit = frame.layout.unit;
  for (const Sprite& sprite : frame.instant.sprites) {
    const Box box = box_around(sprite.centre, frame.layout.card * sprite.scale);
    const Box lifted = box_around(sprite.centre, size_of(box) * (1 + winner_lift * sprite.look.height));
    frame.cards.draw(painter, box, sprite.face, sprite.look);
    if (sprite.winning) draw_winners_frame(painter, lifted, unit);
    // One star for a hand, on its last card.
    if (sprite.winning && (&sprite == &frame.instant.sprites.back() || !std::next(&sprite)->winning))
      draw_star_badge(painter, {lifted.high.x - 7 * unit, lifted.low.y + 7 * unit}, unit);
    if (!sprite.face || sprite.look.turned < 1) continue;
    const int value = value_of(*sprite.face, frame.told.settings());
    if (sprite.was_face_down) {
      mark_as_face_down(frame, box);
    } else if (((with_values && sprite.face->rank() > Rank::ten) || value < 0) &&
               size_of(box).x > 36 * unit) {
      painter.chip(box.low + Point{size_of(box).x * 0.36F, size_of(box).y * 0.86F}, signed_text(value),
                   {.face = size_of(box).x > 90 * unit ? Face::display : Face::label}, palette::chosen);
    }
  }
}

void mark_cards_to_beat(const TableFrame& frame) {
  const Snapshot& table = frame.match.shown();
  if (!frame.match.to_play() || table.phase() != Phase::turning || frame.match.asking()) return;
  const float unit = frame.layout.unit;
  for (const Seat seat : frame.match.view().ahead()) {
    const std::vector<Box> places = card_places(frame.layout, table, seat);
    for (const Box box : std::span{places}.last(table.seat(seat).showing.size())) {
      frame.painter.outline(grown(box, 2 * unit), colour_of(frame.match.emblem_of(seat).hue),
                            card_rounding(box) + 2 * unit, 4 * unit);
    }
  }
}

}  // namespace

void TablePane::follow(Time now) {
  hand_.follow();
  const Preferences& preferences = app_.preferences();
  const Seconds length =
      preferences.reduced_motion || app_.autopilot().rushing() ? Seconds{} : motion_time(preferences.speed);
  if (std::exchange(match_shown_, app_.matches_begun()) != app_.matches_begun()) {
    motion_.begin(app_.match().shown(), now, length);
  } else {
    motion_.show(app_.match().shown(), now, length);
  }
}

std::optional<Command> TablePane::command_for(Seat seat) const {
  const SeatSet awaited = app_.match().awaited();
  if (awaited.contains(seat)) return Command{Action::turn, seat};
  // With no person left in the battle, any pile moves the game on.
  return awaited.empty() && app_.can(Action::battle) ? std::optional{Command{Action::battle}} : std::nullopt;
}

std::optional<Command> TablePane::command_at(Point point) const {
  for (const Seat seat : app_.match().shown().table()) {
    if (contains(layout_.seats[seat].reach, point) && compat::is_uncovered(table_window, point))
      return command_for(seat);
  }
  return std::nullopt;
}

Time TablePane::hint_time() const { return motion_.verdict_time() + pause_before_hint; }

bool TablePane::person_has_won() const {
  const std::optional<Seat> winner = motion_.target().result().winner;
  return winner && app_.match().people().contains(*winner);
}

bool TablePane::celebrates() const {
  return motion_.is_news() && person_has_won() && !app_.preferences().reduced_motion;
}

std::vector<Sound> TablePane::take_sounds(Time now) {
  std::vector<Sound> sounds = motion_.take_sounds(now);
  if (!person_has_won()) std::erase(sounds, Sound::win);
  return sounds;
}

Time TablePane::next_change(Time drawn) const {
  if (motion_.moving(drawn) || (celebrates() && drawn < motion_.verdict_time() + confetti_time)) return drawn;
  return drawn < hint_time() && !app_.match().awaited().empty() ? hint_time() : never;
}

Invitation TablePane::invitation_for(Seat seat, Time now) const {
  if (!app_.match().awaited().contains(seat) || app_.autopilot().mode() != Autopilot::Mode::off)
    return Invitation::none;
  return now >= hint_time() ? Invitation::hinting : Invitation::waiting;
}

std::optional<Command> TablePane::draw(const Widgets& widgets, CardTextures& cards,
                                       const ScreenLayout& screen, Time now) {
  const Scope window = fixed_window(
      table_window, {screen.table.low, screen.hand.high},
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const MatchView& match = app_.match();
  const Snapshot& table = motion_.target();
  const TableLayout& layout = layout_ =
      lay_out_table(screen.table, screen.sizing.table_scale, table.table(), table.settings());
  for (const Seat seat : table.table()) layout_.seats[seat].source = hand_.source_for(seat);
  Instant instant = motion_.instant(layout, now);
  if (const auto& hand = match.hand()) instant.pile[hand->seat] -= static_cast<int>(hand->cards.size());
  const TableFrame frame{widgets.painter(),     cards, layout, match, motion_.told(now), instant,
                         screen.sizing.pointing};
  const bool decided = now >= motion_.verdict_time();
  const bool dealing = table.phase() == Phase::dealt && motion_.moving(now);

  frame.painter.list().PushClipRect(screen.table.low, screen.hand.high);
  frame.painter.fill(screen.hand, palette::well);
  draw_felt(frame.painter, screen.table, app_.preferences().felt, layout.unit);
  draw_pot(frame);
  std::optional<Command> command;
  for (const Seat seat : table.table()) {
    const Scope id = with_id(index_of(seat));
    const Invitation invitation = dealing ? Invitation::none : invitation_for(seat, now);
    draw_piles(frame, seat, invitation);
    draw_wars_won(frame, seat);
    draw_invitation(frame, seat, invitation);
    draw_plate(frame, seat, app_.chances());
    if (const auto offered = command_for(seat); offered && is_pressed(layout.seats[seat].reach))
      command = offered;
  }
  draw_sprites(frame, app_.preferences().practice);
  if (decided && !dealing) {
    mark_cards_to_beat(frame);
    for (const Seat seat : table.table()) draw_score(frame, table, seat);
    if (draw_banner(frame, widgets, announce(table, match, screen.sizing.pointing == Pointing::touch)))
      command = {Action::play_again};
  } else if (table.ties() > (table.phase() == Phase::war ? 1 : 0) && instant.staked > 0 &&
             !match.has_hands()) {
    draw_stake_count(frame);
  }
  if (size_of(screen.hand).y > 0) {
    if (const auto chosen = hand_.draw(widgets, cards, screen.hand)) command = chosen;
  }
  if (decided && celebrates())
    draw_confetti(frame.painter, layout.area, layout.unit, now - motion_.verdict_time());
  frame.painter.list().PopClipRect();
  return command;
}

}  // namespace war
