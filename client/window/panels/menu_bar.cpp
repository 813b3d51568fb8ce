#include "window/panels/menu_bar.hpp"

#include "view/narration.hpp"

namespace war {
namespace {

float width_of_corner(Box bar, bool reads_aloud) { return size_of(bar).y * (reads_aloud ? 2.1F : 1); }

/// At the right end of the bar.
void draw_corner(const Widgets& widgets, Box bar, bool reads_aloud) {
  const float side = size_of(bar).y;
  ImGui::SetCursorScreenPos({bar.high.x - width_of_corner(bar, reads_aloud), bar.low.y});
  if (reads_aloud) draw_speaker_button(widgets, {side * 1.1F, side});
  ImGui::SetCursorScreenPos({bar.high.x - side, bar.low.y});
  draw_globe_button(widgets, {side, side});
}

/// The game's name in gold, before the menus, if they leave room for it.
void draw_logo(const Widgets& widgets, Box bar) {
  if (size_of(bar).x < em(42)) return;
  const Phrase name = tr_as("the game", "War");
  const float left = bar.low.x + em(0.9F);
  const float width = std::min(widgets.painter().width_of(name, Face::heading), em(5));
  widgets.painter().text({left, centre_of(bar).y}, name, {Face::heading, palette::gold, Align::left, width});
  ImGui::SetCursorPosX(left + width + em(1.1F));
}

/// The bar is as high as `area`.
bool begin_bar(Box area) {
  const Scope padding = with_style(ImGuiStyleVar_FramePadding,
                                   {ImGui::GetStyle().FramePadding.x, (size_of(area).y - em()) / 2});
  const Scope no_border = without_borders();
  return ImGui::BeginMainMenuBar();
}

void draw_folded(const Widgets& widgets, const SeatState& state, bool reads_aloud, Box area) {
  const Scope window =
      fixed_window("menu", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Painter painter = widgets.painter();
  const float side = widgets.sizing().target;
  const Box button = box_around({area.low.x + em(0.35F) + side / 2, centre_of(area).y}, {side, side});
  const bool is_whole = size_of(area).x >= 2 * side;
  const float right = area.high.x - (is_whole ? width_of_corner(area, reads_aloud) : 0);
  // All the rest of the bar is the button.
  widgets.area(widgets.control("menu", tr("Menu"), {Action::menu}), {area.low, {right, area.high.y}});
  for (const float line : {-0.4F, 0.0F, 0.4F})
    painter.fill(box_around(centre_of(button) + Point{0, em(line)}, {em(1.4F), em(0.16F)}), palette::text,
                 em(0.08F));
  if (!is_whole) return;
  draw_corner(widgets, area, reads_aloud);
  const Point left{button.high.x + em(0.1F), centre_of(area).y};
  const float widest = right - em(0.2F) - left.x;
  const Phrase title = title_of(state.rules);
  const Phrase progress = progress_text(state);
  const Colour colour = is_looking_back(state) ? palette::gold : palette::quiet_text;
  if (painter.width_of(title, Face::label) + painter.width_of(progress, Face::body) + em(0.6F) <= widest) {
    painter.text(left, title, {Face::label, palette::text, Align::left});
    return painter.text(left + Point{widest, 0}, progress, {Face::body, colour, Align::right});
  }
  painter.text(left - Point{0, em(0.5F)}, title, {Face::bold, palette::text, Align::left, widest});
  painter.text(left + Point{0, em(0.55F)}, progress, {Face::body, colour, Align::left, widest});
}

}  // namespace

bool MenuBar::take(const KeyPressed& press) {
  const Key key = press.shortcut.key;
  for (const MenuTitle& title : menu_titles) {
    if (press.shortcut.alt && key == key_of(title.letter)) to_open_ = title.menu;
  }
  if (press.shortcut == info_of(Action::menu).shortcut) to_open_ = Menu::game;
  if (open_ != Menu::none && compat::open_popups() == 1 &&
      (key == Key::left || (key == Key::right && !on_submenu_))) {
    const auto at = std::ranges::find(menu_titles, open_, &MenuTitle::menu) - menu_titles.begin();
    to_open_ =
        menu_titles.at((at + (key == Key::right ? 1 : menu_titles.size() - 1)) % menu_titles.size()).menu;
  }
  return to_open_ != Menu::none;
}

void MenuBar::draw(const Widgets& widgets, const SeatState& state, bool reads_aloud, Box area,
                   const NoticeStrip& notices) {
  const Menu was_open = std::exchange(open_, Menu::none);
  const Menu wanted = std::exchange(to_open_, Menu::none);
  on_submenu_ = false;
  if (widgets.sizing().compact) {
    if (was_open != Menu::none) compat::close_popups();
    if (wanted != Menu::none) widgets.send({Action::menu});
    spare_ = {};
    draw_folded(widgets, state, reads_aloud, area);
  } else if (begin_bar(area)) {
    draw_logo(widgets, area);
    const Point spacing = point_of(ImGui::GetStyle().ItemSpacing);
    const float target = widgets.sizing().target;
    // With more room between the items, the End key would miss the last.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        Point{std::max(spacing.x * (size_of(area).x < em(42) ? 1 : 1.3F), target / 4),
                              std::max(spacing.y, target - em())});
    // An item reaches half the spacing above and below its words.
    const Point padding = point_of(ImGui::GetStyle().WindowPadding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        Point{padding.x, std::max(padding.y, (target - em()) / 2 + 1)});
    if (wanted != Menu::none) {
      compat::close_popups();
      compat::ignore_resting_pointer();
    }
    for (const MenuTitle& title : menu_titles) {
      if (!widgets.begin_menu(ControlId{"menu"} / title.id, tr_msgid(title.title, "menu"), true,
                              title.menu == wanted))
        continue;
      open_ = title.menu;
      // Another window may have changed these since they were last looked at.
      if (open_ != was_open && open_ == Menu::variant) widgets.send({Action::refresh_rules});
      draw_menu(widgets, title.menu);
      ImGui::EndMenu();
    }
    widgets.menu_item(widgets.control("menu/about", tr_as("menu", "About"), {Action::about}));
    ImGui::PopStyleVar(2);
    spare_ = {{last_item_box().high.x + em(0.5F), area.low.y},
              {area.high.x - width_of_corner(area, reads_aloud) - em(0.9F), area.high.y}};
    notices.draw_in_bar(widgets);
    draw_corner(widgets, moved(area, {-em(0.4F), 0}), reads_aloud);
    ImGui::EndMainMenuBar();
  }
}

void MenuBar::draw_menu(const Widgets& widgets, Menu menu) {
  for (int place = 0; const MenuGroup& group : app_.contents_of(menu)) {
    if (place++ > 0 && group.stands_apart && widgets.sizing().target == 0) ImGui::Separator();
    const bool is_submenu = !group.title.empty();
    if (is_submenu) {
      const bool open = widgets.begin_menu(group.id, joined({group.title, group.holds_tick ? "✓" : ""}, "  "),
                                           !group.items.empty());
      on_submenu_ = on_submenu_ || open || ImGui::IsItemFocused();
      if (!open) continue;
    }
    for (const Control& item : group.items) widgets.menu_item(item);
    if (is_submenu) ImGui::EndMenu();
  }
}

void draw_globe_button(const Widgets& widgets, Point size) {
  widgets.area(widgets.control("language", tr("Language"), {Action::language}),
               {point_of(ImGui::GetCursorScreenPos()), point_of(ImGui::GetCursorScreenPos()) + size});
  widgets.painter().globe(centre_of(last_item_box()), em(0.58F), palette::text);
  if (ImGui::IsItemHovered()) widgets.tooltip(tr("Language"));
}

void draw_speaker_button(const Widgets& widgets, Point size) {
  widgets.blank_button(widgets.control("say-again", tr("Say it again"), {Action::say_again}), size);
  const Painter painter = widgets.painter();
  const Point mouth = centre_of(last_item_box()) - Point{em(0.05F), 0};
  const auto at = [&](float across, float down) { return mouth + Point{across, down} * em(); };
  painter.fill({at(-0.62F, -0.22F), at(-0.3F, 0.22F)}, usual_ink());
  painter.list().AddTriangleFilled(at(-0.62F, 0), at(0, -0.55F), at(0, 0.55F), usual_ink());
  for (const float radius : {0.35F, 0.65F}) {
    painter.list().PathArcTo(mouth, em(radius), -0.8F, 0.8F);
    compat::stroke_path(painter.list(), usual_ink(), em(0.11F));
  }
  if (ImGui::IsItemHovered()) widgets.tooltip(tr("Say it again"));
}

}  // namespace war
