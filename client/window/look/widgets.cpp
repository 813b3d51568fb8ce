#include "window/look/widgets.hpp"

#include "war/text/unicode.hpp"

namespace war {

namespace {

constexpr float button_gap = 0.25F;

/// A row of a list also takes presses in the space between rows.
float row_height(const Sizing& sizing) {
  return std::max(sizing.target - ImGui::GetStyle().ItemSpacing.y, em());
}

}  // namespace

Scope with_id(int id) {
  ImGui::PushID(id);
  return Scope{ImGui::PopID};
}

Scope enabled_if(bool enabled) {
  ImGui::BeginDisabled(!enabled);
  return Scope{ImGui::EndDisabled};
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

void side_by_side(const char* id, float left_share, const std::function<void()>& left,
                  const std::function<void()>& right) {
  if (!is_wide()) {
    left();
    ImGui::Spacing();
    return right();
  }
  if (!ImGui::BeginTable(id, 2, ImGuiTableFlags_NoClip)) return;
  ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthStretch, left_share);
  ImGui::TableSetupColumn("right", ImGuiTableColumnFlags_WidthStretch, 1 - left_share);
  ImGui::TableNextColumn();
  left();
  ImGui::TableNextColumn();
  right();
  ImGui::EndTable();
}

Scope Widgets::in_face(Face face) const {
  compat::push_font(fonts_.font(face), fonts_.size(face));
  return Scope{ImGui::PopFont};
}

std::string Widgets::label(std::string_view text) const {
  std::string safe;
  // A space of no width keeps two hash signs from starting an id.
  for (const char byte : fonts_.show(text)) safe += byte == '#' ? "#\u200B" : std::string(1, byte);
  return safe;
}

void Widgets::text(std::string_view text, Face face, Colour colour) const {
  const Scope font = in_face(face);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(fonts_.show(text, face).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void Widgets::error(std::string_view message) const {
  if (message.empty()) return;
  std::string sentence{message};
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
  text(sentence, Face::bold, palette::error_text);
}

void Widgets::caption(std::string_view text, float indent) const {
  if (ImGui::GetContentRegionAvail().x - indent < em(sizing_.least_text > 0 ? 12 : 8)) {
    if (!text.empty()) ImGui::TextUnformatted(fonts_.show(text).c_str());
    return;
  }
  const Box box =
      reserve({std::max(indent - ImGui::GetStyle().ItemSpacing.x, 1.0F), ImGui::GetFrameHeight()});
  painter().text({box.low.x, centre_of(box).y}, text,
                 {Face::body, ImGui::GetColorU32(ImGuiCol_Text), Align::left, size_of(box).x});
  ImGui::SameLine();
}

void Widgets::tooltip(std::string_view text) const {
  if (touch()) return;
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(fonts_.show(text).c_str());
  ImGui::EndTooltip();
}

bool Widgets::button(std::string_view text, Point size, const std::string& id) const {
  return ImGui::Button((label(text) + id).c_str(), size);
}

bool Widgets::gold_button(std::string_view text, Point size, const std::string& id) const {
  ImGui::PushStyleColor(ImGuiCol_Button, palette::gold);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, palette::pale_gold);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, palette::pale_gold);
  ImGui::PushStyleColor(ImGuiCol_Text, palette::ink);
  const bool pressed = button(text, size, id);
  ImGui::PopStyleColor(4);
  return pressed;
}

bool Widgets::selectable(std::string_view text, bool selected) const {
  return compat::selectable(label(text).c_str(), selected, row_height(sizing_));
}

bool Widgets::two_line_choice(std::string_view upper, std::string_view lower, bool selected,
                              std::string_view aside) const {
  const bool pressed = compat::selectable("##choice", selected, em(2.5F));
  const Box box = grown(last_item_box(), -em(0.3F));
  const float line = centre_of(box).y - (lower.empty() ? 0 : em(0.6F));
  const float aside_width = std::min(painter().width_of(aside, Face::body), size_of(box).x * 0.45F);
  painter().text({box.high.x, line}, aside, {Face::body, palette::quiet_text, Align::right, aside_width});
  painter().text({box.low.x, line}, upper,
                 {Face::bold, palette::text, Align::left, size_of(box).x - aside_width - em(0.3F)});
  painter().text({box.low.x, centre_of(box).y + em(0.6F)}, lower,
                 {Face::body, palette::quiet_text, Align::left, size_of(box).x});
  return pressed;
}

bool Widgets::text_field(const std::string& purpose, std::string& value, float width, Focus focus) const {
  ImGui::SetNextItemWidth(width);
  const bool entered = imgui_.text_field(purpose, value, focus == Focus::now);
  // The system's field is out of sight under anything that covers it, so what it holds is drawn here too.
  const Box box = grown(last_item_box(), -ImGui::GetStyle().FramePadding.x);
  if (imgui_.has_system_fields()) {
    painter().text({box.low.x, centre_of(box).y}, to_utf8(code_points(value).substr(0, 2 * longest_name)),
                   {Face::body, palette::text, Align::left, size_of(box).x});
  } else {
    (void)fonts_.show(value);
  }
  return entered;
}

bool Widgets::combo(const char* id, int& index, std::span<const std::string> choices,
                    const std::map<int, std::string_view>& headings) const {
  const int before = index;
  ImGui::SetNextItemWidth(-1);
  ImGui::SetNextWindowSizeConstraints({ImGui::CalcItemWidth(), 0},
                                      point_of(ImGui::GetIO().DisplaySize) * 0.9F);
  if (!ImGui::BeginCombo(id, label(choices[index]).c_str())) return false;
  for (int choice = 0; choice < std::ssize(choices); ++choice) {
    const Scope own_id = with_id(choice);
    if (headings.contains(choice)) text(headings.at(choice), Face::bold, palette::gold);
    if (ImGui::Selectable(label(choices[choice]).c_str(), choice == before, 0, {0, row_height(sizing_)}))
      index = choice;
    if (choice == before) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return index != before;
}

bool Widgets::choice_row(const char* id, int& index, std::span<const std::string_view> choices) const {
  const int before = index;
  float widest = 0;
  for (const std::string_view choice : choices)
    widest = std::max(widest, painter().width_of(choice, Face::body));
  ButtonRows rows{static_cast<int>(choices.size()),
                  std::max(widest * fonts_.least_share(Face::body) + em(0.35F), sizing_.target)};
  ImGui::PushID(id);
  ImGui::BeginGroup();
  for (int choice = 0; choice < std::ssize(choices); ++choice) {
    const Scope own_id = with_id(choice);
    rows.next();
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
      ImGui::PushStyleColor(part, choice == before ? palette::chosen : ImGui::GetColorU32(part));
    if (ImGui::Button("##choice", {rows.width(), 0})) index = choice;
    ImGui::PopStyleColor(2);
    // Colour alone must not tell which is chosen.
    const std::string words{choices[choice]};
    const bool ticked = rows.width() > widest + em(1.5F);
    if (choice == before && !ticked)
      painter().outline(last_item_box(), palette::text, ImGui::GetStyle().FrameRounding, em(0.1F));
    painter().text(centre_of(last_item_box()), choice == before && ticked ? "✓ " + words : words,
                   {.widest = rows.width() - em(0.3F)});
  }
  ImGui::EndGroup();
  ImGui::PopID();
  return index != before;
}

}  // namespace war
