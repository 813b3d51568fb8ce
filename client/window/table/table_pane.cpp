#include "window/table/table_pane.hpp"

#include "window/table/banner.hpp"
#include "window/table/confetti.hpp"
#include "window/table/furniture.hpp"
#include "window/table/heading.hpp"
#include "window/table/result_card.hpp"
#include "window/table/status_bar.hpp"
#include "window/table/war_sign.hpp"

namespace war {
namespace {

constexpr Seconds pause_before_hint{6};

void draw_sprites(const TableFrame& frame) {
  const Settings& settings = frame.leg.to.settings();
  const bool with_values = shows_values(frame.scene.state);
  for (const Sprite& sprite : frame.instant.sprites) {
    frame.cards.draw(frame.painter, sprite.box, sprite.face, sprite.look);
    if (sprite.decides && sprite.face && sprite.look.turned >= 1 &&
        (with_values || value_of(*sprite.face, settings) < 0))
      draw_value(frame.painter, sprite.box, *sprite.face, settings, frame.layout.unit);
    if (sprite.is_prize && size_of(sprite.box).x > 70 * frame.layout.unit)
      // Translators: a short label on a card that has been won in a war.
      frame.painter.chip(
          {centre_of(sprite.box).x, sprite.box.high.y + 12 * frame.layout.unit}, tr("Captured!"),
          {Face::caption, palette::ink, Align::centre, size_of(sprite.box).x * 1.1F}, palette::gold);
  }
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

bool may_dock_plate(const ScreenLayout& parts, const SeatState& state) {
  const Settings& settings = state.table.settings();
  return has_hands(settings) && settings.won_cards == WonCards::trunk && !has_sums(settings) &&
         state.people.size() == 1 && state.table.table().size() == 2 && !has_step_buttons(parts) &&
         !shares_panel(parts);
}

TableLayout lay_out_seats(Box area, const ScreenLayout& parts, const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  TableLayout layout = lay_out_table(area, parts.sizing.table_scale, table.table(), table.settings(),
                                     {.heading = !menu_has_title(parts) || !scene.challenge_title.empty(),
                                      .lead = true,
                                      .hand = size_of(parts.hand).y > 0});
  if (state.people.size() > 1 && !has_hands(state)) seat_by_keys(layout, table.table());
  // Each device has its own player nearest.
  if (scene.online_status && state.people.size() == 1)
    std::swap(layout.seats[Seat::one], layout.seats[state.people.first()]);
  if (layout.is_abreast && may_dock_plate(parts, state))
    dock_plate(layout, state.people.first(), lay_out_hand(parts.hand, parts.sizing, 0, 1).words);
  return layout;
}

bool shows_hand(const ScreenLayout& parts, const SeatState& state) {
  return size_of(parts.hand).y > 0 && !(shares_panel(parts) && is_asking(state));
}

bool celebrates(const Screen& screen) { return person_here_has_won(screen.game->state); }

}  // namespace

void TablePane::follow(const Screen& screen, Time now) {
  if (!screen.game) return;
  const GameScene& scene = *screen.game;
  const bool has_moved = match_shown_ != scene.match || motion_->target() != scene.state.table;
  hand_.follow(scene, now);
  lifted_.follow(scene.online_status ? scene.online_status->turning : SeatSet{}, has_moved, now);
  if (match_shown_ == scene.match) {
    motion_->show(scene, screen.preferences, now);
  } else {
    match_shown_ = scene.match;
    motion_.emplace(scene, screen.preferences, now);
  }
  if (has_moved || !scene.shows_result) result_.reset();
  const bool is_told = now >= motion_->verdict_time() || scene.state.table.round() == 0;
  // The counts give a hand away, so they must go when that is covered.
  const std::optional<Seat> viewer = scene.state.view ? scene.state.view->seat() : std::nullopt;
  if (is_told || viewer != viewer_)
    unseen_ = scene.state.view ? unseen_ranks(*scene.state.view) : UnseenRanks{};
  viewer_ = viewer;
  if (!is_told) return;
  chances_ = scene.chances;
  offer_ = scene.offer;
}

bool TablePane::is_settled(const Screen& screen, Time now) const {
  if (!screen.game) return true;
  if (match_shown_ != screen.game->match || motion_->target() != screen.game->state.table) return false;
  return now >= (screen.game->shows_result ? motion_->result_time() : motion_->verdict_time());
}

int TablePane::last_round_told(const SeatState& state, Time now) const {
  if (is_looking_back(state)) return state.furthest.rounds;
  const int told = now >= motion_->verdict_time() ? state.table.result().rounds : state.table.round() - 1;
  return std::clamp(told, 0, state.furthest.rounds);
}

bool TablePane::shows_result(const Screen& screen, Time now) const {
  return screen.game && screen.game->shows_result && now >= motion_->result_time();
}

Time TablePane::hint_time() const { return motion_->end_time() + pause_before_hint; }

Time TablePane::next_change(const Screen& screen, Time drawn) const {
  if (!screen.game) return never;
  const GameScene& scene = *screen.game;
  if (match_shown_ != scene.match || motion_->target() != scene.state.table || hand_.is_behind(scene) ||
      chances_ != scene.chances || drawn < motion_->end_time() || lifted_.is_moving(drawn))
    return drawn;
  if (scene.shows_result && drawn < motion_->result_time() && screen.preferences.reduced_motion)
    return motion_->result_time();
  if (scene.shows_result)
    return motion_->time_in_result(drawn) < (celebrates(screen) ? cue::confetti_ends : cue::risen) ? drawn
                                                                                                   : never;
  return scene.shows_hints && drawn < hint_time() && !scene.state.awaited.empty() ? hint_time() : never;
}

PileCue TablePane::cue_for(const GameScene& scene, Seat seat, Time now) const {
  const SeatState& state = scene.state;
  if (!(state.awaited & state.people).contains(seat) || scene.autoplay != Autoplay::off ||
      now < motion_->end_time())
    return PileCue::none;
  // Someone who plays alone, and knows how, needs to be called only in a war.
  if (!scene.shows_hints && state.people.size() == 1 && !scene.online_status && !is_at_war(state.table))
    return PileCue::none;
  return now >= hint_time() ? PileCue::hinting : PileCue::waiting;
}

void TablePane::draw(const Widgets& widgets, CardTextures& cards, const Screen& screen,
                     const ScreenLayout& parts, Time now) {
  const bool has_hand = shows_hand(parts, screen.game.value().state);
  Box whole = parts.table;
  if (has_hand) whole.high = parts.hand.high;
  if (shows_result(screen, now)) whole = parts.result;
  const Scope window = fixed_window(
      "table", whole,
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  widgets.painter().list().PushClipRect(whole.low, whole.high);
  if (shows_result(screen, now)) {
    draw_ending(widgets, cards, screen, whole, now);
  } else {
    const float war = war_share(motion_->leg_at(now), motion_->time_at(now));
    draw_felt(widgets.painter(), cards, whole, screen.preferences.felt, war);
    draw_play(widgets, cards, screen, parts, now);
  }
  widgets.painter().list().PopClipRect();
}

Box TablePane::draw_bars(const Widgets& widgets, const GameScene& scene, Box area, Time now) const {
  const auto add = [&](const Phrase& words, bool calls, std::span<const Control> buttons) {
    const Box bar{area.low, {area.high.x, area.low.y + height_of_status_bar(widgets.sizing())}};
    draw_status_bar(widgets, bar, words, calls, buttons);
    area.low.y = bar.high.y;
  };
  // Whose turn is next would tell how the battle has gone.
  if (const auto& online = scene.online_status)
    add(now >= motion_->verdict_time() ? online->status : "", online->calls, online->buttons);
  if (offer_ && !scene.shows_result) add(offer_->words, true, offer_->buttons);
  return area;
}

void TablePane::draw_play(const Widgets& widgets, CardTextures& cards, const Screen& screen,
                          const ScreenLayout& parts, Time now) {
  const GameScene& scene = screen.game.value();
  const SeatState& state = scene.state;
  const SeatSet seats = state.table.table();
  TableLayout layout = lay_out_seats(draw_bars(widgets, scene, parts.table, now), parts, scene);
  for (const Seat seat : seats)
    layout.seats[seat].source = has_hands(state) ? hand_.source_for(seat) : lifted_.source_for(seat, layout);
  const Leg& leg = motion_->leg_at(now);
  const float time = motion_->time_at(now);
  Instant instant = instant_of(leg, time, layout,
                               state.people.size() == 1 ? std::optional{state.people.first()} : std::nullopt);
  const float swept = scene.shows_result && now >= motion_->end_time()
                          ? share_between(motion_->time_in_result(now), cue::last_sweep, -0.05F)
                          : 0;
  if (swept > 0) sweep_in(instant, leg.to, layout, swept);
  if (scene.hand) instant.pile[scene.hand->seat] -= static_cast<int>(scene.hand->cards.size());
  const TableFrame frame{widgets, widgets.painter(), cards, layout, scene, leg, time, instant};

  draw_war_light(frame);
  draw_heading(frame, !menu_has_title(parts));
  draw_lead_bar(frame);
  if (shows_hand(parts, state)) hand_.draw(frame, parts, screen.preferences.show_played ? &unseen_ : nullptr);
  {
    const Transformed shaken{frame.painter.list(), shake_of(leg, time, layout.unit)};
    for (const Seat seat : seats) draw_seat(frame, seat, cue_for(scene, seat, now), chances_);
    draw_sprites(frame);
    lifted_.draw(frame, now);
    for (const Seat seat : seats) draw_over_seat(frame, seat, cue_for(scene, seat, now));
    if (!hand_.has_picked_up_card()) draw_band(frame);
  }
  hand_.draw_over_table(frame, parts);
  if (hand_.has_button_on_table(parts)) return;
  for (const Seat seat : seats) offer_pile(widgets, state, seat, layout.seats[seat].reach);
}

void TablePane::draw_ending(const Widgets& widgets, CardTextures& cards, const Screen& screen, Box area,
                            Time now) {
  const GameScene& scene = screen.game.value();
  const float time = motion_->time_in_result(now);
  const float risen = share_between(time, 0, cue::risen);
  // A server gives away the deal only after the last round.
  if (!result_ || result_->tells_aces != scene.aces_dealt.has_value()) result_ = result_of(scene);
  draw_felt(widgets.painter(), cards, area, screen.preferences.felt, risen);
  if (celebrates(screen))
    draw_confetti(widgets.painter(), area, widgets.sizing().table_scale, time / cue::confetti_ends);
  draw_result_card(widgets, draw_bars(widgets, scene, area, now), scene, *result_, risen);
}

}  // namespace war
