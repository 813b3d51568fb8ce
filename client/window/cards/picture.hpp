// A built-in PNG, decoded by stb_image.
#pragma once

#include <stb_image.h>

#include <memory>

#include "assets/embedded.hpp"
#include "war/error.hpp"

namespace war {

class Picture {
 public:
  /// `channels` is 3 for RGB or 4 for RGBA.
  Picture(Png png, int channels) {
    const auto bytes = bytes_of(png);
    pixels_.reset(stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &width_, &height_,
                                        nullptr, channels));
    if (!pixels_) throw Error("a built-in picture cannot be decoded", Fault::system);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Row by row from the top.
  [[nodiscard]] unsigned char* pixels() const { return pixels_.get(); }

 private:
  int width_ = 0;
  int height_ = 0;
  std::unique_ptr<unsigned char, void (*)(void*)> pixels_{nullptr, stbi_image_free};
};

}  // namespace war
