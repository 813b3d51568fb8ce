// What turns frames into pixels. A window that is only tested needs none of it to do anything.
#pragma once

#include <memory>

#include "match/interface.hpp"
#include "window/cards/atlas.hpp"

namespace war {

enum class TextureName : unsigned {};

class Graphics : public Interface {
 public:
  // These come straight after ImGui's context is made, and straight before it goes.
  virtual void attach() = 0;
  virtual void detach() = 0;

  virtual void upload_fonts() = 0;
  virtual void begin_frame() = 0;
  /// Draws the frame that was last ended.
  virtual void render() = 0;

  [[nodiscard]] virtual TextureName upload(std::span<const MipLevel> levels) = 0;
  virtual void release(TextureName texture) = 0;
  /// It is drawn from no smaller a level than this.
  virtual void limit_level(TextureName texture, float level) = 0;
};

/// A Surface's context must be current whenever it is used.
[[nodiscard]] std::unique_ptr<Graphics> opengl_graphics();

}  // namespace war
