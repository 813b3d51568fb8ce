#include "window/look/painter.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

#include "war/text/unicode.hpp"
#include "window/imgui/compat.hpp"

namespace war {

float Painter::width_of(std::string_view text, Face face) const {
  return fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, 0, fonts_.show(text, face).c_str()).x;
}

std::string Painter::first_to_fit(std::span<const std::string> texts, Face face, float widest) const {
  return *std::find_if(texts.begin(), texts.end() - 1,
                       [&](const std::string& text) { return fits(text, face, widest); });
}

std::vector<std::string> Painter::lines_of(std::string_view text, Face face, float widest) const {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = text.size();
    while (!fits(text.substr(0, end), face, widest) &&
           text.substr(0, end).find(' ', 1) != std::string_view::npos)
      end = text.rfind(' ', end - 1);
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

void Painter::outline(Box box, Colour colour, float rounding, float thickness) const {
  compat::stroke_box(list_, box, colour, rounding, thickness);
}

void Painter::shadow(Box box, float rounding, float depth) const {
  for (const float spread : {0.25F, 0.6F, 1.0F}) {
    fill(moved(grown(box, depth * spread * 0.7F), {0, depth * 0.6F}), faded(palette::black, 0.11F),
         rounding + depth * spread);
  }
}

void Painter::star(Point centre, float radius, Colour colour) const {
  const auto corner = [&](int step, float reach) {
    const float angle = as_float(step) * std::numbers::pi_v<float> / 5;
    return centre + Point{std::sin(angle), -std::cos(angle)} * (radius * reach);
  };
  for (int tip = 0; tip < 10; tip += 2) {
    list_.AddQuadFilled(corner(tip, 1), corner(tip + 1, 0.42F), corner(tip + 5, 0.3F), corner(tip - 1, 0.42F),
                        colour);
  }
}

void Painter::text(Point at, std::string_view text, TextStyle style) const {
  const float smallest = fonts_.least_share(style.face);
  std::string shown = fonts_.show(text, style.face);
  float width = width_of(shown, style.face);
  style.widest += 0.01F;  // text that was measured to fit must not fail by a rounding
  if (width * smallest > style.widest) {
    for (std::u32string kept = code_points(shown); !kept.empty() && width * smallest > style.widest;) {
      kept.pop_back();
      shown = to_utf8(kept) + "…";
      width = width_of(shown, style.face);
    }
  }
  const float shrink = width > style.widest ? std::max(style.widest / width, smallest) : 1;
  const float size = fonts_.size(style.face) * shrink;
  const float left = at.x - width * shrink * as_float(style.align) / 2;
  list_.AddText(fonts_.font(style.face), size, {std::round(left), std::round(at.y - size / 2)}, style.colour,
                shown.c_str());
}

Box Painter::chip(Point at, std::string_view text, TextStyle style, Colour ground) const {
  const float height = height_of(style.face) * 1.35F;
  const float padding = height * 0.32F;
  style.widest -= 2 * padding;
  const float width = std::max(std::min(width_of(text, style.face), style.widest) + 2 * padding, height);
  const Box box = box_around({at.x + width * (1 - as_float(style.align)) / 2, at.y}, {width, height});
  fill(box, ground, height / 2);
  style.align = Align::centre;
  this->text(centre_of(box), text, style);
  return box;
}

Transformed::Transformed(ImDrawList& list, Point centre, float angle, Point scale)
    : list_(list), first_vertex_(list.VtxBuffer.Size), centre_(centre), angle_(angle), scale_(scale) {}

Transformed::~Transformed() {
  if (angle_ == 0 && scale_ == Point{1, 1}) return;
  const float cosine = std::cos(angle_);
  const float sine = std::sin(angle_);
  for (int vertex = first_vertex_; vertex < list_.VtxBuffer.Size; ++vertex) {
    ImVec2& place = list_.VtxBuffer[vertex].pos;
    const Point offset{(place.x - centre_.x) * scale_.x, (place.y - centre_.y) * scale_.y};
    place = centre_ + Point{offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
  }
}

}  // namespace war
