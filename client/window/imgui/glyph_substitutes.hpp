// ImGui's fields hold 16-bit characters, and turn anything else into U+FFFD: an emoji, or a byte of a file's
// name that is not UTF-8. While it is in a field, each such piece of text is replaced by a stand-in.
#pragma once

#include <string>
#include <vector>

namespace war {

class GlyphSubstitutes {
 public:
  [[nodiscard]] std::string hide(std::string_view text);
  [[nodiscard]] std::string restore(std::string_view hidden) const;
  /// Only while no field is being typed in.
  void clear() { originals_.clear(); }

 private:
  std::vector<std::string> originals_;
};

}  // namespace war
