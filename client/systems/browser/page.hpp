// The whole game in a page. The script owns one, tells it what happens, and calls `step` and `work` when they
// are due.
#pragma once

#include "app/app.hpp"
#include "app/core/frame_jobs.hpp"
#include "systems/browser/canvas.hpp"
#include "systems/browser/keys.hpp"
#include "systems/browser/page_fonts.hpp"
#include "systems/browser/page_network.hpp"
#include "systems/browser/page_parts.hpp"
#include "systems/browser/page_senses.hpp"
#include "systems/browser/page_store.hpp"
#include "window/main_window.hpp"

namespace war {

class Page {
 public:
  explicit Page(const Js& browser);

  /// Once the store has been filled. `address` is the page's own, without its `query`, or empty if it is a
  /// file's.
  void start(const std::string& address, const std::string& query, bool is_framed);
  void step();
  /// In milliseconds; infinite if nothing is due.
  [[nodiscard]] double time_to_step() const;
  /// Runs jobs for a few milliseconds.
  void work();
  [[nodiscard]] bool has_work() const { return jobs_.busy(); }
  /// For when the page may be about to go. Returns whether play would be lost if it did.
  bool keep_everything();
  void tell(const std::string& news);
  /// Unlike news, it stays until it is dismissed.
  void warn(const std::string& problem);

  /// Returns whether the game has a use for the key, so that the browser should make none.
  bool press(const PageKey& key);
  void move_mouse(float x, float y);
  void leave() { canvas_.add(MouseMoved{}); }
  /// An `age` is the milliseconds since it happened.
  void set_button(bool down, double age);
  void turn_wheel(float steps) { canvas_.add(WheelTurned{steps}); }
  void touch(int finger, Touched::Stage stage, float x, float y, double age);
  /// Returns whether it was taken for a class list, and so is not for the field.
  bool paste(const std::string& text);
  /// Each of the files that were picked or dropped together, and then `open`.
  void receive(const std::string& name, std::string bytes) { files_.receive(name, std::move(bytes)); }
  void open();
  // For a screen reader. Each takes a control's id.
  void focus(const std::string& id) { canvas_.add(ControlAsked{ControlId{id}, ControlAsked::Wish::focus}); }
  void use(const std::string& id) { canvas_.add(ControlAsked{ControlId{id}, ControlAsked::Wish::press}); }
  void slide(const std::string& id, int to) {
    canvas_.add(ControlAsked{ControlId{id}, ControlAsked::Wish::set, to});
  }
  /// Whether this is the teacher's device, in a class that is open.
  [[nodiscard]] bool is_teaching() const { return app_->teaching().current() != nullptr; }

  /// The middle of the control that has this id, as x and y, or null if it cannot be reached.
  [[nodiscard]] Js place_of(const std::string& id) const;
  /// How many dialogs the browser's Back is to close before it leaves the site.
  [[nodiscard]] int dialogs_open() const;
  void go_back() { canvas_.add(KeyPressed{{Key::escape}, ImGuiKey_Escape}); }
  void redraw() { canvas_.add(Exposed{}); }
  /// Everything on the graphics card goes with its context, and is made again with the next.
  void set_context(bool there);

  [[nodiscard]] PageStore& store() { return store_; }

 private:
  [[nodiscard]] Notices& notices() { return app_->context().notices; }

  Registry registry_ = built_in_variants();
  FrameJobs jobs_;
  PageStore store_;
  PageFiles files_;
  Canvas canvas_;
  PageFonts fonts_;
  PageSpeaker speaker_;
  PageField field_;
  PageNetwork network_;
  PageLanguages languages_;
  PageVoice voice_;
  PageAccessibility accessibility_;
  PageWakeLock wake_lock_;
  std::unique_ptr<Graphics> graphics_ = opengl_graphics();
  std::unique_ptr<App> app_;
  std::unique_ptr<MainWindow> window_;
  bool needs_step_ = false;
  bool store_failing_ = false;
};

}  // namespace war
