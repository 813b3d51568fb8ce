#include "window/panels/menu_bar.hpp"

#include "shown/narration.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

void draw_folded(const Widgets& widgets, const SeatState& state, Box area) {
  const Scope window =
      fixed_window("menu", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Painter painter = widgets.painter();
  const float side = widgets.sizing().target;
  const Box button = box_around({area.low.x + em(0.35F) + side / 2, centre_of(area).y}, {side, side});
  // The whole bar is the button.
  widgets.area(widgets.control("menu", "Menu", {Action::menu}), area);
  for (const float line : {-0.4F, 0.0F, 0.4F})
    painter.fill(box_around(centre_of(button) + Point{0, em(line)}, {em(1.4F), em(0.16F)}), palette::text,
                 em(0.08F));
  if (size_of(area).x < 2 * side) return;
  std::string round = time_left(state);
  if (round.empty() && state.table.round() > 0) round = "Round " + with_commas(state.table.round());
  const float right = area.high.x - em(0.7F);
  painter.text({right, centre_of(area).y}, round,
               {Face::body, is_looking_back(state) ? palette::gold : palette::quiet_text, Align::right});
  painter.text({button.high.x, centre_of(area).y}, state.rules.title(),
               {Face::bold, palette::text, Align::left,
                right - button.high.x - painter.width_of(round, Face::body) - em(0.5F)});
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

void MenuBar::draw(const Widgets& widgets, const SeatState& state, Box area) {
  const Menu was_open = std::exchange(open_, Menu::none);
  const Menu wanted = std::exchange(to_open_, Menu::none);
  on_submenu_ = false;
  if (widgets.sizing().compact) {
    if (was_open != Menu::none) compat::close_popups();
    if (wanted != Menu::none) widgets.send({Action::menu});
    draw_folded(widgets, state, area);
  } else if (ImGui::BeginMainMenuBar()) {
    const Point spacing = point_of(ImGui::GetStyle().ItemSpacing);
    const float target = widgets.sizing().target;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                        Point{std::max(spacing.x, target / 4), std::max(spacing.y, target - em())});
    // An item reaches half the spacing above and below its words.
    const Point padding = point_of(ImGui::GetStyle().WindowPadding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        Point{padding.x, std::max(padding.y, (target - em()) / 2 + 1)});
    if (wanted != Menu::none) compat::close_popups();
    for (const MenuTitle& title : menu_titles) {
      const std::string id{title.title};
      if (title.menu == wanted) ImGui::OpenPopup(id.c_str());
      if (!widgets.begin_menu(ControlId{"menu"} / title.id, id)) continue;
      open_ = title.menu;
      // Another window may have changed these since they were last looked at.
      if (open_ != was_open && open_ == Menu::variant) widgets.send({Action::refresh_rules});
      draw_menu(widgets, title.menu);
      ImGui::EndMenu();
    }
    ImGui::PopStyleVar(2);
    ImGui::EndMainMenuBar();
  }
}

void MenuBar::draw_menu(const Widgets& widgets, Menu menu) {
  for (int place = 0; const MenuGroup& group : app_.contents_of(menu)) {
    if (place++ > 0 && group.stands_apart && widgets.sizing().target == 0) ImGui::Separator();
    const bool is_submenu = !group.title.empty();
    if (is_submenu) {
      const bool open =
          widgets.begin_menu(group.id, group.title + (group.holds_tick ? "  ✓" : ""), !group.items.empty());
      on_submenu_ = on_submenu_ || open || ImGui::IsItemFocused();
      if (!open) continue;
    }
    for (const Control& item : group.items) widgets.menu_item(item);
    if (is_submenu) ImGui::EndMenu();
  }
}

}  // namespace war
