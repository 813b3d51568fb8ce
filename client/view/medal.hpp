// A badge, as it is shown.
#pragma once

#include <string>

#include "war/play/emblem.hpp"

namespace war {

struct Medal {
  enum class Shape { cup, war, rise, day, star, face };

  Shape shape{};
  Phrase name;
  Phrase how;
  Phrase brings;
  bool is_earned = false;
  int figure = 0;  // The number that earns it.
  Emblem face{};

  bool operator==(const Medal&) const = default;
};

}  // namespace war
