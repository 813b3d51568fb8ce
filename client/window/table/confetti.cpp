#include "window/table/confetti.hpp"

#include <cmath>

#include "war/cards/random.hpp"

namespace war {

void draw_confetti(const Painter& painter, Box area, float unit, float share) {
  constexpr int scraps = 140;
  RandomStream random;
  const auto chance = [&] { return as_float(random.below(1000)) / 1000; };
  for (int scrap = 0; scrap < scraps && share < 1; ++scrap) {
    const float across = chance();
    const float delay = 0.35F * chance();
    const float spin = 10 * chance() + share * (8 + 14 * chance());
    const float fall = (share - delay) / 0.6F * (1.1F + 0.4F * chance()) - 0.05F;
    const Point place =
        area.low + Point{size_of(area).x * across + 16 * unit * std::sin(spin / 2), size_of(area).y * fall};
    const Transformed tumbling{painter.list(), place, spin / 3, {std::cos(spin), 1}};
    painter.fill(box_around(place, Point{10, 15} * unit), palette::hues.at(scrap % palette::hues.size()),
                 rounding_of(radius::small, unit) / 2);
  }
}

}  // namespace war
