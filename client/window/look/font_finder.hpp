// Finds the system's font files through fontconfig, for any script that it has one for.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>

namespace war {

enum class Weight { regular, bold };

struct FontFile {
  std::string bytes;
  int index = 0;  // within a collection
};

class FontFinder {
 public:
  FontFinder();
  FontFinder(const FontFinder&) = delete;
  FontFinder& operator=(const FontFinder&) = delete;
  ~FontFinder();

  /// The best font that can draw this character, or null. It lives as long as the finder.
  [[nodiscard]] FontFile* font_for(char32_t character, Weight weight);

 private:
  struct Fontconfig;

  std::unique_ptr<Fontconfig> fontconfig_;
  std::map<std::pair<std::string, int>, std::unique_ptr<FontFile>> files_;  // null for one that is unusable
};

}  // namespace war
