#include "window/dialogs/form_layout.hpp"

#include "window/dialogs/form_parts.hpp"
#include "window/panels/menu_bar.hpp"

namespace war {
namespace {

/// Until ImGui has measured a window, it cannot scroll it, and chooses a focus of its own.
constexpr int frames_to_measure = 3;
constexpr float close_spacing = 0.22F;

float indent_for(const Widgets& widgets, const Form& form) {
  float widest = 0;
  bool in_columns = false;
  for (const Part& part : form.parts) {
    if (const auto* const columns = std::get_if<Columns>(&part))
      in_columns = columns->mark != Columns::Mark::end;
    if (const auto* const controls = std::get_if<Controls>(&part); controls != nullptr && !in_columns)
      widest = std::max(widest, widgets.painter().width_of(controls->caption, Face::body));
  }
  return widest + em();
}

void draw_steady_line(const Widgets& widgets, const Phrase& words, Colour colour, float indent) {
  const std::size_t most_lines = widgets.sizing().least_text > 0 && !is_wide() ? 2 : 1;
  if (widgets.sizing().least_text == 0) widgets.caption("", indent);
  const Box box = reserve({0, em(1.1F) * as_float(most_lines)});
  const Painter painter = widgets.painter();
  for (float down = em(0.55F);
       const std::string& line : painter.lines_of(words, Face::body, size_of(box).x, most_lines)) {
    painter.text(box.low + Point{0, down}, line, {Face::body, colour, Align::left, size_of(box).x});
    down += em(1.1F);
  }
}

void draw_title(const Widgets& widgets, const Form& form, bool reads_aloud) {
  widgets.tell(form.title, Role::heading);
  // The dialog covers the loudspeaker of the bar.
  if (reads_aloud && !form.spoken.empty()) {
    const float side = std::max(em(1.8F), widgets.sizing().target);
    draw_speaker_button(widgets, {side * 1.2F, side});
    if (form.shows_title) ImGui::SameLine();
  }
  if (form.shows_title) widgets.text(form.title, Face::heading, palette::gold);
}

}  // namespace

void FormLayout::draw_part(const Widgets& widgets, const Words& words) const {
  const Tone tone = words.tone;
  const Phrase& text = words.text;
  const Colour colour = tone == Tone::quiet                           ? palette::quiet_text
                        : tone == Tone::gold || tone == Tone::heading ? palette::gold
                                                                      : palette::text;
  if (tone == Tone::error) return widgets.error(text);
  if (words.steady) return draw_steady_line(widgets, text, colour, indent_);
  if (words.step > 0) {
    widgets.text(std::to_string(words.step), Face::bold, palette::gold);
    ImGui::SameLine(0, em(0.8F));
  }
  widgets.text(text, tone == Tone::bold || tone == Tone::heading ? Face::bold : Face::body, colour);
}

void FormLayout::draw_part(const Widgets& widgets, const Controls& controls) {
  if (controls.look == Look::field) {
    const ControlId& id = controls.items[0].id;
    const bool takes_keys = wants_keys_ == id;
    if (takes_keys) wants_keys_.reset();
    if (draw_field(widgets, controls, indent_, takes_keys)) wants_keys_ = id;
    return;
  }
  if (!is_list(controls.look)) return draw_controls(widgets, controls, indent_);
  const auto chosen = std::find_if(controls.items.rbegin(), controls.items.rend(), std::mem_fn(&Control::on));
  const std::pair<std::size_t, std::size_t> shape{controls.items.size(), controls.items.rend() - chosen};
  // What has just been pressed is in sight already.
  const bool changed =
      followed_ != shape && (frames_ == 0 || !ImGui::IsMouseHoveringRect(ImGui::GetCursorScreenPos(),
                                                                         ImGui::GetIO().DisplaySize, false));
  followed_ = shape;
  frames_to_follow_ = changed ? frames_to_measure : std::max(frames_to_follow_ - 1, 0);
  const bool stacked = !side_by_side_.empty() && !side_by_side_.back();
  const float left = stacked ? room_ * 0.4F
                             : std::floor(room_ - ImGui::GetCursorPosY() - last_height_below_list_ -
                                          ImGui::GetStyle().WindowPadding.y);
  draw_list(widgets, *cards_, controls,
            std::clamp(left, em(6), em(widgets.sizing().compact && !stacked ? 60 : controls.size)),
            frames_to_follow_ > 0);
  list_end_ = ImGui::GetCursorPosY();
}

void FormLayout::measure_below_list() {
  if (!list_end_) return;
  below_ += ImGui::GetCursorPosY() - *list_end_;
  list_end_ = ImGui::GetCursorPosY();
}

void FormLayout::draw_part(const Widgets& widgets, const Columns& columns) {
  const bool has_rows = columns.rows > 0;
  if (columns.mark == Columns::Mark::left)
    side_by_side_.push_back(is_wide() && ImGui::BeginTable("columns", 2, ImGuiTableFlags_NoClip));
  const bool beside = side_by_side_.back();
  switch (columns.mark) {
    case Columns::Mark::left:
      if (beside) {
        ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthStretch, columns.left_share);
        ImGui::TableSetupColumn("right", ImGuiTableColumnFlags_WidthStretch, 1 - columns.left_share);
        ImGui::TableNextColumn();
      }
      indent_ =
          std::max(ImGui::GetContentRegionAvail().x * 0.46F, widgets.sizing().least_text > 0 ? em(10.5F) : 0);
      if (has_rows)
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                            Point{ImGui::GetStyle().ItemSpacing.x, em(close_spacing)});
      return;
    case Columns::Mark::right:
      if (has_rows) ImGui::PopStyleVar();
      if (!beside) return ImGui::Spacing();
      measure_below_list();
      ImGui::TableNextColumn();
      if (has_rows)
        compat::begin_flattened_child(
            "right", {0, (ImGui::GetFrameHeight() + em(close_spacing)) * as_float(columns.rows) - em(0.3F)});
      return;
    case Columns::Mark::end:
      if (beside && has_rows) ImGui::EndChild();
      if (beside) ImGui::EndTable();
      if (beside && list_end_) list_end_ = ImGui::GetCursorPosY() - 2 * ImGui::GetStyle().CellPadding.y;
      side_by_side_.pop_back();
      indent_ = indent_for(widgets, *form_);
  }
}

void FormLayout::draw_parts(const Widgets& widgets, Felt felt) {
  const auto draw_one = [&]<class Kind>(const Kind& part) {
    if constexpr (requires { this->draw_part(widgets, part); }) {
      this->draw_part(widgets, part);
    } else if constexpr (std::is_same_v<Kind, CardSample>) {
      draw_card_sample(widgets, *cards_, felt);
    } else if constexpr (requires { draw_picture(widgets, *cards_, part); }) {
      draw_picture(widgets, *cards_, part);
    } else {
      draw_picture(widgets, part);
    }
  };
  for (int tables = 0; const Part& part : form_->parts) {
    const auto* const columns = std::get_if<Columns>(&part);
    if (columns != nullptr && columns->mark == Columns::Mark::left) ImGui::PushID(++tables);
    tell_of(widgets, part);
    std::visit(draw_one, part);
    if (columns != nullptr && columns->mark == Columns::Mark::end) ImGui::PopID();
  }
}

void FormLayout::draw(const Widgets& widgets, CardTextures& cards, const Screen& screen, float room) {
  const Form& form = screen.form.value();
  const bool has_new_error = errors_ != form.errors;
  errors_ = form.errors;
  const bool is_new = frames_ < frames_to_measure;
  const bool takes_focus = has_new_error || (frames_ == 0 && !(form.focus_is_optional && widgets.touch()));
  if (takes_focus && !wants_keys_) wants_keys_ = form.focus;
  form_ = &form;
  cards_ = &cards;
  room_ = room;
  indent_ = indent_for(widgets, form);
  list_end_.reset();
  below_ = 0;

  // ImGui scrolls to a field that takes the keys, by the size that the window has before it is measured.
  if (frames_ == 1 && !widgets.sizing().compact) ImGui::SetScrollY(0);
  draw_title(widgets, form, screen.reads_aloud);
  if (!form.focus) {
    widgets.area({"nobody", Role::rest}, box_around(point_of(ImGui::GetCursorScreenPos()), {1, 1}));
    if (is_new) compat::focus_last_item();
  }
  draw_parts(widgets, screen.preferences.felt);
  if (!form.error.empty()) widgets.error(form.error);
  widgets.tell(capitalised(form.error), Role::alert);
  if (has_new_error && widgets.sizing().compact) ImGui::SetScrollHereY(0.5F);
  const bool usual_has_keys = form.focus == form.footer.front().id;
  if (usual_has_keys && wants_keys_ == form.focus) wants_keys_.reset();
  draw_footer(widgets, form.footer, is_new && usual_has_keys);
  measure_below_list();
  last_height_below_list_ = below_;
  frames_ = std::min(frames_ + 1, frames_to_measure);
}

}  // namespace war
