// What the game is drawn on, and where its input comes from: a desktop's window, or a page's canvas.
#pragma once

#include "view/window_services.hpp"
#include "window/machine/input_events.hpp"

namespace war {

enum class Cursor { arrow, hand, text };

/// Its OpenGL context is current for as long as it lives.
class Surface : public Clipboard {
 public:
  [[nodiscard]] InputEvents& events() { return events_; }
  /// In the framebuffer's pixels.
  [[nodiscard]] virtual Point size() const = 0;
  /// Those pixels for each pixel of an ordinary screen: 2 on a typical HiDPI one.
  [[nodiscard]] virtual float scale() const = 0;
  [[nodiscard]] virtual Pointing pointing() const { return Pointing::mouse; }
  /// Whether the system asks for less animation.
  [[nodiscard]] virtual bool reduces_motion() const { return false; }
  /// Whether nobody can see it, so that nothing need be drawn.
  [[nodiscard]] virtual bool hidden() const = 0;

  virtual void set_title(const std::string& title) = 0;
  /// For a screen reader, where there is a way to reach one.
  virtual void announce(const std::string& /*words*/) {}
  virtual void set_cursor(Cursor cursor) = 0;
  /// Goes to or from full screen as is `wanted`, and returns what should be remembered.
  [[nodiscard]] virtual WindowShape agree_with(WindowShape wanted) = 0;
  /// Shows what has been drawn.
  virtual void present() = 0;

 protected:
  template <class Happening>
  void add(Happening happening) {
    // Of a run of moves, only the last matters.
    if (std::is_same_v<Happening, MouseMoved> && !events_.empty() &&
        std::holds_alternative<MouseMoved>(events_.back()))
      events_.pop_back();
    events_.emplace_back(std::move(happening));
  }

 private:
  InputEvents events_;
};

}  // namespace war
