// All that differs from Dear ImGui 1.86 to 1.92, and all that needs its internals.
#pragma once

#include <imgui.h>

#include <functional>

#include "window/imgui/glyph_substitutes.hpp"
#include "window/machine/machine.hpp"

namespace war {

/// The whole state of the input, as ImGui should see it in one frame.
struct FrameInput {
  std::optional<Point> mouse;
  bool button_down = false;
  float wheel = 0;
  Pulled pull{};
  std::optional<ImGuiKey> key;  // down for this frame only
  bool ctrl = false;
  bool shift = false;
  std::u32string typed{};
  std::optional<ControlAsked> asked{};
};

/// ImGui, for as long as this lives. Input comes only through `begin_frame`.
class ImGuiRuntime {
 public:
  explicit ImGuiRuntime(const Machine& machine);
  ImGuiRuntime(const ImGuiRuntime&) = delete;
  ImGuiRuntime& operator=(const ImGuiRuntime&) = delete;
  ~ImGuiRuntime();

  /// Everything is in the framebuffer's pixels, whatever the desktop's scale.
  void begin_frame(FrameInput input, Time now);
  void end_frame();

  [[nodiscard]] bool has_system_fields() const { return text_entry_ != nullptr; }
  /// A field that keeps whatever `value` holds, even what it cannot draw. Returns whether Enter was pressed.
  bool text_field(const std::string& label, std::string& value, bool take_keys);

 private:
  void connect_clipboard();

  bool system_field(const std::string& label, std::string& value, bool take_keys);

  Surface& surface_;
  Graphics& graphics_;
  TextEntry* text_entry_;
  bool field_was_focused_ = false;
  GlyphSubstitutes substitutes_;
  std::string pasted_;  // ImGui is given a pointer into it
  Cursor cursor_ = Cursor::arrow;
  Time last_frame_;
  std::optional<ImGuiKey> key_down_;
};

namespace compat {

struct PictureGlyph {
  ImFont* font = nullptr;
  char32_t code = 0;
  TextImage picture;
};

inline constexpr int widest_picture_glyph = 1024;

/// After the last font has been added.
void add_picture_glyphs(std::span<const PictureGlyph> glyphs);

void push_font(ImFont* font, float size);
[[nodiscard]] ImGuiCol focus_ring_colour();

void stroke_box(ImDrawList& list, Box box, ImU32 colour, float rounding, float thickness);
void stroke_path(ImDrawList& list, ImU32 colour, float thickness);
void stroke_loop(ImDrawList& list, ImU32 colour, float thickness);
void draw_texture(ImDrawList& list, TextureName texture, Box box, Box part, ImU32 tint, float rounding);

void begin_flattened_child(const char* id, Point size, bool may_scroll = true);
/// A part of the current window that lies over the rest at `box`, and takes no room in it.
void overlay(const char* id, Box box, ImU32 ground, const std::function<void()>& draw);
/// One that does not close the dialog that it is in.
[[nodiscard]] bool selectable(const char* label, bool selected, float height = 0, float width = 0);
/// Between these, Tab stops at buttons as well as at fields.
void begin_tab_stops();
void end_tab_stops();

/// -1 for Page Up, 1 for Page Down, else 0.
[[nodiscard]] int page_pressed();
/// Whether a field or a slider has the keys.
[[nodiscard]] bool is_editing();
/// Gives the keys to the last item, now.
void focus_last_item();

/// It is pressed in the next frame.
void press_last_item();
/// The part of the last item that is in sight.
[[nodiscard]] Box visible_item_box();
/// How many menus, lists that drop down and dialogs the current window is within.
[[nodiscard]] int popup_depth();

/// Menus, lists that drop down and dialogs.
[[nodiscard]] int open_popups();
void close_popups();
/// So that what a key opens under a resting pointer is not taken to be pointed at.
void ignore_resting_pointer();

}  // namespace compat
}  // namespace war
