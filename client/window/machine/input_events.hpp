// What the desktop reports, kept in order until there is a frame to take it.
#pragma once

#include <imgui.h>

#include <deque>
#include <filesystem>
#include <variant>

#include "app/commands.hpp"
#include "window/machine/geometry.hpp"

namespace war {

struct KeyPressed {
  Shortcut shortcut;
  std::optional<ImGuiKey> widget_key;  // if menus and fields have a use for it
  bool alt = false;
  bool held = false;
};
struct CharacterTyped {
  char32_t character = 0;
};
struct MouseMoved {
  std::optional<Point> to;  // empty when it leaves the window
};
struct ButtonChanged {
  bool down = false;
};
struct WheelTurned {
  float steps = 0;
};
struct FileDropped {
  std::filesystem::path path;
};
struct CloseAsked {};
/// It was resized or uncovered.
struct Exposed {};

using InputEvent = std::variant<KeyPressed, CharacterTyped, MouseMoved, ButtonChanged, WheelTurned,
                                FileDropped, CloseAsked, Exposed>;
using InputEvents = std::deque<InputEvent>;

}  // namespace war
