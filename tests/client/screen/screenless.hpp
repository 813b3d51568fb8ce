// The whole window in this process, with no display. Its controls are found by id, and its time passes only
// when it is told to.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "../app/computer.hpp"
#include "window/main_window.hpp"

namespace war::test {

inline constexpr Point desk_size{1100, 900};
inline constexpr Point phone_size{390, 844};
inline constexpr Point small_phone{360, 640};

class NotedVoice;

class Screenless {
 public:
  /// With `Pointing::touch`, every press is a finger's. Nothing is drawn unless there are `graphics`.
  explicit Screenless(Point size = desk_size, Pointing pointing = Pointing::mouse, float density = 1,
                      Graphics* graphics = nullptr);
  Screenless(const Screenless&) = delete;
  Screenless& operator=(const Screenless&) = delete;
  ~Screenless();

  /// Starts the app on a new computer, has `prepare` set it up, and waits for all to be still.
  void start(const Game& game, const std::vector<const char*>& names = {},
             const std::function<void(App&)>& prepare = {});
  [[nodiscard]] App& app() { return *app_; }
  [[nodiscard]] const Computer& computer() const { return *computer_; }
  [[nodiscard]] const ControlTree& controls() const { return window_->controls(); }
  [[nodiscard]] NotedVoice& voice();
  [[nodiscard]] const std::string& title() const;
  /// Whether it would draw nothing more, if it were left alone.
  [[nodiscard]] bool is_still() const { return window_->next_frame() == never; }
  /// For the apps that are started from now on.
  void take_languages_from(LanguageSource& languages) { languages_ = &languages; }
  /// From now on a command takes longer than a frame may, as on an old computer.
  void slow_down();
  /// From now on, whatever the preferences say.
  void read_to_everyone();
  /// Throws unless it is in sight.
  [[nodiscard]] Box box_of(const ControlId& id) const;

  // Each takes a twentieth of a second, and returns the commands that the window then sent.
  std::vector<Command> tap_at(Point point);
  std::vector<Command> hit(Key key);
  std::vector<Command> send(const InputEvents& events);
  void wait(Seconds time);
  void resize(Point size);

  // These take their time, as someone does who looks first.
  void tap(const ControlId& id);
  void type(std::string_view keys);

 private:
  class Parts;

  std::unique_ptr<Computer> computer_;
  std::unique_ptr<App> app_;
  std::unique_ptr<Parts> parts_;
  Graphics* graphics_;
  std::unique_ptr<MainWindow> window_;
  Time now_ = morning;
  LanguageSource* languages_ = nullptr;
};

/// Whether one line of the text that was last drawn has these words.
[[nodiscard]] inline bool shows(const Screenless& window, std::string_view words) {
  return std::ranges::any_of(window.controls().texts(),
                             [&](const DrawnText& drawn) { return contains(drawn.text, words); });
}

}  // namespace war::test
