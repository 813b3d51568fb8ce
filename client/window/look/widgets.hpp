// ImGui's widgets in the game's style. Every control goes through these, so that it is in the tree, and all
// that it does is to send its command. So does all text, so that a name such as "100%s" or "a##b" is drawn as
// it is and never read as a format or an id.
#pragma once

#include "view/controller.hpp"
#include "window/control_tree.hpp"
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
[[nodiscard]] Scope with_style(ImGuiStyleVar style, Point value);
[[nodiscard]] Scope with_measure(ImGuiStyleVar style, float value);
[[nodiscard]] Scope with_colour(ImGuiCol part, Colour colour);
[[nodiscard]] Scope without_borders();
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

/// For words that are painted on a control.
[[nodiscard]] inline Colour ink_of(const Control& control) {
  return control.enabled ? usual_ink() : faded(usual_ink(), 0.5F);
}

/// What a frame's controls leave behind. The commands are executed once it has been drawn.
struct FrameOutput {
  ControlTree tree;
  std::vector<Command> commands;
  std::optional<ControlAsked> asked;  // what the frame is to do for a screen reader
  std::optional<ControlId> takes_keys;
};

class Widgets {
 public:
  Widgets(Fonts& fonts, const Language& language, ImGuiRuntime& imgui, const Sizing& sizing,
          const Controller& app, FrameOutput& output)
      : fonts_(fonts), language_(language), imgui_(imgui), sizing_(sizing), app_(app), output_(output) {}

  [[nodiscard]] const Sizing& sizing() const { return sizing_; }
  [[nodiscard]] bool touch() const { return sizing_.pointing == Pointing::touch; }

  [[nodiscard]] Painter painter() const { return Painter{fonts_, language_, output_.tree}; }
  [[nodiscard]] Painter painter_over_all() const {
    return Painter{fonts_, language_, output_.tree, *ImGui::GetForegroundDrawList()};
  }
  [[nodiscard]] Scope in_face(Face face) const;
  /// For a screen reader alone.
  void tell(const Phrase& words, Role role = Role::text) const;

  // These wrap at the edge of the window or the column.
  void text(const Phrase& text, Face face = Face::body, Colour colour = usual_ink()) const;
  void quiet(const Phrase& words) const { text(words, Face::body, usual_quiet_ink()); }

  void error(const Phrase& message) const;
  /// A caption, with the next widget `indent` from the left, or under it if that would leave too little room.
  void caption(const Phrase& text, float indent) const;
  /// Nothing, for a finger.
  void tooltip(const Phrase& text) const;

  /// One that is enabled just when its command is.
  [[nodiscard]] Control control(ControlId id, Phrase name, Command command, Role role = Role::button) const;
  void send(Command command) const { output_.commands.push_back(std::move(command)); }

  /// For a control that is yet to be drawn in this frame.
  void give_keys_to(const ControlId& id) const { output_.takes_keys = id; }
  /// Enter presses it wherever the focus has nothing better to do.
  void make_usual(const ControlId& id) const { output_.tree.set_usual(id); }

  /// It is gold if it `stands_out`. With a `place`, it keeps the focus when another control comes there.
  void button(const Control& control, Point size = {}, const std::string& place = "") const;
  // The caller paints on these four.
  /// It is green if it is chosen.
  void blank_button(const Control& control, Point size) const;
  /// Nothing of it is drawn but the ring that shows the keys' focus.
  void bare_button(const Control& control, Point size) const;
  /// A row of a list, or with a `width` a part of one.
  void row(const Control& control, float height, float width = 0) const;
  /// A pile answers as the button goes down, so that a small hand that slips before letting go still counts.
  /// A card or a slider sends nothing: the caller follows its drag.
  void area(const Control& control, Box box) const;

  void tick(const Control& control) const;
  /// Returns whether Enter was pressed. While it is empty it shows its `detail`.
  bool field(const Control& control, float width, bool take_keys) const;
  void dropdown(const Control& control, const std::map<int, Phrase>& headings) const;
  /// A dropdown outside any dialog, whose choices send what `command_for` gives for their index.
  void list_button(const Control& control, Box box, const std::function<Command(int)>& command_for) const;
  void slider(const Control& control, std::pair<int, int> range, float width) const;
  /// Returns whether it is open, and so needs ImGui::EndMenu.
  [[nodiscard]] bool begin_menu(const ControlId& id, const Phrase& title, bool enabled = true,
                                bool opens = false) const;
  void menu_item(const Control& control) const;

 private:
  void choices(const Control& control, const std::map<int, Phrase>& headings,
               const std::function<Command(int)>& command_for) const;
  /// Puts the last item in the tree, and sends its command if it was `used`.
  void note(const Control& control, bool used, std::pair<int, int> range = {}) const;
  /// Gives the last item the keys, or presses it, if a screen reader has asked for that.
  void obey(const ControlId& id) const;
  /// For any ImGui call that takes a label. It is broken into lines that are at most `widest`.
  [[nodiscard]] std::string label(const Phrase& text, float widest = 1e6F) const;
  [[nodiscard]] Face present_face() const;
  /// Of text that ImGui has drawn itself, and that ends at `right` unless something cuts it off.
  void note_text(const std::string& text, float right) const;

  Fonts& fonts_;
  const Language& language_;
  ImGuiRuntime& imgui_;
  Sizing sizing_;
  const Controller& app_;
  FrameOutput& output_;
};

/// Whether the last item is to light up. A finger leaves the pointer behind, so it counts only while it is
/// down.
[[nodiscard]] inline bool is_lit(const Widgets& widgets) {
  return ImGui::IsItemHovered() && (!widgets.touch() || ImGui::IsItemActive());
}

/// Whether there is room here for two columns.
[[nodiscard]] inline bool is_wide() { return ImGui::GetContentRegionAvail().x >= em(32); }

}  // namespace war
