// A desktop's pictures are PNG files, which stb_image decodes.
#include <stb_image.h>

#include "war/error.hpp"
#include "window/cards/picture.hpp"

namespace war {

Picture::Picture(Png png, int channels) {
  const auto bytes = bytes_of(png);
  pixels_ = {stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &width_, &height_, nullptr,
                                   channels),
             stbi_image_free};
  if (!pixels_) throw Error(tr("a built-in picture cannot be decoded"), Fault::system);
}

}  // namespace war
