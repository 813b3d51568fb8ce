// Takes pictures of a window that nobody sees.
#pragma once

#include "../client/screen/ways.hpp"
#include "systems/desktop/desktop_window.hpp"
#include "systems/desktop/glfw.hpp"

namespace war::test {

/// It draws with the real OpenGL code, but only the frames that are saved.
class Camera final : public Graphics {
 public:
  void attach() override { graphics_->attach(); }
  void detach() override { graphics_->detach(); }
  void upload_fonts() override { graphics_->upload_fonts(); }
  void begin_frame() override { graphics_->begin_frame(); }
  void render() override {}
  [[nodiscard]] TextureName upload(std::span<const MipLevel> levels) override {
    return graphics_->upload(levels);
  }
  void release(TextureName texture) override { graphics_->release(texture); }
  void limit_level(TextureName texture, float level) override { graphics_->limit_level(texture, level); }

  /// The last frame, as `name`.ppm in the folder that WAR_PICTURES names.
  void save(const std::string& name);
  /// Saves `name`/000 and onwards: one in `every` of the next `frames`, which are a twentieth of a second
  /// apart.
  void film(Screenless& window, const std::string& name, int frames, int every);

 private:
  [[nodiscard]] static Preferences largest_window();

  Glfw glfw_;
  DesktopWindow context_{largest_window(), 1.0F};
  std::unique_ptr<Graphics> graphics_ = opengl_graphics();
};

/// Whether the name has the words of WAR_PICTURES_OF, if that is set.
[[nodiscard]] bool is_wanted(std::string_view name);
/// The first deal that has a round, from the `earliest` on, which ends as `is_the_one` says. It stops before
/// that round.
[[nodiscard]] Way way_to_round(const char* name, std::string_view variant, int seats, int earliest,
                               const std::function<bool(const Snapshot&)>& is_the_one);
/// Whether it is a close war of one tie, in a close game, in which seat 1 captures an ace.
[[nodiscard]] bool captures_an_ace(const Snapshot& table);
/// In a game with hands, plays `cards` cards as the sly computer would, and waits for the next turn.
void play_cards(App& app, int cards);

}  // namespace war::test
