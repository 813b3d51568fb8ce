// Everything in the window. It draws a frame only when something has changed, and never waits.
#pragma once

#include "window/dialogs/dialog_host.hpp"
#include "window/input_router.hpp"
#include "window/lesson/lesson_pane.hpp"
#include "window/machine/machine.hpp"
#include "window/panels/log_panel.hpp"
#include "window/panels/notice_strip.hpp"
#include "window/table/table_pane.hpp"

namespace war {

class MainWindow {
 public:
  MainWindow(App& app, const Machine& machine, DecodingPage first_page);

  /// When `step` is next due, unless input or a job's result comes first.
  [[nodiscard]] Time next_step() const;
  /// Does whatever is due.
  void step(Time now);
  /// All of a frame but the drawing itself: takes input, and builds what OpenGL is to draw.
  void build_frame(Time now);

 private:
  [[nodiscard]] Time next_frame() const;
  void tell_screen_reader(Time now);
  [[nodiscard]] std::vector<Command> draw_game(const Widgets& widgets, const ScreenLayout& screen, Time now);

  App& app_;
  Surface& surface_;
  Speaker& speaker_;
  Fonts fonts_;
  ImGuiRuntime imgui_;
  CardTextures cards_;

  MenuBar menu_bar_;
  TablePane table_;
  LessonPane lesson_;
  LogPanel log_;
  NoticeStrip notices_;
  DialogHost dialogs_;
  InputRouter router_;

  std::optional<Sizing> themed_for_;
  Time drawn_at_;
  Chances drawn_chances_;
  std::string title_;
  std::string spoken_;
  bool redraw_ = true;
};

}  // namespace war
