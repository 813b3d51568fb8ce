// Where the letters come from.
#pragma once

#include <string>

namespace war {

enum class Weight { regular, bold };

struct FontFile {
  std::string bytes;
  int index = 0;  // within a collection
};

class FontSource {
 public:
  FontSource() = default;
  FontSource(const FontSource&) = delete;
  FontSource& operator=(const FontSource&) = delete;
  virtual ~FontSource() = default;

  /// The best font that can draw this character, or null. It lives as long as the source.
  [[nodiscard]] virtual FontFile* font_for(char32_t character, Weight weight) = 0;
};

}  // namespace war
