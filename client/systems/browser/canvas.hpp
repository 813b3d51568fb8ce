// The page's canvas, and its WebGL context.
#pragma once

#include "systems/browser/glue.hpp"
#include "window/machine/surface.hpp"

namespace war {

class Canvas final : public Surface {
 public:
  /// Throws Error without WebGL 2.
  explicit Canvas(Js screen);

  using Surface::add;

  [[nodiscard]] Point size() const override;
  [[nodiscard]] float scale() const override { return screen_.call<float>("density"); }
  [[nodiscard]] Pointing pointing() const override;
  [[nodiscard]] bool reduces_motion() const override { return screen_.call<bool>("reducesMotion"); }
  [[nodiscard]] bool hidden() const override { return screen_.call<bool>("hidden"); }

  void set_title(const std::string& title) override { screen_.call<void>("setTitle", title); }
  void announce(const std::string& words) override { screen_.call<void>("announce", words); }
  void set_cursor(Cursor cursor) override;
  [[nodiscard]] WindowShape agree_with(WindowShape wanted) override;
  void present() override {}

  /// Pasting is left to the browser's own field.
  [[nodiscard]] std::string clipboard() const override { return ""; }
  void set_clipboard(const std::string& text) override { screen_.call<void>("copy", text); }
  [[nodiscard]] bool has_copied() const override { return screen_.call<bool>("hasCopied"); }
  [[nodiscard]] bool has_full_screen() const { return screen_.call<bool>("hasFullScreen"); }

  void note_use_of(Pointing used) { last_used_ = used; }

 private:
  Js screen_;
  std::optional<Pointing> last_used_;
  std::optional<bool> full_screen_;
};

}  // namespace war
