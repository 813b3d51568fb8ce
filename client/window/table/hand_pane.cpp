#include "window/table/hand_pane.hpp"

#include "view/narration.hpp"
#include "window/look/widgets.hpp"
#include "window/table/furniture.hpp"

namespace war {
namespace {

/// The words above, and one large button under them.
void draw_invite(const Widgets& widgets, Box area, const Phrase& words, Control control) {
  control.stands_out = true;
  const float unit = widgets.sizing().table_scale;
  const Point button{std::min(size_of(area).x - 20 * unit,
                              widgets.painter().width_of(control.name, Face::label) + 40 * unit),
                     std::max(widgets.sizing().target, 40 * unit)};
  const float line = std::min(size_of(area).y - button.y - 12 * unit, 50 * unit);
  const Box box = box_around(centre_of(area), {size_of(area).x - 20 * unit, button.y + line});
  widgets.painter().lines({box.low, {box.high.x, box.low.y + line}}, words, {.face = Face::label});
  button_in(widgets, box_around({centre_of(box).x, box.high.y - button.y / 2}, button), control);
}

}  // namespace

void HandPane::follow(const GameScene& scene) {
  const std::optional<ShownHand>& now = scene.hand;
  if (hand_ && hand_->playable && hand_ != now) {
    // A card that went face down is not named, and flies from the end of the hand.
    for (std::size_t place = 0; place < std::min(hand_->cards.size(), layout_.places.size()); ++place) {
      const auto& laid = scene.state.table.seat(hand_->seat).laid;
      if (laid.empty() || laid.back().face.value_or(hand_->cards[place]) != hand_->cards[place]) continue;
      source_seat_ = hand_->seat;
      source_ = layout_.places[place].card;
    }
  }
  if (!has_hands(scene.state)) source_seat_.reset();
  hand_ = now;
}

void HandPane::draw(const Widgets& widgets, CardTextures& cards, const GameScene& scene,
                    const ScreenLayout& screen) {
  const SeatState& state = scene.state;
  const Box area = screen.hand;
  // The questions' panel would say so, but the hand has taken its place.
  const Phrase praise =
      shares_panel(screen) && state.quiz && state.quiz->solved() ? with_sign("✓", tr("Right!")) : "";
  layout_ = lay_out_hand(area, widgets.sizing(), hand_ ? static_cast<int>(hand_->cards.size()) : 0,
                         state.rules.settings().hand);
  if (is_over(state))
    return draw_invite(widgets, area, joined({praise, tr("Which moves mattered most?")}, " "),
                       widgets.control("review", tr("Review the game"), {Action::review}));
  if (hand_ && hand_->covered)
    return draw_invite(widgets, area,
                       joined({praise, tr("Pass it to {name}", name_of(state, hand_->seat))}, " "),
                       widgets.control("uncover", tr("Show my cards"), {Action::uncover}));
  const bool playable = hand_ && hand_->playable;
  widgets.painter().lines(layout_.words, joined({praise, call_to_play(scene)}, " "),
                          {Face::label, playable ? palette::gold : palette::text, Align::left});
  // Looking back, a computer's card waits to be asked for.
  if (is_looking_back(state) && !playable) {
    button_in(widgets, layout_.buttons[0], widgets.control("next-card", tr("Go on"), {Action::battle}));
  } else if (!scene.online_status) {
    button_in(widgets, layout_.buttons[0], widgets.control("hint", tr("Hint"), {Action::hint}));
  }
  button_in(widgets, layout_.buttons[1],
            widgets.control("played", tr("Unseen"), {Action::cards_played}, Role::toggle));
  values_ = shows_values(state) ? std::optional{state.rules.settings()} : std::nullopt;
  if (hand_) draw_cards(widgets, cards);
}

void HandPane::draw_cards(const Widgets& widgets, CardTextures& cards) {
  std::optional<int> dragged;
  const float slack = 10 * widgets.sizing().table_scale;
  const Point way = point_of(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, slack));
  for (int place = 0; place < std::ssize(hand_->cards); ++place) {
    const Command lay{Action::lay, hand_->cards[place]};
    const Box reach = layout_.places[place].reach;
    widgets.area({ControlId{"card"} / (place + 1), Role::card, name_of(hand_->cards[place]), lay,
                  hand_->playable, hand_->selected == place},
                 reach);
    const bool held = hand_->playable && (ImGui::IsItemActive() || ImGui::IsItemDeactivated());
    const bool hovered = hand_->playable && !widgets.touch() && ImGui::IsItemHovered();
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    // Let go on itself or out on the table, it is played. Anywhere else in the hand, it is put back.
    const Point mouse = point_of(ImGui::GetMousePos());
    const bool on_table =
        ImGui::IsMousePosValid() && (mouse.y < layout_.fan.low.y || mouse.x < layout_.fan.low.x);
    const bool tapped =
        contains(reach, mouse) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 9 * slack * slack;
    if (held && ImGui::IsItemDeactivated() && (on_table || tapped)) widgets.send(lay);
    if (held && way != Point{}) {
      dragged = place;
    } else {
      draw_card(widgets, cards, place, hovered);
    }
  }
  if (!dragged) return;
  HandLayout::Place& place = layout_.places[*dragged];
  place.card = moved(place.card, way);
  cards.draw(widgets.painter(), place.card, hand_->cards[*dragged], {.height = 1});
}

void HandPane::draw_card(const Widgets& widgets, CardTextures& cards, int place, bool raised) const {
  const Painter painter = widgets.painter();
  const float unit = widgets.sizing().table_scale;
  const auto& [resting, reach, angle] = layout_.places[place];
  const Card card = hand_->cards[place];
  const bool selected = hand_->selected == place;
  const Point lift{0, selected || raised ? -layout_.lift : 0};
  const Box box = moved(resting, lift);
  {
    const Transformed fanned{painter.list(), centre_of(box), angle};
    cards.draw(painter, box, card, {.dimmed = !hand_->playable});
    // Under its index, in the part that its neighbour leaves showing.
    if (values_)
      draw_value(painter,
                 {box.low,
                  box.low + Point{std::min(size_of(reach).x * 1.3F, size_of(box).x), size_of(box).y * 0.68F}},
                 card, *values_, unit);
    if (!hand_->playable) painter.fill(box, faded(palette::black, 0.22F), card_rounding(box));
    if (selected) painter.outline(grown(box, unit), palette::gold, card_rounding(box) + unit, 4 * unit);
  }
  const Point foot = Point{centre_of(reach).x, reach.high.y - 12 * unit} + lift;
  if (hand_->hinted == card && selected) {
    painter.list().AddCircleFilled(foot, 13 * unit, palette::gold);
    painter.star(foot, 10 * unit, palette::ink);
  } else if (hand_->playable && !widgets.touch() && !values_ && key_for_place(place) != Key::none) {
    // Among values, a key's number would look like one more.
    painter.chip(foot, name_of(Shortcut{key_for_place(place)}), {.face = Face::caption}, palette::panel);
  }
}

}  // namespace war
