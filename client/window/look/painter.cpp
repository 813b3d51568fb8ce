#include "window/look/painter.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

#include "war/text/unicode.hpp"
#include "window/imgui/compat.hpp"

namespace war {

namespace {

/// The fonts are wide ones, and at this share of their width they are still no narrower than a condensed
/// face.
constexpr float narrowest = 0.7F;

}  // namespace

float Painter::measure(std::string_view text, Face face) const {
  return fonts_.font(face)->CalcTextSizeA(fonts_.size(face), FLT_MAX, 0, fonts_.show(text, face).c_str()).x;
}

Phrase Painter::first_to_fit(const Phrases& texts, Face face, float widest) const {
  return *std::find_if(texts.begin(), texts.end() - 1,
                       [&](const Phrase& text) { return fits(text, face, widest); });
}

std::vector<std::string> Painter::lines_of(const Phrase& text, Face face, float widest,
                                           std::size_t most) const {
  const std::string words = language_(text);
  std::vector<std::string> lines = broken(words, face, widest);
  for (int step = 1; step <= 8 && lines.size() > most; ++step)
    lines = broken(words, face, widest * (1 + (1 / narrowest - 1) * as_float(step) / 8));
  for (; lines.size() > std::max<std::size_t>(most, 1); lines.pop_back())
    lines[lines.size() - 2] += " " + lines.back();
  return lines;
}

std::vector<std::string> Painter::broken(std::string_view text, Face face, float widest) const {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = text.size();
    while (measure(text.substr(0, end), face) * fonts_.least_share(face) > widest &&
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

void Painter::globe(Point centre, float radius, Colour colour) const {
  const float thickness = std::max(radius * 0.13F, 1.0F);
  for (const float width : {1.0F, 0.45F}) {
    constexpr int steps = 24;
    for (int step = 0; step < steps; ++step) {
      const float angle = 2 * std::numbers::pi_v<float> * as_float(step) / steps;
      list_.PathLineTo(centre + Point{width * std::cos(angle), std::sin(angle)} * radius);
    }
    compat::stroke_loop(list_, colour, thickness);
  }
  for (const float down : {-0.35F, 0.35F})
    fill(box_around(centre + Point{0, down * radius}, {1.86F * radius, thickness}), colour);
}

void Painter::text(Point at, const Phrase& text, TextStyle style) const {
  const float smallest = fonts_.least_share(style.face);
  std::string shown = fonts_.show(language_(text), style.face);
  if (shown.empty()) return;
  float width = measure(shown, style.face);
  style.widest += 0.01F;  // text that was measured to fit must not fail by a rounding
  const auto is_too_wide = [&] { return width * smallest * narrowest > style.widest; };
  const bool is_cut = is_too_wide();
  for (std::u32string kept = is_cut ? code_points(shown) : U""; !kept.empty() && is_too_wide();) {
    kept.pop_back();
    shown = to_utf8(kept) + "…";
    width = measure(shown, style.face);
  }
  const float shrink = width > style.widest ? std::max(style.widest / width, smallest) : 1;
  const float squeeze = std::clamp(style.widest / std::max(width * shrink, 1.0F), narrowest, 1.0F);
  const Point size{width * shrink * squeeze, fonts_.size(style.face) * shrink};
  const Point corner{std::round(at.x - size.x * as_float(style.align) / 2), std::round(at.y - size.y / 2)};
  const Box clip{point_of(list_.GetClipRectMin()), point_of(list_.GetClipRectMax())};
  tree_.add({shown, {corner, corner + size}, clip, is_cut, compat::popup_depth(), &list_});
  // ImGui leaves out the letters that would lie past the edge before they are squeezed.
  if (squeeze < 1) list_.PushClipRect(clip.low, clip.high + Point{width, 0});
  {
    const Transformed squeezed{list_, corner, 0, {squeeze, 1}};
    list_.AddText(fonts_.font(style.face), size.y, corner, style.colour, shown.c_str());
  }
  if (squeeze < 1) list_.PopClipRect();
}

void Painter::lines(Box box, const Phrase& text, TextStyle style) const {
  style.widest = size_of(box).x;
  const float pitch = height_of(style.face) * 1.05F;
  const std::vector<std::string> all = lines_of(
      text, style.face, style.widest, static_cast<std::size_t>(std::max(size_of(box).y / pitch, 1.0F)));
  Point at{between(box.low, box.high, as_float(style.align) / 2).x,
           centre_of(box).y - pitch * (as_float(all.size()) - 1) / 2};
  for (const std::string& line : all) {
    this->text(at, line, style);
    at.y += pitch;
  }
}

void Painter::letter(Box box, const Phrase& letter, Colour colour) const {
  constexpr float capital_height = 0.63F;  // of a line, whose middle is about its own
  const float size = size_of(box).y / capital_height;
  // A glyph has no smaller levels, so it is taken from the nearest face that is large enough.
  Face face = Face::numeral;
  for (const Face other : {Face::bold, Face::label, Face::heading, Face::display}) {
    if (height_of(other) >= size && height_of(other) < height_of(face)) face = other;
  }
  const std::string shown = fonts_.show(language_(letter), face);
  const float width = std::max(measure(shown, face), 1.0F);
  const float scale = size / height_of(face);
  const Point middle{std::round(centre_of(box).x - width / 2) + width / 2,
                     std::round(centre_of(box).y - height_of(face) / 2) + height_of(face) / 2};
  const Transformed fitted{list_, centre_of(box), 0, {std::min(scale, size_of(box).x / width), scale}};
  list_.AddText(fonts_.font(face), height_of(face), middle - Point{width, height_of(face)} * 0.5F, colour,
                shown.c_str());
}

Box Painter::chip(Point at, const Phrase& text, TextStyle style, Colour ground) const {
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
