// Drawing shapes and text straight onto the current ImGui window.
#pragma once

#include <span>
#include <string_view>

#include "window/look/fonts.hpp"
#include "window/look/palette.hpp"
#include "window/machine/geometry.hpp"

namespace war {

enum class Align { left, centre, right };

struct TextStyle {
  Face face = Face::body;
  Colour colour = palette::text;
  Align align = Align::centre;
  /// Wider text is first drawn smaller, and then cut short.
  float widest = 1e6F;
};

class Painter {
 public:
  explicit Painter(Fonts& fonts, ImDrawList& list = *ImGui::GetWindowDrawList())
      : fonts_(fonts), list_(list) {}

  [[nodiscard]] ImDrawList& list() const { return list_; }
  [[nodiscard]] float height_of(Face face) const { return fonts_.size(face); }
  [[nodiscard]] float width_of(std::string_view text, Face face) const;

  /// The narrowest room in which `text` is drawn whole.
  [[nodiscard]] float least_width_of(std::string_view text, Face face) const {
    return width_of(text, face) * fonts_.least_share(face);
  }
  [[nodiscard]] bool fits(std::string_view text, Face face, float widest) const {
    return least_width_of(text, face) <= widest;
  }
  /// Of ways to say one thing, the first that fits, or else the last.
  [[nodiscard]] std::string first_to_fit(std::span<const std::string> texts, Face face, float widest) const;
  /// Broken at spaces into lines that fit.
  [[nodiscard]] std::vector<std::string> lines_of(std::string_view text, Face face, float widest) const;

  /// The same, with no line drawn smaller than the rest.
  [[nodiscard]] std::vector<std::string> even_lines_of(std::string_view text, Face face, float widest) const {
    return lines_of(text, face, widest * fonts_.least_share(face));
  }

  void fill(Box box, Colour colour, float rounding = 0) const {
    list_.AddRectFilled(box.low, box.high, colour, rounding);
  }
  void outline(Box box, Colour colour, float rounding, float thickness) const;
  void shadow(Box box, float rounding, float depth) const;
  void star(Point centre, float radius, Colour colour) const;

  /// `at` is halfway up the text.
  void text(Point at, std::string_view text, TextStyle style) const;
  /// Text on a rounded ground of its own. Returns the ground.
  Box chip(Point at, std::string_view text, TextStyle style, Colour ground) const;

 private:
  Fonts& fonts_;
  ImDrawList& list_;
};

/// Turns whatever is drawn while it lives about `centre`, after squeezing it sideways.
class Transformed {
 public:
  Transformed(ImDrawList& list, Point centre, float angle, Point scale = {1, 1});
  Transformed(const Transformed&) = delete;
  Transformed& operator=(const Transformed&) = delete;
  ~Transformed();

 private:
  ImDrawList& list_;
  int first_vertex_;
  Point centre_;
  float angle_;
  Point scale_;
};

}  // namespace war
