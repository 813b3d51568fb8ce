#include "window/dialogs/form_layout.hpp"

#include "window/dialogs/form_parts.hpp"
#include "window/panels/menu_bar.hpp"

namespace war {
namespace {

/// Until ImGui has measured a window, it cannot scroll it, and chooses a focus of its own.
constexpr int frames_to_measure = 3;

/// For the captions of `parts`, up to the end of their column. Columns among them have their own.
float indent_for(const Widgets& widgets, std::span<const Part> parts) {
  float widest = 0;
  int depth = 0;
  for (const Part& part : parts) {
    if (const auto* const columns = std::get_if<Columns>(&part)) {
      if (depth == 0 && columns->mark != Columns::Mark::left) break;
      if (columns->mark == Columns::Mark::left) ++depth;
      if (columns->mark == Columns::Mark::end) --depth;
    }
    if (const auto* const controls = std::get_if<Controls>(&part); controls != nullptr && depth == 0)
      widest = std::max(widest, widgets.painter().width_of(controls->caption, Face::body));
  }
  return widest + em();
}

/// It leaves room for the ring that shows the keys' focus.
float scroller_margin() { return std::round(em(0.22F)); }

Colour colour_of(Tone tone) {
  if (tone == Tone::quiet) return palette::quiet_ink;
  return tone == Tone::note ? palette::middling : palette::ink;
}

Face face_of(Tone tone) {
  if (tone == Tone::heading) return Face::subtitle;
  return tone == Tone::bold || tone == Tone::note ? Face::bold : Face::body;
}

void draw_title(const Widgets& widgets, const Form& form, bool reads_aloud) {
  widgets.tell(form.title, Role::heading);
  // The dialog covers the loudspeaker of the bar.
  if (reads_aloud) {
    const float side = std::max(em(1.8F), widgets.sizing().target);
    draw_speaker_button(widgets, {side * 1.2F, side});
    if (form.shows_title) ImGui::SameLine();
  }
  if (!form.shows_title) return;
  widgets.text(form.title, Face::title);
  if (!widgets.sizing().compact) ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::round(em(0.3F)));
}

}  // namespace

void FormLayout::draw_part(const Widgets& widgets, const Words& words) {
  if (words.tone == Tone::error) return widgets.error(words.text);
  if (words.steady)
    return widgets.painter().even_lines(reserve({0, row_height()}), words.text,
                                        {face_of(words.tone), colour_of(words.tone)});
  if (words.step > 0) {
    widgets.text(std::to_string(words.step), Face::bold, palette::chosen);
    ImGui::SameLine(0, em(0.8F));
  }
  widgets.text(words.text, face_of(words.tone), colour_of(words.tone));
}

void FormLayout::draw_part(const Widgets& widgets, const Controls& controls) {
  if (controls.look == Look::field) {
    const ControlId& id = controls.items[0].id;
    const bool takes_keys = wants_keys_ == id;
    if (takes_keys) wants_keys_.reset();
    if (draw_field(widgets, controls, indent_, takes_keys)) wants_keys_ = id;
    return;
  }
  if (!is_list(controls.look)) return draw_controls(widgets, *cards_, controls, indent_);
  const auto chosen = std::find_if(controls.items.rbegin(), controls.items.rend(), std::mem_fn(&Control::on));
  const std::pair<std::size_t, std::size_t> shape{controls.items.size(), controls.items.rend() - chosen};
  // What has just been pressed is in sight already.
  const bool changed =
      followed_ != shape && (frames_ == 0 || !ImGui::IsMouseHoveringRect(ImGui::GetCursorScreenPos(),
                                                                         ImGui::GetIO().DisplaySize, false));
  followed_ = shape;
  frames_to_follow_ = changed ? frames_to_measure : std::max(frames_to_follow_ - 1, 0);
  const bool stacked = !side_by_side_.empty() && !side_by_side_.back();
  const float left = stacked ? room_ * 0.4F : below_list_.room_left(room_);
  draw_list(widgets, controls,
            std::clamp(left, em(6), em(widgets.sizing().compact && !stacked ? 60 : controls.size)),
            frames_to_follow_ > 0);
  below_list_.begin();
}

void FormLayout::draw_part(const Widgets& widgets, const Scroller& scroller) {
  // On a phone the whole page scrolls, and a finger must not be caught in a part of it.
  if (widgets.sizing().compact) return;
  if (!scroller.begins) {
    scrolled_height_ =
        std::ceil(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + scroller_margin());
    ImGui::EndChild();
    return below_scroller_.begin();
  }
  const float wanted = scroller.height > 0 ? em(scroller.height) : scrolled_height_;
  const float height = std::max(std::min(wanted, std::max(below_scroller_.room_left(room_), em(6))), 1.0F);
  const Scope ground = with_colour(ImGuiCol_ChildBg, palette::clear);
  const Scope padding = with_style(ImGuiStyleVar_WindowPadding, {scroller_margin(), scroller_margin()});
  compat::begin_flattened_child("scroller", {0, height}, scrolled_height_ > height + 1);
  if (const int pages = compat::page_pressed(); pages != 0)
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + as_float(pages) * height * 0.8F, 0.0F));
}

void FormLayout::draw_part(const Widgets& widgets, const Columns& columns) {
  if (columns.mark == Columns::Mark::left) {
    const Scope gutter = with_style(ImGuiStyleVar_CellPadding, {em(0.6F), 0});
    side_by_side_.push_back(is_wide() && ImGui::BeginTable("columns", 2, ImGuiTableFlags_NoClip));
    outer_indents_.push_back(indent_);
  }
  const bool beside = side_by_side_.back();
  if (beside && columns.mark == Columns::Mark::left) {
    ImGui::TableSetupColumn("left", ImGuiTableColumnFlags_WidthStretch, columns.left_share);
    ImGui::TableSetupColumn("right", ImGuiTableColumnFlags_WidthStretch, 1 - columns.left_share);
  } else if (beside) {
    below_list_.pause();
    below_scroller_.pause();
  }
  if (columns.mark != Columns::Mark::end) {
    if (beside) ImGui::TableNextColumn();
    indent_ = std::min(indent_for(widgets, std::span{form_->parts}.subspan(place_ + 1)),
                       std::max(ImGui::GetContentRegionAvail().x * 0.46F, em(10.5F)));
    return;
  }
  if (beside) {
    ImGui::EndTable();
    below_list_.resume();
    below_scroller_.resume();
  }
  side_by_side_.pop_back();
  indent_ = outer_indents_.back();
  outer_indents_.pop_back();
}

void FormLayout::draw_parts(const Widgets& widgets, Felt felt) {
  int tables = 0;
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
  for (place_ = 0; place_ < form_->parts.size(); ++place_) {
    const Part& part = form_->parts[place_];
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
  indent_ = indent_for(widgets, form.parts);
  if (is_new && form.focus) widgets.give_keys_to(*form.focus);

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
  draw_footer(widgets, form);
  below_list_.finish();
  below_scroller_.finish();
  frames_ = std::min(frames_ + 1, frames_to_measure);
}

}  // namespace war
