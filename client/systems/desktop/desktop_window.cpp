#include "systems/desktop/desktop_window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <cmath>

#include "systems/desktop/glfw.hpp"
#include "systems/desktop/keyboard.hpp"
#include "systems/desktop/placement.hpp"
#include "systems/desktop/system.hpp"

namespace war {
namespace {

int scaled(int length, float scale) { return static_cast<int>(std::lround(as_float(length) * scale)); }

struct WindowSize {
  int width;
  int height;
};

WindowSize wanted_size(const Preferences& preferences) {
  return {std::max(preferences.window_width, smallest_window_width),
          std::max(preferences.window_height, smallest_window_height)};
}

/// A size remembered from a larger screen, or scaled up, must still fit on this one, with its title bar.
WindowSize fitted(WindowSize size, float scale) {
  int room_across = std::numeric_limits<int>::max();
  int room_down = room_across;
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
    // The frame cannot be measured before it is shown, and Wayland does not tell of panels.
    room_across -= scaled(8, scale);
    room_down -= scaled(is_wayland() ? 80 : 40, scale);
  }
  return {std::clamp(scaled(size.width, scale), 1, std::max(room_across, smallest_window_width)),
          std::clamp(scaled(size.height, scale), 1, std::max(room_down, smallest_window_height))};
}

/// Under Wayland the first frame has this size, whatever is asked later, and the window is placed by it.
GLFWwindow* create_window(WindowSize size, bool follows_monitor) {
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, follows_monitor ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "war");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "war");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "war");  // the name of the desktop entry, which has the icon
#endif
  GLFWwindow* const window = glfwCreateWindow(size.width, size.height, verbatim("War"), nullptr, nullptr);
  if (window == nullptr) fail_to_open(tr("the display has no OpenGL 3.3"));
  return window;
}

Box box_at(int left, int top, int width, int height) {
  return {{as_float(left), as_float(top)}, {as_float(left + width), as_float(top + height)}};
}

DesktopWindow& owner_of(GLFWwindow* window) {
  return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(window));
}

float pixels_per_unit(GLFWwindow* window) {
  int units = 0;
  int pixels = 0;
  glfwGetWindowSize(window, &units, nullptr);
  glfwGetFramebufferSize(window, &pixels, nullptr);
  return units > 0 && pixels > 0 ? as_float(pixels) / as_float(units) : 1;
}

}  // namespace

DesktopWindow::DesktopWindow(const Preferences& preferences, std::optional<float> scale)
    : window_(create_window(fitted(wanted_size(preferences), scale.value_or(1)), !scale), glfwDestroyWindow),
      forced_scale_(scale),
      cursor_(nullptr, glfwDestroyCursor) {
  glfwMakeContextCurrent(handle());
  if (gladLoadGL(glfwGetProcAddress) == 0) fail_to_open(tr("the display has no OpenGL 3.3"));
  // Under Wayland, waiting for the display's turn lasts for as long as the window is out of sight.
  glfwSwapInterval(is_wayland() ? 0 : 1);
  // Only a window can tell the scale of its screen.
  limit_size();
  const WindowSize size = fitted(wanted_size(preferences), size_scale());
  glfwSetWindowSize(handle(), size.width, size.height);
  dress_window(handle());
  listen();
  glfwShowWindow(handle());
}

void DesktopWindow::limit_size() {
  const WindowSize least = fitted({smallest_window_width, smallest_window_height}, size_scale());
  glfwSetWindowSizeLimits(handle(), least.width, least.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
}

void DesktopWindow::listen() {
  glfwSetInputMode(handle(), GLFW_LOCK_KEY_MODS, GLFW_TRUE);
  glfwSetWindowUserPointer(handle(), this);
  glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    if (action == GLFW_RELEASE) return;
    KeyPressed press = translate_key(key, scancode, modifiers);
    press.held = action == GLFW_REPEAT;
    owner_of(window).last_press_ = press;
    owner_of(window).add(press);
  });
  glfwSetCharCallback(
      handle(), [](GLFWwindow* window, unsigned character) { owner_of(window).add_character(character); });
  glfwSetCursorPosCallback(handle(), [](GLFWwindow* window, double x, double y) {
    owner_of(window).add(MouseMoved{Point{as_float(x), as_float(y)} * pixels_per_unit(window)});
  });
  glfwSetCursorEnterCallback(handle(), [](GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE && glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE)
      owner_of(window).add(MouseMoved{});
  });
  glfwSetMouseButtonCallback(handle(), [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) owner_of(window).add(ButtonChanged{action == GLFW_PRESS});
  });
  glfwSetScrollCallback(handle(), [](GLFWwindow* window, double /*across*/, double down) {
    owner_of(window).add(WheelTurned{as_float(down)});
  });
  glfwSetDropCallback(handle(), [](GLFWwindow* window, int count, const char** paths) {
    FilesDropped drop;
    for (const char* const path : std::span{paths, static_cast<std::size_t>(count)})
      drop.paths.push_back(os::path_of(path));
    owner_of(window).add(std::move(drop));
  });
  glfwSetWindowCloseCallback(handle(), [](GLFWwindow* window) { owner_of(window).add(CloseAsked{}); });
  glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* window) { owner_of(window).add(Exposed{}); });
  glfwSetFramebufferSizeCallback(
      handle(), [](GLFWwindow* window, int /*width*/, int /*height*/) { owner_of(window).add(Exposed{}); });
  glfwSetWindowContentScaleCallback(handle(), [](GLFWwindow* window, float /*across*/, float /*down*/) {
    owner_of(window).limit_size();
    owner_of(window).add(Exposed{});
  });
  glfwSetWindowIconifyCallback(handle(), [](GLFWwindow* window, int minimised) {
    owner_of(window).minimised_ = minimised == GLFW_TRUE;
    owner_of(window).add(Exposed{});
  });
}

/// GLFW names a key by what it types without Shift, so only the character shows a "+" that needs it.
void DesktopWindow::add_character(char32_t character) {
  if (character == '+' && last_press_.shortcut.key != key_of('+')) {
    if (!events().empty() && std::holds_alternative<KeyPressed>(events().back())) events().pop_back();
    last_press_.shortcut.key = key_of('+');
    add(last_press_);
  }
  add(CharacterTyped{character});
}

bool DesktopWindow::reduces_motion() const {
  return reduces_motion_.wait_for(std::chrono::seconds{0}) == std::future_status::ready &&
         reduces_motion_.get();
}

Point DesktopWindow::size() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(handle(), &width, &height);
  return {as_float(std::max(width, 1)), as_float(std::max(height, 1))};
}

float DesktopWindow::scale() const {
  float desktop = 1;
  glfwGetWindowContentScale(handle(), &desktop, nullptr);
  return forced_scale_.value_or(std::clamp(desktop, 0.5F, 4.0F));
}

float DesktopWindow::size_scale() const { return scale() / pixels_per_unit(handle()); }

void DesktopWindow::set_title(const std::string& title) { glfwSetWindowTitle(handle(), title.c_str()); }

void DesktopWindow::set_cursor(Cursor cursor) {
  cursor_.reset(cursor == Cursor::arrow ? nullptr
                                        : glfwCreateStandardCursor(
                                              cursor == Cursor::hand ? GLFW_HAND_CURSOR : GLFW_IBEAM_CURSOR));
  glfwSetCursor(handle(), cursor_.get());
}

void DesktopWindow::go_full_screen() {
  int count = 0;
  GLFWmonitor** const first = glfwGetMonitors(&count);
  const std::span monitors{first, static_cast<std::size_t>(count)};
  std::vector<Box> boxes;
  for (GLFWmonitor* const monitor : monitors) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
    if (mode == nullptr) return;
    boxes.push_back(box_at(left, top, mode->width, mode->height));
  }
  if (boxes.empty()) return;
  auto& [left, top] = windowed_place_;
  int width = 0;
  int height = 0;
  glfwGetWindowPos(handle(), &left, &top);
  glfwGetWindowSize(handle(), &width, &height);
  const std::size_t chosen = monitor_under(box_at(left, top, width, height), boxes);
  const GLFWvidmode& mode = *glfwGetVideoMode(monitors[chosen]);
  glfwSetWindowMonitor(handle(), monitors[chosen], 0, 0, mode.width, mode.height, mode.refreshRate);
}

WindowShape DesktopWindow::agree_with(WindowShape wanted) {
  const auto [left, top] = windowed_place_;
  const bool full_screen = glfwGetWindowMonitor(handle()) != nullptr;
  if (wanted.full_screen && !full_screen) {
    go_full_screen();
  } else if (!wanted.full_screen && full_screen) {
    glfwSetWindowMonitor(handle(), nullptr, left, top, scaled(wanted.width, size_scale()),
                         scaled(wanted.height, size_scale()), GLFW_DONT_CARE);
  } else if (!full_screen) {
    const Point plain = size() * (1 / scale());
    return {static_cast<int>(std::lround(plain.x)), static_cast<int>(std::lround(plain.y))};
  }
  return wanted;
}

void DesktopWindow::present() { glfwSwapBuffers(handle()); }

std::string DesktopWindow::clipboard() const {
  const char* const text = glfwGetClipboardString(handle());
  return text != nullptr ? text : "";
}

void DesktopWindow::set_clipboard(const std::string& text) { glfwSetClipboardString(handle(), text.c_str()); }

}  // namespace war
