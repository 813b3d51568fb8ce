#include "app/play/speed.hpp"

namespace war {

Seconds battle_time(Speed speed) {
  return Seconds{std::array{3.5, 2.2, 1.5, 0.7, 0.2, 1.0 / 60}.at(static_cast<std::size_t>(speed))};
}

Seconds motion_time(Speed speed) {
  return Seconds{std::array{1.5, 1.0, 0.7, 0.4, 0.15, 0.0}.at(static_cast<std::size_t>(speed))};
}

Seconds typical_time(const Tally& tally, Speed speed) {
  const Totals& totals = tally.totals();
  if (totals.rounds == 0) return {};
  std::uint64_t ties = 0;
  for (int depth = 1; depth <= counted_depths; ++depth) ties += depth * totals.wars_by_depth[depth - 1];
  return battle_time(speed) * tally.median() *
         (1 + 2 * static_cast<double>(ties) / static_cast<double>(totals.rounds));
}

}  // namespace war
