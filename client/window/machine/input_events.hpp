// What the system reports, kept in order until there is a frame to take it.
#pragma once

#include <imgui.h>
#include <filesystem>

#include <deque>

#include "view/commands.hpp"
#include "window/machine/geometry.hpp"

namespace war {

enum class Pointing {
  mouse,
  either,  // there is a touch screen, but a mouse or a key was used last
  touch,
};

/// When a press was made, if the system says. A busy program may come to read it much later.
using MadeAt = std::optional<Time>;

struct KeyPressed {
  Shortcut shortcut;
  std::optional<ImGuiKey> widget_key;  // if menus and fields have a use for it
  bool held = false;
  MadeAt made_at{};
};
struct CharacterTyped {
  char32_t character = 0;
};
struct MouseMoved {
  std::optional<Point> to;  // empty when it leaves the window
};
struct ButtonChanged {
  bool down = false;
  bool by_finger = false;
  MadeAt made_at{};
};
struct WheelTurned {
  float steps = 0;
};
struct Touched {
  enum class Stage { landed, moved, lifted, cancelled };

  int finger = 0;
  Stage stage{};
  Point at;
  MadeAt made_at{};
};
/// A finger that landed at `from` has pulled what is under it further down.
struct Pulled {
  Point from;
  float by = 0;
};
struct FilesDropped {
  std::vector<std::filesystem::path> paths;
};
/// By a screen reader.
struct ControlAsked {
  enum class Wish { focus, press, set };

  ControlId id;
  Wish wish{};
  int number = 0;  // A slider's new value.
};

struct CloseAsked {};
/// It was resized or uncovered.
struct Exposed {};

using InputEvent = std::variant<KeyPressed, CharacterTyped, MouseMoved, ButtonChanged, WheelTurned, Touched,
                                Pulled, FilesDropped, ControlAsked, CloseAsked, Exposed>;
using InputEvents = std::deque<InputEvent>;

}  // namespace war
