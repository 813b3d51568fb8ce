#include "window/imgui/compat.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cfloat>
#include <cstring>
#include <numeric>

#include "war/text/unicode.hpp"

// third_party/dependencies.cmake refuses the versions that this file does not cover. Internals were renamed
// between releases, so those are told apart by their members.
namespace war {
namespace {

/// Since 1.89.4, Enter presses a button as Space does, and Tab stops at every item.
constexpr bool has_full_keyboard = IMGUI_VERSION_NUM >= 18940;

#if IMGUI_VERSION_NUM >= 18700

#if IMGUI_VERSION_NUM >= 18900
constexpr ImGuiKey ctrl_key = ImGuiMod_Ctrl;
constexpr ImGuiKey shift_key = ImGuiMod_Shift;
#else
constexpr ImGuiKey ctrl_key = ImGuiKey_ModCtrl;
constexpr ImGuiKey shift_key = ImGuiKey_ModShift;
#endif

void prepare_input(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }
void set_key(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }

void set_pointer_and_modifiers(const FrameInput& input, Point mouse) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(mouse.x, mouse.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.button_down);
  io.AddMouseWheelEvent(0, input.wheel);
  io.AddKeyEvent(ctrl_key, input.ctrl);
  io.AddKeyEvent(shift_key, input.shift);
}

#else

void prepare_input(ImGuiIO& io) { std::iota(std::begin(io.KeyMap), std::end(io.KeyMap), 0); }
void set_key(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[key] = down; }

void set_pointer_and_modifiers(const FrameInput& input, Point mouse) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = mouse;
  io.MouseDown[ImGuiMouseButton_Left] = input.button_down;
  io.MouseWheel = input.wheel;
  io.KeyCtrl = input.ctrl;
  io.KeyShift = input.shift;
}

#endif

#if IMGUI_VERSION_NUM >= 19140
constexpr ImGuiButtonFlags navigable_button = ImGuiButtonFlags_EnableNav;
#else
constexpr ImGuiButtonFlags navigable_button = 0;
#endif

bool was_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

/// Among those that were drawn in frame `since` or later.
ImGuiWindow* window_at(Point point, int since = ImGui::GetFrameCount()) {
  for (int depth = GImGui->Windows.Size; depth-- > 0;) {
    ImGuiWindow* const window = GImGui->Windows[depth];
    if (window->LastFrameActive >= since && !window->IsFallbackWindow && !window->Hidden &&
        (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 && window->OuterRectClipped.Contains(point))
      return window;
  }
  return nullptr;
}

/// The innermost window that can still move that way does.
void scroll(const Pulled& pull) {
  for (ImGuiWindow* window = window_at(pull.from); window != nullptr && pull.by != 0;) {
    const float to = std::clamp(window->Scroll.y - pull.by, 0.0F, window->ScrollMax.y);
    if (to != window->Scroll.y && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0)
      return ImGui::SetScrollY(window, to);
    const bool is_part = (window->Flags & (ImGuiWindowFlags_ChildWindow | ImGuiWindowFlags_Popup)) ==
                         ImGuiWindowFlags_ChildWindow;
    window = is_part ? window->ParentWindow : nullptr;
  }
}

template <class Context>
void show_focus_ring(Context& context) {
  if constexpr (requires { context.NavCursorVisible; }) {
    context.NavCursorVisible = true;
  } else {
    context.NavDisableHighlight = false;
  }
}

template <class Context>
void ignore_pointer_until_it_moves(Context& context) {
  if constexpr (requires { context.NavHighlightItemUnderNav; }) {
    context.NavHighlightItemUnderNav = true;
  } else {
    context.NavDisableMouseHover = true;
  }
}

template <class Context>
void forget_first_focus(Context& context) {
  context.NavInitRequest = false;
  if constexpr (requires { context.NavInitResult; }) {
    context.NavInitResult.ID = 0;
  } else {
    context.NavInitResultId = 0;
  }
}

template <class Context>
void tab_forwards(Context& context) {
  if constexpr (requires { context.NavTabbingDir; }) context.NavTabbingDir = 1;
}

template <class Id>
Id texture_id(TextureName texture) {
  if constexpr (std::is_pointer_v<Id>) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): before 1.91.4, OpenGL's number is carried in a pointer.
    return reinterpret_cast<Id>(static_cast<std::uintptr_t>(texture));
  } else {
    return static_cast<Id>(texture);
  }
}

}  // namespace

ImGuiRuntime::ImGuiRuntime(const Machine& machine)
    : surface_(machine.surface), graphics_(machine.graphics), text_entry_(machine.text_entry) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // a blink would need frames while nothing else moves
  prepare_input(io);
  connect_clipboard();
  graphics_.attach();
}

ImGuiRuntime::~ImGuiRuntime() {
  graphics_.detach();
  ImGui::DestroyContext();
}

void ImGuiRuntime::connect_clipboard() {
  ImGui::GetIO().UserData = this;
  // The first argument has changed its type, and is not needed.
  const auto paste = [](auto* /*owner*/) {
    auto& self = *static_cast<ImGuiRuntime*>(ImGui::GetIO().UserData);
    self.pasted_ = self.substitutes_.hide(self.surface_.clipboard());
    return self.pasted_.c_str();
  };
  const auto copy = [](auto* /*owner*/, const char* text) {
    auto& self = *static_cast<ImGuiRuntime*>(ImGui::GetIO().UserData);
    self.surface_.set_clipboard(self.substitutes_.restore(text));
  };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#else
  ImGui::GetIO().GetClipboardTextFn = paste;
  ImGui::GetIO().SetClipboardTextFn = copy;
#endif
}

void ImGuiRuntime::begin_frame(FrameInput input, Time now) {
  graphics_.begin_frame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = surface_.size();
  // After a long rest, a key that is down for one frame would otherwise count as held.
  io.DeltaTime = std::clamp(as_float((now - std::exchange(last_frame_, now)).count()), 0.01F, 0.2F);

  if (!has_full_keyboard && input.key == ImGuiKey_Enter && !io.WantTextInput) input.key = ImGuiKey_Space;
  if (key_down_) set_key(*key_down_, false);
  key_down_ = input.key;
  if (input.key) {
    set_key(*input.key, true);
    show_focus_ring(*GImGui);
  }
  // Resting on the title of a submenu, it would open that again at once.
  if (input.key == ImGuiKey_Escape && compat::open_popups() > 1) ignore_pointer_until_it_moves(*GImGui);
  if (compat::open_popups() == 0) substitutes_.clear();
  io.AddInputCharactersUTF8(substitutes_.hide(to_utf8(input.typed)).c_str());
  set_pointer_and_modifiers(input, input.mouse.value_or(Point{-FLT_MAX, -FLT_MAX}));
  scroll(input.pull);
  ImGui::NewFrame();
  // Unless a field is being typed in, Tab would stay where it is.
  if (!has_full_keyboard && input.key == ImGuiKey_Tab && !input.shift && GImGui->NavId != 0)
    tab_forwards(*GImGui);
  // Fading the table behind a dialog would need frames of its own.
  if (ImGui::GetTopMostPopupModal() != nullptr) GImGui->DimBgRatio = 1;
}

void ImGuiRuntime::end_frame() {
  const ImGuiMouseCursor wanted = ImGui::GetMouseCursor();
  const Cursor cursor = wanted == ImGuiMouseCursor_Hand        ? Cursor::hand
                        : wanted == ImGuiMouseCursor_TextInput ? Cursor::text
                                                               : Cursor::arrow;
  if (cursor_ != cursor) {
    cursor_ = cursor;
    surface_.set_cursor(cursor);
  }
  if (text_entry_ != nullptr) text_entry_->end_frame();
  ImGui::Render();
}

/// A button holds its place, and ImGui's focus follows the system's, so that Tab and Enter work as ever.
bool ImGuiRuntime::system_field(const std::string& label, std::string& value, bool take_keys) {
  const bool pressed = ImGui::InvisibleButton(
      label.c_str(), {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}, navigable_button);
  const Box box{point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())};
  ImGui::RenderFrame(box.low, box.high, ImGui::GetColorU32(ImGuiCol_FrameBg), true,
                     ImGui::GetStyle().FrameRounding);
  const auto is_clear = [](Point corner) {
    return ImGui::GetCurrentWindow()->ClipRect.Contains(corner) &&
           window_at(corner, ImGui::GetFrameCount() - 1) == ImGui::GetCurrentWindow();
  };
  const bool in_sight =
      compat::open_popups() == 1 && is_clear(grown(box, -2).low) && is_clear(grown(box, -2).high);
  const bool tabbed_to = !field_was_focused_ && ImGui::IsItemFocused();
  field_was_focused_ = ImGui::IsItemFocused();
  // A keyboard that nobody asked for would cover half a phone.
  const bool asked = (take_keys || tabbed_to) && surface_.pointing() != Pointing::touch;
  const bool has_keys = text_entry_->show({box, label, in_sight, asked || (pressed && !key_down_)}, value);
  if (has_keys) compat::focus_last_item();
  return pressed && has_keys && key_down_;
}

bool ImGuiRuntime::text_field(const std::string& label, std::string& value, bool take_keys) {
  if (text_entry_ != nullptr) return system_field(label, value, take_keys);
  if (take_keys) ImGui::SetKeyboardFocusHere();
  // Older versions keep a field's undo steps though its text has changed since, and then write out of bounds.
  if (GImGui->InputTextState.ID != GImGui->ActiveId) GImGui->InputTextState.ID = 0;
  std::string hidden = substitutes_.hide(value);
  if (ImGui::InputText(("##" + label).c_str(), &hidden, ImGuiInputTextFlags_AutoSelectAll))
    value = substitutes_.restore(hidden);
  return ImGui::IsItemDeactivated() && was_pressed(ImGuiKey_Enter);
}

namespace compat {

int page_pressed() {
  return static_cast<int>(was_pressed(ImGuiKey_PageDown)) - static_cast<int>(was_pressed(ImGuiKey_PageUp));
}
bool is_editing() { return GImGui->ActiveId != 0; }
Box visible_item_box() {
  ImRect box = GImGui->LastItemData.Rect;
  box.ClipWithFull(ImGui::GetCurrentWindowRead()->ClipRect);
  return {point_of(box.Min), point_of(box.Max)};
}

int popup_depth() { return GImGui->BeginPopupStack.Size; }

int open_popups() { return GImGui->OpenPopupStack.Size; }

void close_popups() {
  if (open_popups() > 0) ImGui::ClosePopupToLevel(0, true);
}

void ignore_resting_pointer() { ignore_pointer_until_it_moves(*GImGui); }

void focus_last_item() {
  ImGui::SetFocusID(GImGui->LastItemData.ID, ImGui::GetCurrentWindow());
  forget_first_focus(*GImGui);
}

void press_last_item() {
  GImGui->NavNextActivateId = GImGui->LastItemData.ID;
  GImGui->NavNextActivateFlags = ImGuiActivateFlags_None;
}

void begin_tab_stops() {
  if (!has_full_keyboard) ImGui::PushItemFlag(ImGuiItemFlags_Inputable, true);
}

void end_tab_stops() {
  if (!has_full_keyboard) ImGui::PopItemFlag();
}

#if IMGUI_VERSION_NUM >= 19200

void add_picture_glyphs(std::span<const PictureGlyph> /*glyphs*/) {
}  // only the page has any, and CMake holds that to 1.91

void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }

void stroke_box(ImDrawList& list, Box box, ImU32 colour, float rounding, float thickness) {
  list.PathRect(box.low, box.high, rounding);
  list.PathStroke(colour, ImDrawFlags{ImDrawFlags_Closed}, thickness);
}

#else

void add_picture_glyphs(std::span<const PictureGlyph> glyphs) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.TexDesiredWidth = glyphs.empty() ? 0 : 2 * widest_picture_glyph;
  if (glyphs.empty()) return;
  std::vector<int> places;
  for (const auto& [font, code, picture] : glyphs) {
    const Point offset{0, -as_float(picture.overhang)};
    places.push_back(atlas.AddCustomRectFontGlyph(font, static_cast<ImWchar>(code), picture.width,
                                                  picture.height, as_float(picture.width), offset));
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, nullptr);
  for (std::size_t glyph = 0; glyph < glyphs.size(); ++glyph) {
    const auto& place = *atlas.GetCustomRectByIndex(places[glyph]);
    const std::size_t row_size = std::size_t{4} * place.Width;
    for (int row = 0; row < place.Height && place.IsPacked(); ++row)
      std::memcpy(pixels + 4 * (std::ptrdiff_t{place.Y + row} * width + place.X),
                  &glyphs[glyph].picture.rgba[row * row_size], row_size);
  }
}

void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }

void stroke_box(ImDrawList& list, Box box, ImU32 colour, float rounding, float thickness) {
  list.AddRect(box.low, box.high, colour, rounding, 0, thickness);
}

#endif

void stroke_path(ImDrawList& list, ImU32 colour, float thickness) {
  list.PathStroke(colour, ImDrawFlags{0}, thickness);
}

void stroke_loop(ImDrawList& list, ImU32 colour, float thickness) {
  list.PathStroke(colour, ImDrawFlags{ImDrawFlags_Closed}, thickness);
}

void draw_texture(ImDrawList& list, TextureName texture, Box box, Box part, ImU32 tint, float rounding) {
  list.AddImageRounded(texture_id<ImTextureID>(texture), box.low, box.high, part.low, part.high, tint,
                       rounding);
}

ImGuiCol focus_ring_colour() {
#if IMGUI_VERSION_NUM >= 19140
  return ImGuiCol_NavCursor;
#else
  return ImGuiCol_NavHighlight;
#endif
}

void begin_flattened_child(const char* id, Point size, bool may_scroll) {
  const ImGuiWindowFlags flags =
      may_scroll ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
#if IMGUI_VERSION_NUM >= 19090
  ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#elif IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags | ImGuiWindowFlags_NavFlattened);
#else
  ImGui::BeginChild(id, size, false,
                    flags | ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void overlay(const char* id, Box box, ImU32 ground, const std::function<void()>& draw) {
  ImGuiWindow& owner = *ImGui::GetCurrentWindow();
  const ImVec2 cursor = owner.DC.CursorPos;
  const ImVec2 extent = owner.DC.CursorMaxPos;
  owner.DC.CursorPos = box.low;
  ImGui::PushClipRect(box.low, box.high, false);
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 0);
  begin_flattened_child(id, size_of(box));
  ImGui::PopStyleVar();
  // ImGui may draw a child's own ground beneath what its owner has drawn.
  ImGui::GetWindowDrawList()->PushClipRect(box.low, box.high);
  ImGui::GetWindowDrawList()->AddRectFilled(box.low, box.high, ground);
  ImGui::GetWindowDrawList()->PopClipRect();
  draw();
  ImGui::EndChild();
  ImGui::PopClipRect();
  owner.DC.CursorPos = cursor;
  owner.DC.CursorMaxPos = extent;
  ImGui::Dummy({});
}

bool selectable(const char* label, bool selected, float height, float width) {
#if IMGUI_VERSION_NUM >= 19100
  return ImGui::Selectable(label, selected, ImGuiSelectableFlags_NoAutoClosePopups, {width, height});
#else
  return ImGui::Selectable(label, selected, ImGuiSelectableFlags_DontClosePopups, {width, height});
#endif
}

}  // namespace compat
}  // namespace war
