// The page's pictures are drawn by the browser, from the SVG that the PNG files were made of. That is a
// hundredth as much to fetch.
#include <emscripten/val.h>

#include <cstring>
#include <vector>

#include "window/cards/picture.hpp"

namespace war {

Picture::Picture(Png png, int channels) {
  constexpr std::size_t rgba_size = 4;
  const emscripten::val drawn = emscripten::val::module_property("drawPicture")(static_cast<int>(png));
  width_ = drawn["width"].as<int>();
  height_ = drawn["height"].as<int>();
  const std::size_t count = static_cast<std::size_t>(width_) * height_;
  const auto bytes = std::make_shared<std::vector<unsigned char>>(count * rgba_size);
  pixels_ = {bytes, bytes->data()};
  emscripten::val{emscripten::typed_memory_view(bytes->size(), bytes->data())}.call<void>("set",
                                                                                          drawn["data"]);
  for (std::size_t pixel = 0; pixel < count; ++pixel)
    std::memmove(pixels() + pixel * channels, pixels() + pixel * rgba_size, rgba_size);
}

}  // namespace war
