#include "window/platform/imgui_compat.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cfloat>
#include <cstdint>

#if IMGUI_VERSION_NUM >= 19200
#define WAR_NEW_IMGUI 1
#elif IMGUI_VERSION_NUM < 18700
#define WAR_NEW_IMGUI 0
#else
#error "War has been built against Dear ImGui 1.86 and 1.92 only"
#endif

namespace war {
namespace {

#if WAR_NEW_IMGUI

void set_key(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
bool was_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

void set_pointer_and_modifiers(const FrameInput& input, Point mouse) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(mouse.x, mouse.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, input.button_down);
  io.AddMouseWheelEvent(0, input.wheel);
  io.AddKeyEvent(ImGuiMod_Ctrl, input.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, input.shift);
}

void show_focus_ring() { ImGui::SetNavCursorVisible(true); }

#else

void set_key(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[ImGui::GetKeyIndex(key)] = down; }
bool was_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false); }

void set_pointer_and_modifiers(const FrameInput& input, Point mouse) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = mouse;
  io.MouseDown[ImGuiMouseButton_Left] = input.button_down;
  io.MouseDown[ImGuiMouseButton_Right] = io.MouseDown[ImGuiMouseButton_Middle] = false;
  io.MouseWheel = input.wheel;
  io.KeyCtrl = input.ctrl;
  io.KeyShift = input.shift;
}

void show_focus_ring() { GImGui->NavDisableHighlight = false; }

#endif

}  // namespace

ImGuiRuntime::ImGuiRuntime(GLFWwindow* window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTextCursorBlink = false;  // a blink would need frames while nothing else moves
  // Input comes through InputRouter, not the back end's callbacks.
  ImGui_ImplGlfw_InitForOpenGL(window, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
#if WAR_NEW_IMGUI
  io.ConfigInputTrickleEventQueue = false;
  ImGui_ImplGlfw_CursorEnterCallback(window, 1);  // or the back end would poll the pointer itself
#endif
}

ImGuiRuntime::~ImGuiRuntime() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiRuntime::begin_frame(Point size, FrameInput input) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = size;
  io.DisplayFramebufferScale = {1, 1};
  // After a long rest, a key that is down for one frame would otherwise count as held.
  io.DeltaTime = std::clamp(io.DeltaTime, 1e-4F, 0.2F);

  // In 1.86 only Space presses a button.
  if (WAR_NEW_IMGUI == 0 && input.key == ImGuiKey_Enter && !io.WantTextInput) input.key = ImGuiKey_Space;
  if (key_down_) set_key(*key_down_, false);
  key_down_ = input.key;
  if (input.key) {
    set_key(*input.key, true);
    show_focus_ring();
  }
  set_pointer_and_modifiers(input, input.mouse.value_or(Point{-FLT_MAX, -FLT_MAX}));
  ImGui::NewFrame();
#if !WAR_NEW_IMGUI
  // Unless a field is being typed in, Tab would stay where it is.
  if (input.key == ImGuiKey_Tab && !input.shift && GImGui->NavId != 0) GImGui->NavTabbingDir = 1;
#endif
  // Fading the table behind a dialog would need frames of its own.
  if (ImGui::GetTopMostPopupModal() != nullptr) GImGui->DimBgRatio = 1;
}

namespace compat {

void render() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

bool enter_pressed() { return was_pressed(ImGuiKey_Enter); }
int page_pressed() {
  return static_cast<int>(was_pressed(ImGuiKey_PageDown)) - static_cast<int>(was_pressed(ImGuiKey_PageUp));
}
bool is_editing() { return GImGui->ActiveId != 0; }
int open_popups() { return GImGui->OpenPopupStack.Size; }

void close_popups() {
  if (open_popups() > 0) ImGui::ClosePopupToLevel(0, true);
}

void focus_last_item() {
  ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
  GImGui->NavInitRequest = false;
#if WAR_NEW_IMGUI
  GImGui->NavInitResult.ID = 0;
#else
  GImGui->NavInitResultId = 0;
#endif
}

#if WAR_NEW_IMGUI

void upload_fonts() {}  // it uploads glyphs as they are drawn
void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }
ImGuiCol focus_ring_colour() { return ImGuiCol_NavCursor; }

void stroke_box(ImDrawList& list, Box box, ImU32 colour, float rounding, float thickness) {
  list.PathRect(box.low, box.high, rounding);
  list.PathStroke(colour, ImDrawFlags{ImDrawFlags_Closed}, thickness);
}

void draw_texture(ImDrawList& list, TextureName texture, Box box, Box part, ImU32 tint, float rounding) {
  list.AddImageRounded(static_cast<ImTextureID>(texture), box.low, box.high, part.low, part.high, tint,
                       rounding);
}

void begin_flattened_child(const char* id, Point size) {
  ImGui::BeginChild(id, size, ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding);
}
bool selectable(const char* label, bool selected) {
  return ImGui::Selectable(label, selected, ImGuiSelectableFlags_NoAutoClosePopups);
}
void begin_tab_stops() {}
void end_tab_stops() {}

#else

void upload_fonts() {
  if (ImGui::GetFrameCount() == 0) return;  // the back end uploads the first atlas itself
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearTexData();
  ImGui::GetIO().Fonts->ClearInputData();
}

void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }
ImGuiCol focus_ring_colour() { return ImGuiCol_NavHighlight; }

void stroke_box(ImDrawList& list, Box box, ImU32 colour, float rounding, float thickness) {
  list.AddRect(box.low, box.high, colour, rounding, 0, thickness);
}

void draw_texture(ImDrawList& list, TextureName texture, Box box, Box part, ImU32 tint, float rounding) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this version carries OpenGL's number in a pointer.
  auto* const id = reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture));
  list.AddImageRounded(id, box.low, box.high, part.low, part.high, tint, rounding);
}

void begin_flattened_child(const char* id, Point size) {
  ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

bool selectable(const char* label, bool selected) {
  return ImGui::Selectable(label, selected, ImGuiSelectableFlags_DontClosePopups);
}
void begin_tab_stops() { ImGui::PushItemFlag(ImGuiItemFlags_Inputable, true); }
void end_tab_stops() { ImGui::PopItemFlag(); }

#endif

void stroke_path(ImDrawList& list, ImU32 colour, float thickness) {
  list.PathStroke(colour, ImDrawFlags{0}, thickness);
}

}  // namespace compat
}  // namespace war
