#include "war/text/unicode.hpp"
#include "window/dialogs/form_parts.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

void in_rows(std::span<const Control> items, float least_width,
             const std::function<void(const Control&, float width)>& draw) {
  ButtonRows rows{static_cast<int>(items.size()), least_width};
  for (const Control& item : items) {
    rows.next();
    draw(item, rows.width());
  }
}

void draw_keys(const Widgets& widgets, std::span<const Control> items) {
  in_rows(items, std::max(widest_of(widgets, items) + em(0.5F), widgets.sizing().target),
          [&](const Control& item, float width) {
            widgets.blank_button(item, {width, 0});
            widgets.painter().text(centre_of(last_item_box()), item.name,
                                   {.face = item.on ? Face::bold : Face::body, .widest = width});
          });
}

void draw_offer(const Widgets& widgets, const Control& item) {
  const bool beside = is_wide();
  widgets.button(item, {beside ? std::max(em(13), widest_of(widgets, {&item, 1}) * 0.85F + em()) : -1, 0});
  if (item.detail.empty()) return;
  if (!beside) return widgets.quiet(item.detail);
  ImGui::SameLine(0, em(0.7F));
  const Painter painter = widgets.painter();
  const float lines =
      as_float(painter.even_lines_of(item.detail, Face::body, ImGui::GetContentRegionAvail().x).size());
  painter.even_lines(reserve({0, std::max(ImGui::GetFrameHeight(), em(1.06F) * lines)}), item.detail,
                     {Face::body, palette::quiet_ink, Align::left});
}

void draw_place(const Widgets& widgets, const Controls& controls) {
  for (const Control& item : controls.items) {
    widgets.button(item);
    ImGui::SameLine();
  }
  const Box box = reserve({0, ImGui::GetFrameHeight()});
  // Of a long path it is the end that matters.
  std::u32string path = code_points(widgets.painter().language()(controls.notes.at(0)));
  const auto fits = static_cast<std::size_t>(size_of(box).x / em(0.42F)) + 2;
  if (path.size() > fits) path = U"…" + path.substr(path.size() - fits);
  widgets.painter().text({box.low.x, centre_of(box).y}, to_utf8(path),
                         {Face::body, palette::quiet_ink, Align::left, size_of(box).x});
}

void draw_menu_button(const Widgets& widgets, const Control& item, float width) {
  widgets.blank_button(item, {width, 0});
  const Box box = grown(last_item_box(), -em(0.6F));
  const Painter painter = widgets.painter();
  const Phrase mark = item.on ? "✓" : item.aside;
  painter.text({box.high.x, centre_of(box).y}, mark,
               {Face::body, item.on ? palette::chosen : palette::quiet_ink, Align::right});
  painter.lines({{box.low.x, last_item_box().low.y},
                 {box.high.x - painter.width_of(mark, Face::body) - em(0.2F), last_item_box().high.y}},
                item.name, {Face::body, ink_of(item), Align::left});
}

void draw_language_button(const Widgets& widgets, const Control& item) {
  widgets.blank_button(item, {widest_of(widgets, {&item, 1}) + em(2.8F), 0});
  const Point left{last_item_box().low.x, centre_of(last_item_box()).y};
  widgets.painter().globe(left + Point{em(1.1F), 0}, em(0.55F), palette::ink);
  widgets.painter().text(left + Point{em(2.1F), 0}, item.name, {.align = Align::left});
}

void draw_ticks(const Widgets& widgets, std::span<const Control> items) {
  float width = -em();
  for (const Control& item : items)
    width += widest_of(widgets, {&item, 1}) + ImGui::GetFrameHeight() + em(1.4F);
  const bool beside = is_wide() && width <= ImGui::GetContentRegionAvail().x;
  for (const Control& item : items) {
    if (beside && &item != items.data()) ImGui::SameLine(0, em());
    widgets.tick(item);
  }
}

void draw_slider(const Widgets& widgets, const Controls& controls) {
  if (controls.items.size() == 1) return widgets.slider(controls.items[0], controls.range, -1);
  const Point button{ImGui::GetFrameHeight() * 1.25F, 0};
  const float gap = em(0.2F);
  widgets.button(controls.items[1], button);
  ImGui::SameLine(0, gap);
  widgets.slider(controls.items[0], controls.range,
                 std::max(ImGui::GetContentRegionAvail().x - button.x - gap, em(2)));
  ImGui::SameLine(0, gap);
  widgets.button(controls.items[2], button);
}

void draw_pager(const Widgets& widgets, const Controls& controls) {
  const Point button{ImGui::GetFrameHeight() * 1.4F, 0};
  widgets.button(controls.items[0], button);
  ImGui::SameLine(0, 0);
  const Box middle =
      reserve({std::max(ImGui::GetContentRegionAvail().x - button.x, 1.0F), ImGui::GetFrameHeight()});
  widgets.painter().text(centre_of(middle), controls.notes.at(0),
                         {.face = Face::bold, .widest = size_of(middle).x});
  ImGui::SameLine(0, 0);
  widgets.button(controls.items[1], button);
}

}  // namespace

float widest_of(const Widgets& widgets, std::span<const Control> items) {
  float widest = 0;
  for (const Control& item : items)
    widest = std::max(widest, widgets.painter().width_of(item.name, Face::body));
  return widest;
}

void draw_player_button(const Widgets& widgets, const Control& control, Point size) {
  widgets.blank_button(control, size);
  if (!ImGui::IsItemVisible()) return;
  const Box box = last_item_box();
  const float height = size_of(box).y;
  draw_emblem(widgets.painter(), box.low + Point{height * 0.56F, height / 2}, height * 0.4F,
              control.emblem.value());
  if (!control.aside.empty())
    widgets.painter().chip(box.low + Point{height * 0.85F, height * 0.76F}, control.aside,
                           {Face::bold, palette::text}, palette::good);
  const float tick = control.role == Role::toggle ? em(1.6F) : 0;
  if (tick > 0) draw_tick_box(widgets.painter(), {box.high.x - em(1), centre_of(box).y}, control.on);
  // On a tall button, a long name takes two lines.
  widgets.painter().lines({box.low + Point{height * 1.12F, 0}, box.high - Point{height * 0.08F + tick, 0}},
                          control.name, {.face = control.on ? Face::bold : Face::body, .align = Align::left});
}

void draw_controls(const Widgets& widgets, CardTextures& cards, const Controls& controls, float indent) {
  const std::span<const Control> items = controls.items;
  const float room = ImGui::GetContentRegionAvail().x;
  // On a phone, a long row of choices needs the whole width.
  if (!controls.caption.empty())
    widgets.caption(controls.caption,
                    items.size() > 3 && widgets.sizing().compact && !is_wide() ? room : indent);
  switch (controls.look) {
    case Look::choices: return draw_segments(widgets, items);
    case Look::tabs: return draw_tabs(widgets, items);
    case Look::keys: return draw_keys(widgets, items);
    case Look::offer: return draw_offer(widgets, items.front());
    case Look::place: return draw_place(widgets, controls);
    case Look::ticks: return draw_ticks(widgets, items);
    case Look::seats: return draw_seats(widgets, items);
    case Look::posters: return draw_posters(widgets, cards, items);
    case Look::dropdown: return widgets.dropdown(items.front(), controls.headings);
    case Look::slider: return draw_slider(widgets, controls);
    case Look::language: return draw_language_button(widgets, items.front());
    case Look::pager: return draw_pager(widgets, controls);
    case Look::calendar: return draw_calendar(widgets, controls);
    case Look::ladder: return draw_ladder(widgets, controls);
    case Look::menu: return in_rows(items, em(14.5F), std::bind_front(draw_menu_button, std::cref(widgets)));
    case Look::pictures: return draw_pictures(widgets, items);
    case Look::swatches: return draw_swatches(widgets, cards, items);
    default:
      return in_rows(items,
                     controls.look == Look::people
                         ? em(6)
                         : std::max(em(4), widest_of(widgets, items) * 0.85F + em(0.6F)),
                     [&](const Control& item, float width) {
                       const float tall = std::max(em(2.4F), widgets.sizing().target);
                       if (item.emblem) {
                         draw_player_button(widgets, item, {width, tall});
                       } else {
                         widgets.button(item, {width, controls.look == Look::people ? tall : 0});
                       }
                     });
  }
}

bool draw_field(const Widgets& widgets, const Controls& controls, float indent, bool take_keys) {
  const Scope padding =
      with_style(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, (row_height() - em()) / 2});
  const bool has_button = controls.items.size() > 1;
  const bool note_beside = !controls.notes.empty() && is_wide();
  if (!controls.caption.empty()) widgets.caption(controls.caption, indent);
  bool used =
      widgets.field(controls.items[0],
                    has_button    ? -std::max(em(4), widest_of(widgets, {&controls.items[1], 1}) + em(1.2F))
                    : note_beside ? em(16)
                                  : -1,
                    take_keys);
  if (has_button || note_beside) ImGui::SameLine();
  if (has_button) {
    widgets.button(controls.items[1], {-1, 0});
    used = used || ImGui::IsItemDeactivated();
  }
  if (note_beside) ImGui::AlignTextToFramePadding();
  for (const Phrase& note : controls.notes) widgets.quiet(note);
  return used;
}

}  // namespace war
