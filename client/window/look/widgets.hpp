// ImGui's widgets in the game's style. All text goes through these, so that a name such as "100%s"
// or "a##b" is drawn as it is and never read as a format or an id.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "window/imgui/compat.hpp"
#include "window/look/painter.hpp"

namespace war {

/// Runs `undo` when it goes: the other half of an ImGui push or begin.
class Scope {
 public:
  explicit Scope(void (*undo)()) : undo_(undo) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { undo_(); }

 private:
  void (*undo_)();
};

[[nodiscard]] Scope with_id(int id);
[[nodiscard]] Scope enabled_if(bool enabled);
/// An ImGui window that just covers `box`, takes no keys and stays behind the rest.
[[nodiscard]] Scope fixed_window(const char* id, Box box, ImGuiWindowFlags extra_flags = 0);
/// A list that scrolls, whose items the arrow keys reach as if it were not there.
[[nodiscard]] Scope scrolling_list(const char* id, Point size);

/// The height of the current text, which every size in a dialog is a multiple of.
[[nodiscard]] inline float em(float count = 1) { return ImGui::GetFontSize() * count; }
/// Takes room in the layout for something to be painted, and returns it.
[[nodiscard]] Box reserve(Point size);

[[nodiscard]] Box last_item_box();
/// By the mouse, or by the last tap.
[[nodiscard]] inline bool is_pointed_at(Box box) {
  return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.low, box.high);
}

/// Lays buttons side by side, in as few rows as leave each at least `least_width`.
class ButtonRows {
 public:
  ButtonRows(int count, float least_width);

  [[nodiscard]] int rows() const { return (count_ + columns_ - 1) / columns_; }
  /// Of the button that is next. Those of a last row that is not full share it.
  [[nodiscard]] float width() const;
  /// Call it before each button.
  void next();

 private:
  int count_;
  int columns_ = 1;
  float room_;
  int placed_ = 0;
};

/// Whether a widget takes the keys.
enum class Focus { elsewhere, at_first, now };

class Widgets {
 public:
  Widgets(Fonts& fonts, ImGuiRuntime& imgui, const Sizing& sizing)
      : fonts_(fonts), imgui_(imgui), sizing_(sizing) {}

  [[nodiscard]] const Sizing& sizing() const { return sizing_; }
  [[nodiscard]] bool touch() const { return sizing_.pointing == Pointing::touch; }

  [[nodiscard]] Painter painter() const { return Painter{fonts_}; }
  [[nodiscard]] Painter painter_over_all() const { return Painter{fonts_, *ImGui::GetForegroundDrawList()}; }
  [[nodiscard]] Scope in_face(Face face) const;
  /// For any ImGui call that takes a label.
  [[nodiscard]] std::string label(std::string_view text) const;

  // These wrap at the edge of the window or the column.
  void text(std::string_view text, Face face = Face::body, Colour colour = palette::text) const;
  void quiet(std::string_view words) const { text(words, Face::body, palette::quiet_text); }
  /// Nothing, if `message` is empty.
  void error(std::string_view message) const;
  /// A caption, with the next widget `indent` from the left, or under it if that would leave too little room.
  void caption(std::string_view text, float indent) const;
  /// Nothing, for a finger.
  void tooltip(std::string_view text) const;

  // These return whether they were used or changed.
  /// An `id` starts with "###".
  [[nodiscard]] bool button(std::string_view text, Point size = {}, const std::string& id = "") const;
  [[nodiscard]] bool gold_button(std::string_view text, Point size = {}, const std::string& id = "") const;
  /// `aside` goes at the right of the upper line.
  [[nodiscard]] bool two_line_choice(std::string_view upper, std::string_view lower, bool selected,
                                     std::string_view aside = {}) const;
  [[nodiscard]] bool selectable(std::string_view text, bool selected) const;
  /// Returns whether Enter was pressed.
  bool text_field(const std::string& purpose, std::string& value, float width = -1,
                  Focus focus = Focus::elsewhere) const;
  /// Each of `headings` stands above the choice that has its index.
  bool combo(const char* id, int& index, std::span<const std::string> choices,
             const std::map<int, std::string_view>& headings = {}) const;
  /// A button for each choice, side by side as far as they fit, with the chosen one marked.
  bool choice_row(const char* id, int& index, std::span<const std::string_view> choices) const;
  template <class Choice>
  bool choice_row(const char* id, Choice& choice, std::span<const std::string_view> choices) const {
    int index = static_cast<int>(choice);
    const bool changed = choice_row(id, index, choices);
    choice = static_cast<Choice>(index);
    return changed;
  }

 private:
  Fonts& fonts_;
  ImGuiRuntime& imgui_;
  Sizing sizing_;
};

/// Whether there is room here for two columns.
[[nodiscard]] inline bool is_wide() { return ImGui::GetContentRegionAvail().x >= em(32); }
/// Two columns without lines or headings, or one above the other. `left_share` is from 0 to 1.
void side_by_side(const char* id, float left_share, const std::function<void()>& left,
                  const std::function<void()>& right);

}  // namespace war
