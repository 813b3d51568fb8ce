// The window itself and its OpenGL context, through GLFW and glad.
#pragma once

#include <array>
#include <future>
#include <memory>

#include "systems/desktop/system.hpp"

struct GLFWcursor;
struct GLFWwindow;

namespace war {

class DesktopWindow final : public Surface {
 public:
  /// A Glfw must outlive it. Throws Error without OpenGL 3.3. `scale` overrides the desktop's own.
  DesktopWindow(const Preferences& preferences, std::optional<float> scale);

  [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
  [[nodiscard]] Point size() const override;
  [[nodiscard]] float scale() const override;
  [[nodiscard]] bool hidden() const override { return minimised_; }
  [[nodiscard]] bool reduces_motion() const override;

  void set_title(const std::string& title) override;
  void set_cursor(Cursor cursor) override;
  [[nodiscard]] WindowShape agree_with(WindowShape wanted) override;
  void present() override;

  [[nodiscard]] std::string clipboard() const override;
  void set_clipboard(const std::string& text) override;

 private:
  void limit_size();
  void go_full_screen();
  void listen();
  void add_character(char32_t character);
  /// What GLFW's sizes must be multiplied by to keep their look. Some desktops do that themselves.
  [[nodiscard]] float size_scale() const;

  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
  std::optional<float> forced_scale_;
  std::unique_ptr<GLFWcursor, void (*)(GLFWcursor*)> cursor_;
  std::array<int, 2> windowed_place_{};
  KeyPressed last_press_;
  std::shared_future<bool> reduces_motion_ = std::async(std::launch::async, system_reduces_motion);
  bool minimised_ = false;
};

}  // namespace war
