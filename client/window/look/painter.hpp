// Drawing shapes and text straight onto the current ImGui window.
#pragma once

#include <cmath>
#include <span>

#include "window/control_tree.hpp"
#include "window/look/fonts.hpp"
#include "window/look/theme.hpp"

namespace war {

enum class Align { left, centre, right };

// These two are white on the table, and dark on paper.
[[nodiscard]] inline Colour usual_ink() { return ImGui::GetColorU32(ImGuiCol_Text); }
[[nodiscard]] inline Colour usual_quiet_ink() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }

struct TextStyle {
  Face face = Face::body;
  Colour colour = usual_ink();
  Align align = Align::centre;
  /// Wider text is first drawn smaller, then narrower, and at last cut short.
  float widest = 1e6F;
  float scale = 1;  // Text is sharpest at 1, so this is for what moves or is very large.
};

class Painter {
 public:
  /// It notes each line of text in `tree`.
  Painter(Fonts& fonts, const Language& language, ControlTree& tree,
          ImDrawList& list = *ImGui::GetWindowDrawList())
      : fonts_(fonts), language_(language), tree_(tree), list_(list) {}

  [[nodiscard]] ImDrawList& list() const { return list_; }
  [[nodiscard]] const Language& language() const { return language_; }

  [[nodiscard]] float height_of(Face face) const { return fonts_.size(face); }
  [[nodiscard]] float width_of(const Phrase& text, Face face) const { return measure(language_(text), face); }
  /// The narrowest room in which `text` keeps its shape.
  [[nodiscard]] float least_width_of(const Phrase& text, Face face) const {
    return width_of(text, face) * fonts_.least_share(face);
  }
  [[nodiscard]] bool fits(const Phrase& text, Face face, float widest) const {
    return least_width_of(text, face) <= widest;
  }
  /// Of ways to say one thing, the first that fits, or else the last.
  [[nodiscard]] Phrase first_to_fit(const Phrases& texts, Face face, float widest) const;
  /// Broken at spaces into lines that fit. If that takes more than `most`, they are made narrower.
  [[nodiscard]] std::vector<std::string> lines_of(const Phrase& text, Face face, float widest,
                                                  std::size_t most = 1000) const;
  /// The same, with no line drawn smaller than the rest.
  [[nodiscard]] std::vector<std::string> even_lines_of(const Phrase& text, Face face, float widest,
                                                       std::size_t most = 1000) const {
    return lines_of(text, face, widest * fonts_.least_share(face), most);
  }

  void fill(Box box, Colour colour, float rounding = 0) const {
    list_.AddRectFilled(box.low, box.high, colour, rounding);
  }
  void outline(Box box, Colour colour, float rounding, float thickness) const;
  /// It fades away over `reach` all round the box. The box itself is filled too, unless it `is_hollow`.
  void glow(Box box, Colour colour, float rounding, float reach, bool is_hollow = false) const;
  void shadow(Box box, float rounding, float depth) const;
  void star(Point centre, float radius, Colour colour) const;
  void globe(Point centre, float radius, Colour colour) const;

  /// `at` is halfway up the text.
  void text(Point at, const Phrase& text, TextStyle style) const;
  /// With a copy of itself a little lower, in the colour of its `shadow`.
  void text_with_shadow(Point at, const Phrase& text, TextStyle style, Colour shadow) const;
  /// On as many lines as the box has room for.
  void lines(Box box, const Phrase& text, TextStyle style) const;
  /// The same, with no line drawn smaller than the rest.
  void even_lines(Box box, const Phrase& text, TextStyle style) const;
  /// Text on a rounded ground of its own. Returns the ground.
  Box chip(Point at, const Phrase& text, TextStyle style, Colour ground) const;
  /// A capital as high as the box, and no wider.
  void letter(Box box, const Phrase& letter, Colour colour) const;

 private:
  [[nodiscard]] float measure(std::string_view text, Face face) const;
  void write_lines(Box box, const Phrase& text, TextStyle style, float width_to_break_at) const;
  void write(std::string_view shown, Point corner, Face face, float scale, Colour colour) const;
  [[nodiscard]] std::vector<std::string> broken(std::string_view text, Face face, float widest) const;

  Fonts& fonts_;
  const Language& language_;
  ControlTree& tree_;
  ImDrawList& list_;
};

/// Turns whatever is drawn while it lives about `centre`, after squeezing it sideways.
class Transformed {
 public:
  Transformed(ImDrawList& list, Point centre, float angle, Point scale = {1, 1});
  /// It only moves what is drawn.
  Transformed(ImDrawList& list, Point shift) : Transformed(list, {}, 0) { shift_ = shift; }
  Transformed(const Transformed&) = delete;
  Transformed& operator=(const Transformed&) = delete;
  ~Transformed();

 private:
  ImDrawList& list_;
  int first_vertex_;
  Point centre_;
  float angle_;
  Point scale_;
  Point shift_;
};

/// Makes whatever is drawn while it lives partly see-through.
class Fading {
 public:
  Fading(ImDrawList& list, float opacity)
      : list_(list), first_vertex_(list.VtxBuffer.Size), opacity_(opacity) {}
  Fading(const Fading&) = delete;
  Fading& operator=(const Fading&) = delete;
  ~Fading();

 private:
  ImDrawList& list_;
  int first_vertex_;
  float opacity_;
};

}  // namespace war
