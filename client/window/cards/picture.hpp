// A built-in picture, as pixels.
#pragma once

#include <memory>

#include "assets/embedded.hpp"

namespace war {

class Picture {
 public:
  /// `channels` is 3 for RGB or 4 for RGBA. Throws Error.
  Picture(Png png, int channels);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Row by row from the top.
  [[nodiscard]] unsigned char* pixels() const { return pixels_.get(); }

 private:
  int width_ = 0;
  int height_ = 0;
  std::shared_ptr<unsigned char> pixels_;
};

}  // namespace war
