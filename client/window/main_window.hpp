// The window and everything in it. It draws a frame only when something has changed, and otherwise sleeps.
#pragma once

#include "window/dialogs/dialog_host.hpp"
#include "window/input_router.hpp"
#include "window/panels/log_panel.hpp"
#include "window/panels/notice_strip.hpp"
#include "window/platform/desktop_window.hpp"
#include "window/table/table_view.hpp"

namespace war {

class MainWindow {
 public:
  /// A Glfw must outlive it. Throws Error without OpenGL 3.3.
  MainWindow(App& app, std::optional<float> scale);

  /// Waits until there is something to do, and does it.
  void step();
  /// All of a frame but the drawing itself: takes input, and builds what OpenGL is to draw.
  void build_frame(Time now);

 private:
  [[nodiscard]] Time next_frame() const;
  [[nodiscard]] std::vector<Command> draw_game(const Widgets& widgets, const ScreenLayout& screen, Time now);

  App& app_;
  // These two start work on other threads, so they come before the window, which is slow to open.
  Fonts fonts_;
  DecodingPage first_page_ = start_decoding(Png::backs);
  DesktopWindow window_;
  ImGuiRuntime imgui_;
  CardTextures cards_;
  Speaker speaker_;

  MenuBar menu_bar_;
  InputRouter router_;
  TableView table_;
  LogPanel log_;
  NoticeStrip notices_;
  DialogHost dialogs_;

  float themed_for_ = 0;
  Time drawn_at_;
  Chances drawn_chances_;
  bool loading_ = false;
};

}  // namespace war
