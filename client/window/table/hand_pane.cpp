#include "window/table/hand_pane.hpp"

#include "view/first_game.hpp"
#include "view/narration.hpp"
#include "window/look/painted_button.hpp"
#include "window/panels/timeline_bar.hpp"
#include "window/table/furniture.hpp"

namespace war {
namespace {

/// How far a second tap may stray from the first, in the table's units.
constexpr float stray_of_a_finger = 30;

Control uncover_button(const Widgets& widgets) {
  Control uncover = widgets.control("uncover", tr("Show my cards"), {Action::uncover});
  uncover.stands_out = true;
  return uncover;
}

void draw_prompt(const Painter& painter, Box area, const Phrase& prompt, float unit) {
  const float width = std::min(painter.width_of(prompt, Face::caption) + 36 * unit, size_of(area).x);
  const Box box = box_around(centre_of(area), {width, size_of(area).y});
  painter.shadow(box, rounding_of(radius::medium, unit), 3 * unit);
  painter.fill(box, palette::paper, rounding_of(radius::medium, unit));
  painter.even_lines({box.low + Point{8 * unit, 0}, box.high - Point{8 * unit, 0}}, prompt,
                     {Face::caption, palette::ink});
}

}  // namespace

void HandPane::follow(const GameScene& scene, Time now) {
  const std::optional<ShownHand>& hand = scene.hand;
  if (hand_ && hand_->playable && hand_ != hand) {
    // A card that went face down is not named, and flies from the end of the hand.
    for (std::size_t place = 0; place < std::min(hand_->cards.size(), layout_.places.size()); ++place) {
      const auto& laid = scene.state.table.seat(hand_->seat).laid;
      if (laid.empty() || laid.back().face.value_or(hand_->cards[place]) != hand_->cards[place]) continue;
      source_seat_ = hand_->seat;
      source_ = layout_.places[place].card;
    }
  }
  if (!has_hands(scene.state)) source_seat_.reset();
  if (hand_ != hand) picked_up_.reset();
  // The answers to a question may lie just where the hand now comes back.
  if (was_asking_ && !is_asking(scene.state)) {
    last_tap_ = point_of(ImGui::GetIO().MouseClickedPos[0]);
    tapped_at_ = now;
  }
  was_asking_ = is_asking(scene.state);
  // Someone who plays alone, and can take a card back, is guarded only for a moment.
  const bool has_looked = scene.state.people.size() == 1 && now > tapped_at_ + Seconds{1.5};
  if (!hand || hand->covered || has_looked) last_tap_.reset();
  hand_ = hand;
  now_ = now;
}

void HandPane::draw(const TableFrame& frame, const ScreenLayout& screen, const UnseenRanks* unseen) {
  const SeatState& state = frame.scene.state;
  const bool is_covered = hand_ && hand_->covered;
  const int most = state.rules.settings().hand;
  int cards = hand_ ? static_cast<int>(hand_->cards.size()) : 0;
  if (is_covered) cards = std::min(most, state.table.seat(hand_->seat).pile);
  const Phrase prompt = first_game_prompt(frame.scene);
  layout_ = lay_out_hand(screen.hand, screen.sizing, cards, most,
                         unseen != nullptr || !frame.scene.newcomers.empty());
  dragged_.reset();

  const bool has_board = size_of(layout_.board).y > 0;
  if (has_board && !prompt.empty() && is_told(frame)) {
    draw_prompt(frame.painter, layout_.board, prompt, frame.layout.unit);
  } else if (has_board && unseen != nullptr) {
    draw_card_board(frame.widgets, layout_.board, *unseen);
  }
  if (size_of(layout_.bar).y > 0) {
    frame.painter.fill(layout_.bar, palette::panel);
    // Beside a low table, the timeline has this button already.
    if (!has_step_buttons(screen)) draw_step_button(frame.widgets, frame.scene, Action::back, layout_.back);
  }
  if (is_over(state)) return;
  // The questions' panel would say so, but the hand has taken its place.
  const Phrase praise =
      shares_panel(screen) && state.quiz && state.quiz->solved() ? with_sign("✓", tr("Right!")) : "";
  if (is_covered && !shares_panel(screen))
    button_in(frame.widgets, layout_.uncover, uncover_button(frame.widgets));
  if (is_covered) return draw_covered(frame, praise);
  draw_controls(frame, praise);
  if (hand_) draw_cards(frame);
}

void HandPane::draw_controls(const TableFrame& frame, const Phrase& praise) const {
  const Widgets& widgets = frame.widgets;
  const bool is_playable = hand_ && hand_->playable;
  // Whose turn it is would tell who has won the battle. A plate that is docked here says it anyway.
  if (is_told(frame) && !(hand_ && frame.layout.seats[hand_->seat].is_docked))
    frame.painter.lines(layout_.words, joined({praise, call_to_play(frame.scene)}, " "),
                        {Face::label, is_playable ? palette::pale_gold : palette::text,
                         size_of(layout_.bar).y > 0 ? Align::centre : Align::left});
  // Looking back, a computer's card waits to be asked for.
  if (is_looking_back(frame.scene.state) && !is_playable) {
    button_in(widgets, layout_.hint, widgets.control("next-card", tr("Go on"), {Action::battle}));
  } else if (!frame.scene.online_status) {
    button_in(widgets, layout_.hint, widgets.control("hint", tr("Hint"), {Action::hint}));
  }
  if (size_of(layout_.unseen).x > 0)
    button_in(widgets, layout_.unseen,
              widgets.control("played", tr("Unseen"), {Action::cards_played}, Role::toggle));
}

void HandPane::draw_covered(const TableFrame& frame, const Phrase& praise) const {
  for (const HandLayout::Place& place : layout_.places)
    frame.cards.draw(frame.painter, place.card, {}, {.angle = place.angle, .dimmed = 1});
  if (is_told(frame))
    frame.painter.chip(
        centre_of(layout_.fan),
        joined({praise, tr("Pass it to {name}", name_of(frame.scene.state, hand_->seat))}, " "),
        {.face = Face::label, .widest = size_of(layout_.fan).x}, palette::panel);
}

void HandPane::draw_cards(const TableFrame& frame) {
  const Widgets& widgets = frame.widgets;
  const float slack = 10 * widgets.sizing().table_scale;
  const Point way = point_of(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, slack));
  const Point mouse = point_of(ImGui::GetMousePos());
  std::optional<int> hovered;
  for (int place = 0; place < std::ssize(hand_->cards); ++place) {
    const Command lay{Action::lay, hand_->cards[place]};
    const Box reach = layout_.places[place].reach;
    widgets.area({ControlId{"card"} / (place + 1), Role::card, name_of(hand_->cards[place]), lay,
                  hand_->playable, hand_->selected == place},
                 reach);
    if (!hand_->playable) continue;
    if (!widgets.touch() && ImGui::IsItemHovered()) hovered = place;
    if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && way != Point{}) dragged_ = place;
    if (!ImGui::IsItemDeactivated()) continue;
    // Let go on itself or out on the table, it is played. Anywhere else in the hand, it is put back.
    if (contains(reach, mouse) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 9 * slack * slack) {
      tap(widgets, place, mouse);
    } else if (ImGui::IsMousePosValid() && (mouse.y < layout_.fan.low.y || mouse.x < layout_.fan.low.x)) {
      widgets.send(lay);
    }
  }
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (dragged_) layout_.places[*dragged_].card = moved(layout_.places[*dragged_].card, way);
  for (int place = 0; place < std::ssize(hand_->cards); ++place) {
    if (place != dragged_) draw_card(frame, place, place == hovered);
  }
}

void HandPane::tap(const Widgets& widgets, int place, Point finger) {
  if (widgets.touch() && last_tap_ &&
      length_of(finger - *last_tap_) < stray_of_a_finger * widgets.sizing().table_scale) {
    picked_up_ = place;
    return;
  }
  widgets.send({Action::lay, hand_->cards[place]});
  last_tap_ = finger;
  tapped_at_ = now_;
}

void HandPane::draw_over_table(const TableFrame& frame, const ScreenLayout& screen) const {
  if (dragged_ && hand_ && hand_->playable)
    frame.cards.draw(frame.painter, layout_.places[*dragged_].card, hand_->cards[*dragged_], {.height = 1});
  if (!has_button_on_table(screen)) return;
  const Box place = frame.layout.seats[hand_->seat].battle;
  const float height = std::max(frame.widgets.sizing().target, 44 * frame.layout.unit);
  const Box box = box_around(centre_of(place), {std::max(size_of(place).x * 0.9F, 2 * height), height});
  if (!picked_up_) return button_in(frame.widgets, box, uncover_button(frame.widgets));
  const Card card = hand_->cards[*picked_up_];
  button_in(frame.widgets, box_around(centre_of(frame.layout.band), {3.6F * height, height}),
            {.id = "play-card",
             .name = tr("Play {card}", name_of(card)),
             .command = Command{Action::lay, card},
             .stands_out = true});
}

void HandPane::draw_card(const TableFrame& frame, int place, bool is_raised) const {
  const Painter& painter = frame.painter;
  const float unit = frame.layout.unit;
  const auto& [resting, reach, angle] = layout_.places[place];
  const Card card = hand_->cards[place];
  const bool is_selected = picked_up_ ? picked_up_ == place : hand_->selected == place;
  const bool has_values = shows_values(frame.scene.state);
  const Point lift{0, is_selected || is_raised ? -layout_.lift : 0};
  const Box box = moved(resting, lift);
  {
    const Transformed fanned{painter.list(), centre_of(box), angle};
    frame.cards.draw(painter, box, card,
                     {.dimmed = hand_->playable ? 0.0F : 1.0F, .glow = is_selected ? 1.0F : 0.0F});
    // Under its index, in the part that its neighbour leaves showing.
    const Point showing{std::min(size_of(reach).x * 1.3F, size_of(box).x), size_of(box).y * 0.68F};
    if (has_values)
      draw_value(painter, {box.low, box.low + showing}, card, frame.scene.state.rules.settings(), unit);
  }
  const Point foot = Point{centre_of(reach).x, reach.high.y - 16 * unit} + lift;
  if (hand_->hinted == card && is_selected) return draw_star_badge(painter, foot, unit);
  // Among values, a key's number would look like one more.
  if (hand_->playable && frame.scene.shows_hints && !frame.widgets.touch() && !has_values &&
      key_for_place(place) != Key::none)
    painter.chip(foot, name_of(Shortcut{key_for_place(place)}), {.face = Face::caption}, palette::panel);
}

}  // namespace war
