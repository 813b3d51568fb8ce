// The faces that text is drawn in. They hold only the characters met so far, at just the sizes needed,
// and are made again between frames when either changes.
#pragma once

#include <imgui.h>

#include <list>
#include <set>

#include "war/text/language.hpp"
#include "window/look/sizing.hpp"
#include "window/look/text_image_cache.hpp"
#include "window/machine/font_source.hpp"

namespace war {

enum class Face {
  body,
  bold,
  heading,  // menus and dialogs
  caption,
  label,
  display,  // the table
  numeral,  // a lesson's cards: it has only what numbers and the court cards need
};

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

  /// Any text made fit to draw, with its characters noted for the next frame.
  [[nodiscard]] std::string show(std::string_view text, Face face = Face::body);

 private:
  static constexpr std::size_t face_count = 7;

  [[nodiscard]] ImFont* add_face(float size, Weight weight, const std::set<char32_t>& characters);

  void add_pieces(TextRasteriser& rasteriser);

  FontSource& source_;
  TextImageCache pieces_;
  std::set<char32_t> characters_;
  std::u32string numerals_;
  std::list<std::vector<ImWchar>> ranges_;  // ImGui keeps pointers into these
  std::array<ImFont*, face_count> fonts_{};
  std::array<float, face_count> sizes_{};
  float least_size_ = 0;
  bool stale_ = true;
};

}  // namespace war
