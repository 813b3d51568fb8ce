#include "window/look/widgets.hpp"

#include "view/narration.hpp"
#include "war/text/unicode.hpp"
#include "window/look/marks.hpp"

namespace war {

namespace {

constexpr float button_gap = 0.25F;

/// A row of a list also takes presses in the space between rows.
float row_height(const Sizing& sizing) {
  return std::max(sizing.target - ImGui::GetStyle().ItemSpacing.y, em());
}

Scope enabled_if(bool enabled) {
  ImGui::BeginDisabled(!enabled);
  return Scope{ImGui::EndDisabled};
}

Scope without_ground() {
  for (const ImGuiCol part :
       {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Border})
    ImGui::PushStyleColor(part, palette::clear);
  return Scope{[] { ImGui::PopStyleColor(4); }};
}

/// An id may hold a file's name, which must not be read as ImGui's own marks.
std::string imgui_id(const ControlId& id) {
  return "###" + std::to_string(std::hash<std::string>{}(id.text()));
}

}  // namespace

Scope with_id(int id) {
  ImGui::PushID(id);
  return Scope{ImGui::PopID};
}

Scope with_style(ImGuiStyleVar style, Point value) {
  ImGui::PushStyleVar(style, value);
  return Scope{[] { ImGui::PopStyleVar(); }};
}

Scope with_measure(ImGuiStyleVar style, float value) {
  ImGui::PushStyleVar(style, value);
  return Scope{[] { ImGui::PopStyleVar(); }};
}

Scope with_colour(ImGuiCol part, Colour colour) {
  ImGui::PushStyleColor(part, colour);
  return Scope{[] { ImGui::PopStyleColor(); }};
}

Scope without_borders() {
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  return Scope{[] { ImGui::PopStyleVar(); }};
}

Scope fixed_window(const char* id, Box box, ImGuiWindowFlags extra_flags) {
  ImGui::SetNextWindowPos(box.low);
  ImGui::SetNextWindowSize(size_of(box));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | extra_flags);
  ImGui::PopStyleVar();
  return Scope{ImGui::End};
}

Scope scrolling_list(const char* id, Point size) {
  compat::begin_flattened_child(id, size);
  return Scope{ImGui::EndChild};
}

Box reserve(Point size) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  if (size.x <= 0) size.x = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  ImGui::Dummy(size);
  return {corner, corner + size};
}

Box last_item_box() { return {point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())}; }

ButtonRows::ButtonRows(int count, float least_width)
    : count_(std::max(count, 1)), room_(ImGui::GetContentRegionAvail().x + em(button_gap)) {
  columns_ = std::clamp(static_cast<int>(room_ / (least_width + em(button_gap))), 1, count_);
  columns_ = (count_ + rows() - 1) / rows();
}

float ButtonRows::width() const {
  const int before_row = std::max(placed_ - 1, 0) / columns_ * columns_;
  return std::max(room_ / as_float(std::min(count_ - before_row, columns_)) - em(button_gap), 1.0F);
}

void ButtonRows::next() {
  if (placed_++ % columns_ > 0) ImGui::SameLine(0, em(button_gap));
}

Scope Widgets::in_face(Face face) const {
  compat::push_font(fonts_.font(face), fonts_.size(face));
  return Scope{ImGui::PopFont};
}

std::string Widgets::label(const Phrase& text, float widest) const {
  std::string safe;
  for (const std::string& line : painter().even_lines_of(text, present_face(), widest)) {
    if (!safe.empty()) safe += '\n';
    // A space of no width keeps two hash signs from starting an id.
    for (const char byte : fonts_.show(line)) safe += byte == '#' ? "#\u200B" : std::string(1, byte);
  }
  return safe;
}

Face Widgets::present_face() const {
  for (const Face face :
       {Face::body, Face::bold, Face::heading, Face::title, Face::subtitle, Face::caption, Face::label}) {
    if (fonts_.font(face) == ImGui::GetFont()) return face;
  }
  return Face::display;
}

void Widgets::note_text(const std::string& text, float right) const {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const Box clip{point_of(list.GetClipRectMin()), point_of(list.GetClipRectMax())};
  const Box item = last_item_box();
  output_.tree.add({text, {item.low, {right, item.high.y}}, clip, false, compat::popup_depth(), &list});
}

void Widgets::tell(const Phrase& words, Role role) const {
  if (!words.empty()) output_.tree.add(role, words, compat::popup_depth());
}

void Widgets::text(const Phrase& text, Face face, Colour colour) const {
  const Scope font = in_face(face);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos();
  const std::string shown = fonts_.show(language_(text), face);
  ImGui::TextUnformatted(shown.c_str());
  note_text(shown, last_item_box().high.x);
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void Widgets::error(const Phrase& message) const { text(capitalised(message), Face::bold, palette::war_red); }

void Widgets::caption(const Phrase& text, float indent) const {
  if (ImGui::GetContentRegionAvail().x - indent < em(sizing_.least_text > 0 ? 12 : 8)) {
    if (!text.empty()) this->text(text);
    return;
  }
  const Box box =
      reserve({std::max(indent - ImGui::GetStyle().ItemSpacing.x, 1.0F), ImGui::GetFrameHeight()});
  painter().lines(box, text, {Face::body, usual_ink(), Align::left});
  ImGui::SameLine();
}

void Widgets::tooltip(const Phrase& text) const {
  if (touch()) return;
  const Scope edge = with_measure(ImGuiStyleVar_WindowBorderSize, 1.0F);
  const Scope popup_edge = with_measure(ImGuiStyleVar_PopupBorderSize, 1.0F);
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(fonts_.show(language_(text)).c_str());
  ImGui::EndTooltip();
}

Control Widgets::control(ControlId id, Phrase name, Command command, Role role) const {
  const CommandState state = app_.state_of(command);
  return {std::move(id),      role,          std::move(name),
          std::move(command), state.enabled, role == Role::toggle && state.on};
}

void Widgets::obey(const ControlId& id) const {
  if (!output_.asked || output_.asked->id != id) return;
  compat::focus_last_item();
  if (compat::visible_item_box() != last_item_box()) ImGui::SetScrollHereY();
  if (output_.asked->wish == ControlAsked::Wish::press) compat::press_last_item();
  output_.asked.reset();
}

void Widgets::note(const Control& control, bool used, std::pair<int, int> range) const {
  obey(control.id);
  if (output_.takes_keys == control.id && control.role != Role::field) compat::focus_last_item();
  output_.tree.add({control,
                    compat::visible_item_box(),
                    compat::popup_depth(),
                    ImGui::IsItemFocused(),
                    control.command ? app_.state_of(*control.command) : CommandState{},
                    {},
                    range});
  if (used && control.command) send(*control.command);
}

void Widgets::button(const Control& control, Point size, const std::string& place) const {
  const Scope enabled = enabled_if(control.enabled);
  Face face = present_face();
  const float room = ImGui::GetContentRegionAvail().x;
  const float words = painter().width_of(control.name, face);
  if (size.x <= 0)
    size.x = size.x < 0 ? room + size.x : std::min(words + 2 * ImGui::GetStyle().FramePadding.x, room);
  size.x = std::max(size.x, 1.0F);
  const std::string id = imgui_id(place.empty() ? control.id : ControlId{place});
  if (control.stands_out) {
    const Scope bare = without_ground();
    note(control, ImGui::Button(id.c_str(), size));
  } else {
    note(control, ImGui::Button(id.c_str(), size));
  }
  Box box = last_item_box();
  const Point margin{std::min(em(0.25F), size.x / 20), 0};
  const Fading unavailable{painter().list(), control.enabled || !control.stands_out ? 1 : 0.5F};
  if (control.stands_out) {
    box = paint_gold(painter(), box, sizing_.scale, is_lit(*this));
    if (face == Face::body && painter().fits(control.name, Face::bold, size.x - 2 * margin.x))
      face = Face::bold;
  }
  painter().lines({box.low + margin, box.high - margin}, control.name,
                  {face, control.stands_out ? palette::ink : usual_ink()});
}

void Widgets::blank_button(const Control& control, Point size) const {
  const Scope enabled = enabled_if(control.enabled);
  note(control, ImGui::Button(imgui_id(control.id).c_str(), size));
  if (control.on && control.role != Role::button)
    paint_chosen(painter(), last_item_box(), ImGui::GetStyle().FrameRounding);
}

void Widgets::bare_button(const Control& control, Point size) const {
  const Scope enabled = enabled_if(control.enabled);
  const Scope bare = without_ground();
  note(control, ImGui::Button(imgui_id(control.id).c_str(), size));
}

void Widgets::row(const Control& control, float height, float width) const {
  note(control, compat::selectable(imgui_id(control.id).c_str(), control.on,
                                   std::max(height, row_height(sizing_)), width));
  if (control.on && control.role == Role::choice)
    paint_chosen_edge(painter(), last_item_box(), rounding_of(radius::small, sizing_.scale));
}

void Widgets::area(const Control& control, Box box) const {
  ImGui::SetCursorScreenPos(box.low);
  const bool pressed = ImGui::InvisibleButton(imgui_id(control.id).c_str(), size_of(box));
  if (control.role == Role::pile && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const bool is_button = control.role == Role::button || control.role == Role::toggle;
  note(control,
       control.enabled && (control.role == Role::pile ? ImGui::IsItemActivated() : is_button && pressed));
}

void Widgets::tick(const Control& control) const {
  const float indent = em(1.75F);
  const float room = std::max(ImGui::GetContentRegionAvail().x - indent, 1.0F);
  const float lines = as_float(painter().even_lines_of(control.name, Face::body, room).size());
  const float width = std::min(painter().width_of(control.name, Face::body) + 2, room);
  bare_button(control, {indent + width, std::max(em(1.06F * lines + 0.55F), sizing_.target)});
  const Box box = last_item_box();
  paint_tick_box(painter(), box_around({box.low.x + em(0.66F), centre_of(box).y}, {em(1.2F), em(1.2F)}),
                 control.on);
  painter().even_lines({box.low + Point{indent, 0}, box.high}, control.name,
                       {Face::body, ink_of(control), Align::left});
}

bool Widgets::field(const Control& control, float width, bool take_keys) const {
  std::string value = language_(control.value);
  ImGui::SetNextItemWidth(width);
  const bool entered = imgui_.text_field(language_(control.name), value, take_keys);
  if (value != language_(control.value)) send({Action::use, Use{control.id, value}});
  note(control, entered);
  // The system's field is out of sight under anything that covers it, so what it holds is drawn here too.
  const Box box = grown(last_item_box(), -ImGui::GetStyle().FramePadding.x);
  if (value.empty()) {
    painter().text({box.low.x + em(0.1F), centre_of(box).y}, control.detail,
                   {Face::body, usual_quiet_ink(), Align::left, size_of(box).x});
  } else if (imgui_.has_system_fields()) {
    painter().text({box.low.x, centre_of(box).y}, to_utf8(code_points(value).substr(0, 2 * longest_name)),
                   {Face::body, usual_ink(), Align::left, size_of(box).x});
  } else {
    (void)fonts_.show(value);
  }
  return entered;
}

void Widgets::dropdown(const Control& control, const std::map<int, Phrase>& headings) const {
  const Scope enabled = enabled_if(control.enabled);
  ImGui::SetNextItemWidth(-1);
  ImGui::SetNextWindowSizeConstraints({ImGui::CalcItemWidth(), 0},
                                      point_of(ImGui::GetIO().DisplaySize) * 0.9F);
  const Box frame{
      point_of(ImGui::GetCursorScreenPos()),
      point_of(ImGui::GetCursorScreenPos()) + Point{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}};
  const auto finish = [&](bool has_dropped) {
    Control shown = control;
    shown.on = has_dropped;
    note(shown, false);
    painter().lines({frame.low + Point{ImGui::GetStyle().FramePadding.x, 0},
                     frame.high - Point{ImGui::GetFrameHeight() + em(0.1F), 0}},
                    control.value, {Face::body, usual_ink(), Align::left});
  };
  const Scope ground = with_colour(ImGuiCol_PopupBg, palette::white);
  ImGui::PushStyleVar(ImGuiStyleVar_PopupBorderSize, 2);
  const bool is_open = ImGui::BeginCombo(imgui_id(control.id).c_str(), "");
  ImGui::PopStyleVar();
  if (!is_open) return finish(false);
  choices(control, headings, [&](int index) { return Command{Action::use, Use{control.id, index}}; });
  ImGui::EndCombo();
  finish(true);
}

void Widgets::list_button(const Control& control, Box box,
                          const std::function<Command(int)>& command_for) const {
  const std::string id = imgui_id(control.id);
  Control shown = control;
  shown.on = ImGui::IsPopupOpen(id.c_str());
  ImGui::SetCursorScreenPos(box.low);
  if (ImGui::Button(id.c_str(), size_of(box))) ImGui::OpenPopup(id.c_str());
  note(shown, false);
  painter().lines({box.low + Point{em(0.3F), 0}, box.high - Point{em(1.2F), 0}}, control.value,
                  {.face = Face::bold});
  const Point arrow{box.high.x - em(0.8F), centre_of(box).y};
  painter().list().AddTriangleFilled(arrow + Point{-em(0.27F), -em(0.14F)},
                                     arrow + Point{em(0.27F), -em(0.14F)}, arrow + Point{0, em(0.22F)},
                                     palette::text);
  if (!shown.on) return;
  ImGui::SetNextWindowPos({box.high.x, box.low.y - em(0.3F)}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSizeConstraints({size_of(box).x, 0},
                                      {ImGui::GetIO().DisplaySize.x, box.low.y - em(0.3F)});
  if (!ImGui::BeginPopup(id.c_str())) return;
  choices(control, {}, command_for);
  ImGui::EndPopup();
}

void Widgets::choices(const Control& control, const std::map<int, Phrase>& headings,
                      const std::function<Command(int)>& command_for) const {
  for (int index = 0; index < std::ssize(control.cells); ++index) {
    const Control choice{control.id / index, Role::choice, control.cells[index],
                         command_for(index), true,         index == control.number};
    if (headings.contains(index)) text(headings.at(index), Face::bold, usual_quiet_ink());
    const std::string words = label(choice.name, ImGui::GetIO().DisplaySize.x * 0.9F - em(2.5F));
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    note(choice, ImGui::Selectable((words + imgui_id(choice.id)).c_str(), choice.on, 0,
                                   {0, std::max(row_height(sizing_), size.y)}));
    note_text(words, ImGui::GetCursorScreenPos().x + size.x);
    if (!choice.on) continue;
    paint_chosen_edge(painter(), last_item_box(), rounding_of(radius::small, sizing_.scale));
    ImGui::SetItemDefaultFocus();
  }
}

void Widgets::slider(const Control& control, std::pair<int, int> range, float width) const {
  const Scope enabled = enabled_if(control.enabled);
  std::string format;
  for (const char sign : fonts_.show(language_(control.value))) format.append(sign == '%' ? 2 : 1, sign);
  int value = control.number;
  const bool is_logarithmic = range.second > 100;
  ImGui::SetNextItemWidth(width);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Box track{corner, corner + Point{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}};
  painter().fill(track, palette::white, ImGui::GetStyle().FrameRounding);
  if (const float share = as_float(value - range.first) / as_float(range.second - range.first);
      share > 0 && !is_logarithmic)
    painter().fill({track.low, {between(track.low, track.high, share).x, track.high.y}}, palette::paper_green,
                   ImGui::GetStyle().FrameRounding);
  const Scope ground = with_colour(ImGuiCol_FrameBg, palette::clear);
  const Scope hovered = with_colour(ImGuiCol_FrameBgHovered, palette::clear);
  const Scope held = with_colour(ImGuiCol_FrameBgActive, palette::clear);
  const Scope knob = with_measure(ImGuiStyleVar_GrabRounding, ImGui::GetFrameHeight());
  const Scope knob_width = with_measure(ImGuiStyleVar_GrabMinSize, ImGui::GetFrameHeight() - 4);
  if (ImGui::SliderInt(imgui_id(control.id).c_str(), &value, range.first, range.second, format.c_str(),
                       ImGuiSliderFlags_NoInput | (is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0)))
    send({Action::use, Use{control.id, value}});
  note(control, false, range);
}

bool Widgets::begin_menu(const ControlId& id, const Phrase& title, bool enabled, bool opens) const {
  const std::string name = label(title) + imgui_id(id);
  if (opens) ImGui::OpenPopup(name.c_str());
  const int layer = compat::popup_depth();
  const bool open = ImGui::BeginMenu(name.c_str(), enabled);
  if (!open) obey(id);
  // Once it is open, ImGui is in its window and has its title as the last item.
  output_.tree.add(
      {{id, Role::menu, title, {}, enabled, open}, last_item_box(), layer, ImGui::IsItemFocused()});
  return open;
}

void Widgets::menu_item(const Control& control) const {
  note(control, ImGui::MenuItem((label(control.name) + imgui_id(control.id)).c_str(),
                                label(control.aside).c_str(), control.on, control.enabled));
  if (!control.detail.empty() && ImGui::IsItemHovered()) tooltip(control.detail);
}

}  // namespace war
