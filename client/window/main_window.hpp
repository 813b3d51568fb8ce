// Everything in the window. It draws the app's Screen when that has changed, sends back commands, and never
// waits.
#pragma once

#include "window/dialogs/dialog_host.hpp"
#include "window/input_router.hpp"
#include "window/lesson/lesson_pane.hpp"
#include "window/machine/machine.hpp"
#include "window/narrator.hpp"
#include "window/panels/log_panel.hpp"
#include "window/panels/notice_strip.hpp"
#include "window/table/table_pane.hpp"

namespace war {

class MainWindow {
 public:
  MainWindow(Controller& app, const Machine& machine, Jobs& jobs, DecodingPage first_page);

  /// When `step` is next due, unless input or a job's result comes first.
  [[nodiscard]] Time next_step() const;
  /// The part of that which is for drawing.
  [[nodiscard]] Time next_frame() const;
  /// Does whatever is due.
  void step(Time now);

  /// All of a frame but the drawing itself: takes input, and builds what is to be drawn.
  void build_frame(Time now);
  [[nodiscard]] const ControlTree& controls() const { return output_.tree; }

 private:
  void read_screen();
  void draw(const Widgets& widgets, const ScreenLayout& layout, Time now);
  void draw_game(const Widgets& widgets, const ScreenLayout& layout, Time now);
  void play_sounds(Time now);

  Controller& app_;
  Machine machine_;
  Screen screen_ = app_.screen();
  Fonts fonts_{machine_.fonts};
  ImGuiRuntime imgui_{machine_};
  CardTextures cards_;
  FrameOutput output_;
  MenuBar menu_bar_{app_};
  TablePane table_;
  LessonPane lesson_;
  LogPanel log_;
  NoticeStrip notices_;
  DialogHost dialogs_;
  InputRouter router_{app_, machine_.surface, menu_bar_, table_, output_.tree};
  Narrator narrator_{app_, machine_};
  std::optional<Sizing> themed_for_;
  Time drawn_at_;
  int changes_drawn_ = 0;
  int last_heard_volume_ = screen_.preferences.volume;
  std::string title_;
  bool redraw_ = true;
  bool is_screen_unused_ = false;  // This step has read it, and no frame has been built from it yet.
};

}  // namespace war
