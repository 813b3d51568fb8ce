// The faces that text is drawn in. They hold only the characters met so far, at just the sizes needed,
// and are made again between frames when either changes.
#pragma once

#include <imgui.h>

#include <cmath>
#include <list>
#include <set>

#include "war/text/language.hpp"
#include "window/look/sizing.hpp"
#include "window/look/text_image_cache.hpp"
#include "window/look/theme.hpp"
#include "window/look/typefaces.hpp"

namespace war {

class Fonts {
 public:
  explicit Fonts(FontSource& source);

  /// Call it before each frame. Returns whether the faces have been made again.
  bool prepare(const Sizing& sizing, const Language& language = {});
  /// Whether the last frame had characters that the faces lacked.
  [[nodiscard]] bool stale() const { return stale_ || pieces_.changed(); }

  [[nodiscard]] ImFont* font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
  [[nodiscard]] float size(Face face) const { return sizes_.at(static_cast<std::size_t>(face)); }

  /// How far text that is too wide may be shrunk, as a share of its size.
  [[nodiscard]] float least_share(Face face) const {
    return std::clamp(least_size_ / size(face), 0.7F, 1.0F);
  }

  /// Only the slab typeface is kerned, since it is the one that is drawn large.
  [[nodiscard]] static bool is_kerned(Face face) {
    return face_styles.at(static_cast<std::size_t>(face)).typeface == Typeface::slab;
  }
  /// In pixels, for such a face.
  [[nodiscard]] float kerning(Face face, char32_t first, char32_t second) {
    return std::round(size(face) * typefaces_.kerning(first, second));
  }

  /// Any text made fit to draw, with its characters noted for the next frame.
  [[nodiscard]] std::string show(std::string_view text, Face face = Face::body);

 private:
  static constexpr std::size_t face_count = face_styles.size();

  [[nodiscard]] std::set<char32_t>& characters_of(Face face);
  [[nodiscard]] FontFile* font_for(char32_t character, Typeface typeface);
  [[nodiscard]] ImFont* add_face(float size, Typeface typeface, const std::set<char32_t>& characters);

  void add_pieces(TextRasteriser& rasteriser);

  FontSource& source_;
  Typefaces typefaces_;
  TextImageCache pieces_;
  std::set<char32_t> characters_;
  std::set<char32_t> headline_characters_{' '};
  std::set<char32_t> huge_characters_;
  std::set<char32_t> no_characters_{' '};
  bool has_dialog_faces_ = false;
  std::string_view language_;               // The tag of the language that those are for.
  std::list<std::vector<ImWchar>> ranges_;  // ImGui keeps pointers into these
  std::array<ImFont*, face_count> fonts_{};
  std::array<float, face_count> sizes_{};
  float least_size_ = 0;
  bool stale_ = true;
};

}  // namespace war
