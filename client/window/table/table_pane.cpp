#include "window/table/table_pane.hpp"

#include "view/narration.hpp"
#include "window/table/banner.hpp"
#include "window/table/table_parts.hpp"

namespace war {
namespace {

constexpr Seconds pause_before_hint{6};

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

    if (sprite.was_face_down) {
      mark_as_face_down(frame, box);
    } else if (with_values || value_of(*sprite.face, frame.told.settings()) < 0) {
      draw_value(painter, box, *sprite.face, frame.told.settings(), unit);
    }
  }
}

void mark_cards_to_beat(const TableFrame& frame) {
  const Snapshot& table = frame.state.table;
  if (!frame.state.to_play || table.phase() != Phase::turning || is_asking(frame.state)) return;
  const float unit = frame.layout.unit;
  for (const Seat seat : frame.state.view->ahead()) {
    const std::vector<Box> places = card_places(frame.layout, table, seat);
    for (const Box box : std::span{places}.last(table.seat(seat).showing.size())) {
      frame.painter.outline(grown(box, 2 * unit), colour_of(seated_player_at(frame.state, seat).emblem.hue),
                            card_rounding(box) + 2 * unit, 4 * unit);
    }
  }
}

bool person_has_won(const SeatState& state) {
  const std::optional<Seat> winner = state.table.result().winner;
  return winner && state.people.contains(*winner) && !is_stopped_challenge(state);
}

void offer_pile(const Widgets& widgets, const SeatState& state, Seat seat, Box reach) {
  // With no person left in the battle, any pile moves the game on.
  const bool is_awaited = state.awaited.contains(seat);
  const Control pile = widgets.control(
      ControlId{"pile"} / number_of(seat),
      seated_player_at(state, seat).is_you ? tr("Your pile") : tr("The pile of {name}", name_of(state, seat)),
      is_awaited ? Command{Action::turn, seat} : Command{Action::battle}, Role::pile);
  if (pile.enabled && (is_awaited || state.awaited.empty())) widgets.area(pile, reach);
}

TableLayout lay_out_seats(Box area, float unit, const GameScene& scene, bool has_hand) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  // A hand leaves a low table, which the roomy seating would leave half bare.
  TableLayout layout = lay_out_table(area, unit, table.table(), table.settings(),
                                     has_hand ? Packing::always : Packing::if_cramped);
  if (state.people.size() > 1 && !has_hands(state)) seat_by_keys(layout, table.table());
  // Each device has its own player nearest.
  if (scene.online_status && state.people.size() == 1)
    std::swap(layout.seats[Seat::one], layout.seats[state.people.first()]);
  return layout;
}

/// `hand` is where the words go, if not on the table.
void draw_verdict(const TableFrame& frame, const Widgets& widgets, const GameScene& scene,
                  std::optional<Box> hand) {
  mark_cards_to_beat(frame);
  for (const Seat seat : scene.state.table.table()) draw_score(frame, scene.state.table, seat);
  const Announcement announcement = announce(scene, widgets.touch());
  if (hand) return draw_ending_in(*hand, frame, widgets, announcement);
  draw_banner(frame, widgets, announcement);
}

}  // namespace

void TablePane::follow(const Screen& screen, Time now) {
  if (!screen.game) return;
  const GameScene& scene = *screen.game;
  const Seconds length = screen.preferences.reduced_motion || scene.autoplay == Autoplay::rushing
                             ? Seconds{}
                             : motion_time(screen.preferences.speed);
  hand_.follow(scene);
  lifted_.follow(scene.online_status ? scene.online_status->turning : SeatSet{},
                 !motion_ || motion_->target() != scene.state.table, now);
  chances_ = scene.chances;
  if (match_shown_ == scene.match) return motion_->show(scene.state.table, now, length);
  match_shown_ = scene.match;
  motion_.emplace(scene.state.table).begin(scene.state.table, now, length);
}

Time TablePane::hint_time() const { return verdict_time() + pause_before_hint; }

bool TablePane::celebrates(const Screen& screen) const {
  return motion_->shows_play() && person_has_won(screen.game->state) && !screen.preferences.reduced_motion;
}

std::vector<Sound> TablePane::take_sounds(const Screen& screen, Time now) {
  if (!screen.game) return {};
  std::vector<Sound> sounds = motion_->take_sounds(now);
  if (!person_has_won(screen.game->state)) std::erase(sounds, Sound::win);
  return sounds;
}

Time TablePane::next_change(const Screen& screen, Time drawn) const {
  if (!screen.game) return never;
  const GameScene& scene = *screen.game;
  if (match_shown_ != scene.match || motion_->target() != scene.state.table || hand_.is_behind(scene) ||
      chances_ != scene.chances)
    return drawn;
  if (motion_->moving(drawn) || lifted_.is_moving(drawn) ||
      (celebrates(screen) && drawn < verdict_time() + confetti_time))
    return drawn;
  return drawn < hint_time() && !scene.state.awaited.empty() ? hint_time() : never;
}

PileCue TablePane::invitation_for(const GameScene& scene, Seat seat, Time now) const {
  if (!(scene.state.awaited & scene.state.people).contains(seat) || scene.autoplay != Autoplay::off)
    return PileCue::none;
  return now >= hint_time() ? PileCue::hinting : PileCue::waiting;
}

void TablePane::note_sources(TableLayout& layout, const SeatState& state) const {
  for (const Seat seat : state.table.table())
    layout.seats[seat].source = has_hands(state) ? hand_.source_for(seat) : lifted_.source_for(seat, layout);
}

void TablePane::draw(const Widgets& widgets, CardTextures& cards, const Screen& screen,
                     const ScreenLayout& parts, Time now) {
  const bool has_hand =
      size_of(parts.hand).y > 0 && !(shares_panel(parts) && is_asking(screen.game.value().state));
  const Box whole{parts.table.low, has_hand ? parts.hand.high : parts.table.high};
  const Scope window = fixed_window(
      "table", whole,
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const GameScene& scene = screen.game.value();
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  const bool has_board = has_hands(state) && !state.people.empty() && screen.preferences.show_played;
  const Box bar{parts.table.low,
                {parts.table.high.x,
                 parts.table.low.y + (scene.online_status ? height_of_online_bar(parts.sizing) : 0)}};
  const FeltLayout felt = share_felt({{bar.low.x, bar.high.y}, parts.table.high}, parts.sizing.table_scale,
                                     !scene.challenge_title.empty(), has_board);
  TableLayout layout = lay_out_seats(felt.seats, parts.sizing.table_scale, scene, has_hand);
  note_sources(layout, state);
  Instant instant = motion_->instant(layout, now);
  if (scene.hand) instant.pile[scene.hand->seat] -= static_cast<int>(scene.hand->cards.size());
  const TableFrame frame{widgets.painter(),
                         cards,
                         layout,
                         state,
                         told(now),
                         instant,
                         parts.sizing.pointing,
                         scene.online_status.has_value()};
  const bool decided = now >= verdict_time();
  const bool dealing = table.phase() == Phase::dealt && motion_->moving(now);
  const bool ends_in_hand = has_hand && is_over(state) && has_room_for_ending(parts.hand, layout.unit);

  frame.painter.list().PushClipRect(whole.low, whole.high);
  frame.painter.fill(parts.hand, palette::well);
  draw_felt(frame.painter, parts.table, screen.preferences.felt, layout.unit);
  frame.painter.text(centre_of(felt.challenge_title), scene.challenge_title,
                     {Face::label, palette::pale_gold, Align::centre, size_of(felt.challenge_title).x});
  if (has_board) draw_card_board(widgets, felt.board, layout.unit, *state.view);
  draw_pot(frame);
  for (const Seat seat : table.table()) {
    const PileCue invitation = dealing ? PileCue::none : invitation_for(scene, seat, now);
    draw_piles(frame, seat, invitation);
    draw_wars_won(frame, seat);
    draw_invitation(frame, seat, invitation);
    draw_plate(frame, seat, scene.chances);
    offer_pile(widgets, state, seat, layout.seats[seat].reach);
  }
  draw_sprites(frame, shows_values(state));
  lifted_.draw(frame, now);
  if (scene.online_status) draw_online_bar(frame, widgets, *scene.online_status, bar);
  if (decided && !dealing) {
    draw_verdict(frame, widgets, scene, ends_in_hand ? std::optional{parts.hand} : std::nullopt);
  } else if (table.ties() > (table.phase() == Phase::war ? 1 : 0) && instant.staked > 0 &&
             !has_hands(state)) {
    draw_stake_count(frame);
  }
  if (has_hand && !ends_in_hand) hand_.draw(widgets, cards, scene, parts);
  if (decided && celebrates(screen))
    draw_confetti(frame.painter, parts.table, layout.unit, now - verdict_time());
  frame.painter.list().PopClipRect();
}

}  // namespace war
