// Text that no font of ours has, drawn by the system's letterer. Each piece becomes one glyph, under a
// private-use code. A piece is a whole word where letters join, so that the system can shape it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace war {

class TextImageCache {
 public:
  struct Piece {
    std::size_t face = 0;
    std::string text;

    bool operator<(const Piece& other) const {
      return std::tie(face, text) < std::tie(other.face, other.text);
    }
  };
  struct Glyph {
    char32_t code = 0;
    bool shown = true;  // since the last `tidy`
  };

  /// `text` with a code for each piece, in the order to draw them. Its own result it leaves as it is.
  [[nodiscard]] std::string replace(std::string_view text, std::size_t face,
                                    const std::function<bool(char32_t)>& has_font);
  [[nodiscard]] bool is_code(char32_t character) const;

  [[nodiscard]] const std::map<Piece, Glyph>& glyphs() const { return glyphs_; }
  /// Call it between frames. Returns whether the glyphs have changed since the last call.
  bool tidy();
  [[nodiscard]] bool changed() const { return changed_; }

 private:
  [[nodiscard]] char32_t code_for(const Piece& piece);

  std::map<Piece, Glyph> glyphs_;
  bool changed_ = false;
};

}  // namespace war
