// The window itself and its OpenGL context, through GLFW and glad.
#pragma once

#include <memory>

#include "app/keeping/preferences.hpp"
#include "window/platform/input_events.hpp"

struct GLFWwindow;

namespace war {

/// GLFW, for as long as this lives. Throws Error if there is no display.
class Glfw {
 public:
  Glfw();
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw();
};

/// Ends `wait_for_events`. Any thread may call it.
void wake_window();
/// Takes what the desktop has to report, waiting for it no later than `until`.
void wait_for_events(Time until);

class DesktopWindow {
 public:
  /// Throws Error without OpenGL 3.3. `scale` overrides the desktop's own.
  DesktopWindow(const Preferences& preferences, std::optional<float> scale);
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;
  ~DesktopWindow() = default;

  [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
  [[nodiscard]] InputEvents& events() { return events_; }
  [[nodiscard]] bool has_events() const { return !events_.empty(); }
  /// In the framebuffer's pixels.
  [[nodiscard]] Point size() const;
  /// Those pixels for each pixel of an ordinary screen: 2 on a typical HiDPI one.
  [[nodiscard]] float scale() const;
  [[nodiscard]] bool minimised() const { return minimised_; }

  void set_title(const std::string& title);
  /// Goes to or from full screen as they say, and notes the window's size in them.
  void agree_with(Preferences& preferences);
  /// Draws what ImGui has built, and shows it.
  void present() const;

 private:
  void listen();
  void add(InputEvent event);
  /// What GLFW's sizes must be multiplied by to keep their look. Some desktops do that themselves.
  [[nodiscard]] float size_scale() const;

  InputEvents events_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
  std::optional<float> forced_scale_;
  std::string title_;
  std::array<int, 2> windowed_place_{};
  bool minimised_ = false;
};

}  // namespace war
