// The random stream of a monkey test.
#pragma once

#include <iostream>

#include "support/helpers.hpp"

namespace war::test {

/// It prints the seed at once, because a crash would lose a message that doctest was holding back.
[[nodiscard]] inline RandomStream announced_monkey_random() {
  const int seed = from_environment("WAR_MONKEY_SEED", 1);
  std::cout << "WAR_MONKEY_SEED=" << seed << '\n' << std::flush;
  return RandomStream{DealNumber{} + seed};
}

}  // namespace war::test
