#include "view/speed.hpp"

namespace war {

Seconds battle_time(Speed speed) {
  return Seconds{std::array{3.5, 2.2, 1.5, 0.7, 0.2, 1.0 / 60}.at(static_cast<std::size_t>(speed))};
}

Seconds motion_time(Speed speed) {
  return Seconds{std::array{1.5, 1.0, 0.7, 0.4, 0.15, 0.0}.at(static_cast<std::size_t>(speed))};
}

}  // namespace war
