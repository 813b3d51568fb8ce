#include "systems/desktop/desktop_window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <cmath>

#include "systems/desktop/keyboard.hpp"
#include "war/error.hpp"
#include "war/os/process.hpp"
#include "window/cards/picture.hpp"

namespace war {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  throw Error(fmt::format("{}{}; \"war-cli play\" plays in a terminal", cause,
                          detail != nullptr ? fmt::format(" ({})", detail) : ""),
              Fault::system);
}

GLFWwindow* create_window() {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "war");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "war");
  GLFWwindow* const window =
      glfwCreateWindow(smallest_window_width, smallest_window_height, "War", nullptr, nullptr);
  if (window == nullptr) fail_to_open("the display has no OpenGL 3.3");
  return window;
}

int scaled(int length, float scale) { return static_cast<int>(std::lround(as_float(length) * scale)); }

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

Glfw::Glfw() {
  // GLFW 3.4 tries Wayland first, which prints a complaint of its own.
  const os::SilencedStderr quiet;
  if (glfwInit() == GLFW_FALSE) fail_to_open("there is no display to open a window on");
}

Glfw::~Glfw() { glfwTerminate(); }

void wake_window() { glfwPostEmptyEvent(); }

void wait_for_events(Time until) {
  if (until == never) return glfwWaitEvents();
  const Seconds left = until - Time{std::chrono::steady_clock::now()};
  if (left.count() > 0) return glfwWaitEventsTimeout(left.count());
  glfwPollEvents();
}

DesktopWindow::DesktopWindow(const Preferences& preferences, std::optional<float> scale)
    : window_(create_window(), glfwDestroyWindow), forced_scale_(scale), cursor_(nullptr, glfwDestroyCursor) {
  glfwMakeContextCurrent(handle());
  if (gladLoadGL(glfwGetProcAddress) == 0) fail_to_open("the display has no OpenGL 3.3");
  glfwSwapInterval(1);

  // A size remembered from a larger screen, or scaled up, must still fit on this one.
  int room_across = std::numeric_limits<int>::max();
  int room_down = room_across;
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
  const auto fitted = [&](int length, int room) {
    return std::clamp(scaled(length, size_scale()), 1, std::max(room, smallest_window_height));
  };
  glfwSetWindowSizeLimits(handle(), fitted(smallest_window_width, room_across),
                          fitted(smallest_window_height, room_down), GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(handle(), fitted(std::max(preferences.window_width, smallest_window_width), room_across),
                    fitted(std::max(preferences.window_height, smallest_window_height), room_down));

  const Picture icon{Png::icon, 4};
  const GLFWimage image{icon.width(), icon.height(), icon.pixels()};
  glfwSetWindowIcon(handle(), 1, &image);
  listen();
  glfwShowWindow(handle());
}

void DesktopWindow::listen() {
  glfwSetWindowUserPointer(handle(), this);
  glfwSetKeyCallback(handle(), [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    if (action == GLFW_RELEASE) return;
    KeyPressed press = translate_key(key, scancode, modifiers);
    press.held = action == GLFW_REPEAT;
    owner_of(window).add(press);
  });
  glfwSetCharCallback(handle(), [](GLFWwindow* window, unsigned character) {
    owner_of(window).add(CharacterTyped{character});
  });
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
    if (count > 0) owner_of(window).add(FileDropped{paths[0]});
  });
  glfwSetWindowCloseCallback(handle(), [](GLFWwindow* window) { owner_of(window).add(CloseAsked{}); });
  glfwSetWindowRefreshCallback(handle(), [](GLFWwindow* window) { owner_of(window).add(Exposed{}); });
  glfwSetFramebufferSizeCallback(
      handle(), [](GLFWwindow* window, int /*width*/, int /*height*/) { owner_of(window).add(Exposed{}); });
  glfwSetWindowIconifyCallback(handle(), [](GLFWwindow* window, int minimised) {
    owner_of(window).minimised_ = minimised == GLFW_TRUE;
    owner_of(window).add(Exposed{});
  });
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

void DesktopWindow::agree_with(Preferences& preferences) {
  auto& [left, top] = windowed_place_;
  const bool full_screen = glfwGetWindowMonitor(handle()) != nullptr;
  GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
  if (preferences.full_screen && !full_screen && monitor != nullptr) {
    const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
    glfwGetWindowPos(handle(), &left, &top);
    if (mode != nullptr)
      glfwSetWindowMonitor(handle(), monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
  } else if (!preferences.full_screen && full_screen) {
    glfwSetWindowMonitor(handle(), nullptr, left, top, scaled(preferences.window_width, size_scale()),
                         scaled(preferences.window_height, size_scale()), GLFW_DONT_CARE);
  } else if (!full_screen) {
    const Point plain = size() * (1 / scale());
    preferences.window_width = static_cast<int>(std::lround(plain.x));
    preferences.window_height = static_cast<int>(std::lround(plain.y));
  }
}

void DesktopWindow::present() { glfwSwapBuffers(handle()); }

std::string DesktopWindow::clipboard() const {
  const char* const text = glfwGetClipboardString(handle());
  return text != nullptr ? text : "";
}

void DesktopWindow::set_clipboard(const std::string& text) { glfwSetClipboardString(handle(), text.c_str()); }

}  // namespace war
