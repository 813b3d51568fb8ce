#include "window/panels/menu_bar.hpp"

#include "app/narration.hpp"
#include "war/text/words.hpp"

namespace war {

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

std::function<void()> MenuBar::draw(const Widgets& widgets, Box area) {
  const Menu was_open = std::exchange(open_, Menu::none);
  const Menu wanted = std::exchange(to_open_, Menu::none);
  on_submenu_ = false;
  if (widgets.sizing().compact) {
    if (was_open != Menu::none) compat::close_popups();
    if (wanted != Menu::none) app_.show(Prompt::menu);
    draw_folded(widgets, area);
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
      if (!ImGui::BeginMenu(id.c_str())) continue;
      open_ = title.menu;
      // Another window may have changed these since they were last looked at.
      if (open_ != was_open && open_ == Menu::variant) app_.shelf().refresh();
      draw_menu(widgets, title.menu);
      ImGui::EndMenu();
    }
    ImGui::PopStyleVar(2);
    ImGui::EndMainMenuBar();
  }
  return std::exchange(chosen_, {});
}

void MenuBar::draw_folded(const Widgets& widgets, Box area) {
  const Scope window =
      fixed_window("menu", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Painter painter = widgets.painter();
  const float side = widgets.sizing().target;
  const Box button = box_around({area.low.x + em(0.35F) + side / 2, centre_of(area).y}, {side, side});
  // The whole bar is the button.
  ImGui::SetCursorScreenPos(area.low);
  if (ImGui::InvisibleButton("open", size_of(area))) chosen_ = [this] { app_.execute({Action::menu}); };
  for (const float line : {-0.4F, 0.0F, 0.4F})
    painter.fill(box_around(centre_of(button) + Point{0, em(line)}, {em(1.4F), em(0.16F)}), palette::text,
                 em(0.08F));
  if (size_of(area).x < 2 * side) return;

  const MatchView& match = app_.match();
  std::string round = time_left(match);
  if (round.empty() && match.shown().round() > 0) round = "Round " + with_commas(match.shown().round());
  const float right = area.high.x - em(0.7F);
  painter.text({right, centre_of(area).y}, round,
               {Face::body, match.looking_back() ? palette::gold : palette::quiet_text, Align::right});
  painter.text({button.high.x, centre_of(area).y}, match.rules().title(),
               {Face::bold, palette::text, Align::left,
                right - button.high.x - painter.width_of(round, Face::body) - em(0.5F)});
}

void MenuBar::draw_menu(const Widgets& widgets, Menu menu) {
  for (int place = 0; const MenuGroup& group : contents_of(menu, app_)) {
    if (place++ > 0 && group.stands_apart && widgets.sizing().target == 0) ImGui::Separator();
    const Scope id = with_id(place);
    if (group.title.empty()) {
      draw_items(widgets, group);
      continue;
    }
    const bool open =
        ImGui::BeginMenu((group.title + (group.holds_tick ? "  ✓" : "")).c_str(), !group.items.empty());
    on_submenu_ = on_submenu_ || open || ImGui::IsItemFocused();
    if (!open) continue;
    draw_items(widgets, group);
    ImGui::EndMenu();
  }
}

void MenuBar::draw_items(const Widgets& widgets, const MenuGroup& group) {
  for (int place = 0; const MenuItem& item : group.items) {
    const Scope id = with_id(place++);
    if (ImGui::MenuItem(widgets.label(item.label).c_str(), to_string(item.shortcut).c_str(), item.ticked,
                        item.enabled))
      chosen_ = item.choose;
    if (!item.hint.empty() && ImGui::IsItemHovered()) widgets.tooltip(item.hint);
  }
}

}  // namespace war
