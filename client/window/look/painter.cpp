#include "window/look/painter.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

#include "war/text/unicode.hpp"
#include "window/imgui/compat.hpp"

namespace war {

namespace {

/// At this share of their width, the typefaces are still no narrower than a condensed one.
constexpr float narrowest = 0.7F;

float width_in(ImFont& font, float size, std::string_view text) {
  return font.CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

}  // namespace

float Painter::measure(std::string_view text, Face face) const {
  const std::string shown = fonts_.show(text, face);
  float width = width_in(*fonts_.font(face), fonts_.size(face), shown);
  const std::u32string characters = Fonts::is_kerned(face) ? code_points(shown) : U"";
  for (std::size_t next = 1; next < characters.size(); ++next)
    width += fonts_.kerning(face, characters[next - 1], characters[next]);
  return width;
}

/// ImGui knows no kerning, so it is given the text in runs that need none.
void Painter::write(std::string_view shown, Point corner, Face face, float scale, Colour colour) const {
  ImFont& font = *fonts_.font(face);
  const float size = fonts_.size(face) * scale;
  const std::u32string characters = Fonts::is_kerned(face) ? code_points(shown) : U"";
  for (std::size_t first = 0, next = 1; next < characters.size(); ++next) {
    const float kerning = fonts_.kerning(face, characters[next - 1], characters[next]);
    if (kerning == 0) continue;
    const std::string run = to_utf8(std::u32string_view{characters}.substr(first, next - first));
    list_.AddText(&font, size, corner, colour, run.c_str());
    corner.x += width_in(font, size, run) + kerning * scale;
    shown.remove_prefix(run.size());
    first = next;
  }
  list_.AddText(&font, size, corner, colour, shown.data(), shown.data() + shown.size());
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

void Painter::glow(Box box, Colour colour, float rounding, float reach, bool is_hollow) const {
  const int points_a_corner = rounding > 30 ? 12 : 5;
  const int points = 4 * points_a_corner;
  // Three rings give a curve that looks like a blur. Each is a distance and an opacity.
  constexpr std::array<Point, 3> rings{{{0, 1}, {0.45F, 0.3F}, {1, 0}}};
  constexpr int ring_count = rings.size();
  const Box core = grown(box, -std::min({rounding, size_of(box).x / 2, size_of(box).y / 2}));
  const std::array<Point, 4> corners{
      {core.high, {core.low.x, core.high.y}, core.low, {core.high.x, core.low.y}}};
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list_.PrimReserve(6 * points * (ring_count - 1) + (is_hollow ? 0 : 3 * (points - 2)), ring_count * points);
  const auto triangle = [this, first = list_._VtxCurrentIdx](std::array<int, 3> vertices) {
    for (const int vertex : vertices) list_.PrimWriteIdx(static_cast<ImDrawIdx>(first + vertex));
  };
  for (int point = 0; point < points; ++point) {
    const int corner = point / points_a_corner;
    const float angle =
        (as_float(corner) + as_float(point % points_a_corner) / as_float(points_a_corner - 1)) *
        std::numbers::pi_v<float> / 2;
    const Point outwards{std::cos(angle), std::sin(angle)};
    for (const Point ring : rings)
      list_.PrimWriteVtx(corners.at(corner) + outwards * (core.low.x - box.low.x + reach * ring.x), white,
                         faded(colour, ring.y));
    const int own = ring_count * point;
    const int next = ring_count * ((point + 1) % points);
    for (int ring = 0; ring + 1 < ring_count; ++ring) {
      triangle({own + ring, own + ring + 1, next + ring + 1});
      triangle({own + ring, next + ring + 1, next + ring});
    }
    if (!is_hollow && point > 0 && next > 0) triangle({0, own, next});
  }
}

void Painter::shadow(Box box, float rounding, float depth) const {
  glow(moved(grown(box, -depth * 0.7F), {0, depth * 0.7F}), faded(palette::black, 0.45F), rounding,
       depth * 2.6F, true);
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
  float width = measure(shown, style.face) * style.scale;
  style.widest += 0.01F;  // text that was measured to fit must not fail by a rounding
  const auto is_too_wide = [&] { return width * smallest * narrowest > style.widest; };
  const bool is_cut = is_too_wide();
  for (std::u32string kept = is_cut ? code_points(shown) : U""; !kept.empty() && is_too_wide();) {
    kept.pop_back();
    shown = to_utf8(kept) + "…";
    width = measure(shown, style.face) * style.scale;
  }
  const float shrink = width > style.widest ? std::max(style.widest / width, smallest) : 1;
  const float squeeze = std::clamp(style.widest / std::max(width * shrink, 1.0F), narrowest, 1.0F);
  const Point size{width * shrink * squeeze, fonts_.size(style.face) * shrink * style.scale};
  const Point corner{std::round(at.x - size.x * as_float(style.align) / 2), std::round(at.y - size.y / 2)};
  const Box clip{point_of(list_.GetClipRectMin()), point_of(list_.GetClipRectMax())};
  tree_.add({shown, {corner, corner + size}, clip, is_cut, compat::popup_depth(), &list_});
  // ImGui leaves out the letters that would lie past the edge before they are squeezed.
  if (squeeze < 1) list_.PushClipRect(clip.low, clip.high + Point{width, 0});
  {
    const Transformed squeezed{list_, corner, 0, {squeeze, 1}};
    write(shown, corner, style.face, shrink * style.scale, style.colour);
  }
  if (squeeze < 1) list_.PopClipRect();
}

void Painter::text_with_shadow(Point at, const Phrase& text, TextStyle style, Colour shadow) const {
  ControlTree unheard;
  TextStyle dark = style;
  dark.colour = shadow;
  Painter{fonts_, language_, unheard, list_}.text(at + Point{0, height_of(style.face) * style.scale * 0.045F},
                                                  text, dark);
  this->text(at, text, style);
}

void Painter::lines(Box box, const Phrase& text, TextStyle style) const {
  write_lines(box, text, style, size_of(box).x);
}

void Painter::even_lines(Box box, const Phrase& text, TextStyle style) const {
  write_lines(box, text, style, size_of(box).x * fonts_.least_share(style.face));
}

void Painter::write_lines(Box box, const Phrase& text, TextStyle style, float width_to_break_at) const {
  style.widest = size_of(box).x;
  const float pitch = height_of(style.face) * 1.05F;
  const std::vector<std::string> all = lines_of(
      text, style.face, width_to_break_at, static_cast<std::size_t>(std::max(size_of(box).y / pitch, 1.0F)));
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
  Face face = Face::huge;
  for (const Face other : {Face::label, Face::heading, Face::display}) {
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
  if (angle_ == 0 && scale_ == Point{1, 1} && shift_ == Point{}) return;
  const float cosine = std::cos(angle_);
  const float sine = std::sin(angle_);
  for (int vertex = first_vertex_; vertex < list_.VtxBuffer.Size; ++vertex) {
    ImVec2& place = list_.VtxBuffer[vertex].pos;
    const Point offset{(place.x - centre_.x) * scale_.x, (place.y - centre_.y) * scale_.y};
    place =
        centre_ + shift_ + Point{offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
  }
}

Fading::~Fading() {
  if (opacity_ >= 1) return;
  for (int vertex = first_vertex_; vertex < list_.VtxBuffer.Size; ++vertex)
    list_.VtxBuffer[vertex].col = faded(list_.VtxBuffer[vertex].col, opacity_);
}

}  // namespace war
