// Points and boxes on the screen, in pixels.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace war {

struct Point {
  float x = 0;
  float y = 0;

  // NOLINTNEXTLINE(google-explicit-constructor): every ImGui call takes one.
  operator ImVec2() const { return {x, y}; }
  bool operator==(const Point&) const = default;
};

[[nodiscard]] inline Point point_of(ImVec2 vector) { return {vector.x, vector.y}; }
[[nodiscard]] constexpr Point operator+(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }
[[nodiscard]] constexpr Point operator-(Point one, Point other) { return {one.x - other.x, one.y - other.y}; }
[[nodiscard]] constexpr Point operator*(Point point, float scale) {
  return {point.x * scale, point.y * scale};
}
[[nodiscard]] constexpr Point between(Point from, Point to, float share) {
  return from + (to - from) * share;
}

[[nodiscard]] inline float length_of(Point way) { return std::hypot(way.x, way.y); }

template <class Number>
[[nodiscard]] constexpr float as_float(Number number) {
  return static_cast<float>(number);
}

struct Box {
  Point low;  // top left
  Point high;

  bool operator==(const Box&) const = default;
};

[[nodiscard]] constexpr Point size_of(Box box) { return box.high - box.low; }
[[nodiscard]] constexpr Point centre_of(Box box) { return between(box.low, box.high, 0.5F); }
[[nodiscard]] constexpr Box box_around(Point centre, Point size) {
  return {centre - size * 0.5F, centre + size * 0.5F};
}
[[nodiscard]] constexpr Box grown(Box box, float by) {
  return {box.low - Point{by, by}, box.high + Point{by, by}};
}
[[nodiscard]] constexpr bool contains(Box box, Point point) {
  return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y && point.y < box.high.y;
}
[[nodiscard]] constexpr Box between(Box from, Box to, float share) {
  return {between(from.low, to.low, share), between(from.high, to.high, share)};
}
[[nodiscard]] constexpr Box moved(Box box, Point by) { return {box.low + by, box.high + by}; }

}  // namespace war
