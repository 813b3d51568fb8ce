// Which fact a pupil should get next.
#pragma once

#include "war/cards/random.hpp"
#include "war/lessons/knowledge.hpp"

namespace war {

struct Offer {
  Fact fact;
  int urgency = 0;
};

/// Every one of `facts`, which come easiest first, the most urgent first. Missed and slow facts come back
/// after a few others, new ones come while only a few are being learned, and known ones fill the gaps.
[[nodiscard]] std::vector<Offer> rank_facts(std::span<const Fact> facts, const Knowledge& knowledge,
                                            RandomStream& random);

}  // namespace war
