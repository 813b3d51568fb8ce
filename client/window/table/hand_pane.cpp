#include "window/table/hand_pane.hpp"

#include "app/narration.hpp"

namespace war {
namespace {

enum class Look { plain, gold };

bool button_in(const Widgets& widgets, Box box, std::string_view label, Look look) {
  ImGui::SetCursorScreenPos(box.low);
  const Scope font = widgets.in_face(look == Look::gold ? Face::label : Face::caption);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, Point{});
  const bool pressed =
      look == Look::gold ? widgets.gold_button(label, size_of(box)) : widgets.button(label, size_of(box));
  ImGui::PopStyleVar();
  return pressed;
}

void draw_lines(const Painter& painter, Box box, const std::string& words, TextStyle style) {
  style.widest = size_of(box).x;
  const float line = painter.height_of(style.face) * 1.05F;
  auto lines = painter.lines_of(words, style.face, style.widest);
  if (line * as_float(lines.size()) > size_of(box).y) lines = {words};
  Point at{style.align == Align::left ? box.low.x : centre_of(box).x,
           centre_of(box).y - line * as_float(lines.size() - 1) / 2};
  for (const std::string& text : lines) {
    painter.text(at, text, style);
    at.y += line;
  }
}

/// The words above, and one large button under them. Returns whether that was pressed.
bool draw_offer(const Widgets& widgets, Box area, const std::string& words, std::string_view label) {
  const float unit = widgets.sizing().table_scale;
  const Point button{
      std::min(size_of(area).x - 20 * unit, widgets.painter().width_of(label, Face::label) + 40 * unit),
      std::max(widgets.sizing().target, 40 * unit)};
  const float line = std::min(size_of(area).y - button.y - 12 * unit, 50 * unit);
  const Box box = box_around(centre_of(area), {size_of(area).x - 20 * unit, button.y + line});
  draw_lines(widgets.painter(), {box.low, {box.high.x, box.low.y + line}}, words, {.face = Face::label});
  return button_in(widgets, box_around({centre_of(box).x, box.high.y - button.y / 2}, button), label,
                   Look::gold);
}

}  // namespace

void HandPane::follow() {
  const std::optional<ShownHand>& now = app_.match().hand();
  if (hand_ && hand_->playable && hand_ != now) {
    // A card that went face down is not named, and flies from the end of the hand.
    for (std::size_t place = 0; place < std::min(hand_->cards.size(), layout_.places.size()); ++place) {
      const auto& laid = app_.match().shown().seat(hand_->seat).laid;
      if (laid.empty() || laid.back().face.value_or(hand_->cards[place]) != hand_->cards[place]) continue;
      source_seat_ = hand_->seat;
      source_ = layout_.places[place].card;
    }
  }
  if (!app_.match().has_hands()) source_seat_.reset();
  hand_ = now;
}

bool HandPane::has_card_at(Point point) const {
  return hand_ &&
         std::ranges::any_of(layout_.places, [&](const auto& place) { return contains(place.card, point); });
}

std::optional<Command> HandPane::draw(const Widgets& widgets, CardTextures& cards, Box area) {
  const MatchView& match = app_.match();
  const Painter painter = widgets.painter();
  layout_ = lay_out_hand(area, widgets.sizing(), hand_ ? static_cast<int>(hand_->cards.size()) : 0,
                         match.rules().settings().hand);
  const auto offer = [&](const std::string& words, std::string_view label, Action action) {
    return draw_offer(widgets, area, words, label) ? std::optional{Command{action}} : std::nullopt;
  };
  if (match.over()) return offer("Which moves mattered most?", "Review the game", Action::review);
  if (hand_ && hand_->covered) {
    return offer("Pass it to " + match.name_of(hand_->seat), "Show my cards", Action::uncover);
  }
  const bool playable = hand_ && hand_->playable;
  draw_lines(painter, layout_.words, call_to_play(match),
             {Face::label, playable ? palette::gold : palette::text, Align::left});
  const auto pressed = draw_buttons(widgets);
  const auto played = hand_ ? draw_cards(widgets, cards) : std::nullopt;
  return played ? played : pressed;
}

std::optional<Command> HandPane::draw_buttons(const Widgets& widgets) const {
  std::optional<Command> command;
  const auto offer = [&](Box box, std::string_view label, Action action) {
    const Scope enabled = enabled_if(app_.can(action));
    if (button_in(widgets, box, label, Look::plain)) command = {action};
  };
  // Looking back, a computer's card waits to be asked for.
  const bool waiting = app_.match().looking_back() && !app_.can(Action::hint);
  offer(layout_.buttons[0], waiting ? "Go on" : "Hint", waiting ? Action::battle : Action::hint);
  offer(layout_.buttons[1], "Played", Action::cards_played);
  return command;
}

std::optional<Command> HandPane::draw_cards(const Widgets& widgets, CardTextures& cards) {
  std::optional<Command> command;
  std::optional<int> dragged;
  const float slack = 10 * widgets.sizing().table_scale;
  const Point way = point_of(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, slack));
  for (int place = 0; place < std::ssize(hand_->cards); ++place) {
    const Scope id = with_id(place);
    const Box reach = layout_.places[place].reach;
    ImGui::SetCursorScreenPos(reach.low);
    ImGui::InvisibleButton("card", size_of(reach));
    const bool held = hand_->playable && (ImGui::IsItemActive() || ImGui::IsItemDeactivated());
    const bool hovered = hand_->playable && !widgets.touch() && ImGui::IsItemHovered();
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    // Let go on itself or out on the table, it is played. Anywhere else in the hand, it is put back.
    const Point mouse = point_of(ImGui::GetMousePos());
    const bool on_table =
        ImGui::IsMousePosValid() && (mouse.y < layout_.fan.low.y || mouse.x < layout_.fan.low.x);
    const bool tapped =
        contains(reach, mouse) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 9 * slack * slack;
    if (held && ImGui::IsItemDeactivated() && (on_table || tapped))
      command = {Action::lay, hand_->cards[place]};
    if (held && way != Point{}) {
      dragged = place;
    } else {
      draw_card(widgets, cards, place, hovered);
    }
  }
  if (!dragged) return command;
  HandLayout::Place& place = layout_.places[*dragged];
  place.card = moved(place.card, way);
  cards.draw(widgets.painter(), place.card, hand_->cards[*dragged], {.height = 1});
  return command;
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
    if (!hand_->playable) painter.fill(box, faded(palette::black, 0.22F), card_rounding(box));
    if (selected) painter.outline(grown(box, unit), palette::gold, card_rounding(box) + unit, 4 * unit);
  }
  const Point foot = Point{centre_of(reach).x, reach.high.y - 12 * unit} + lift;
  if (hand_->hinted == card && selected) {
    painter.list().AddCircleFilled(foot, 13 * unit, palette::gold);
    painter.star(foot, 10 * unit, palette::ink);
  } else if (hand_->playable && !widgets.touch() && key_for_place(place) != Key::none) {
    painter.chip(foot, to_string(Shortcut{key_for_place(place)}), {.face = Face::caption}, palette::panel);
  }
}

}  // namespace war
