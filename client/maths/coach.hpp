// Which fact a pupil should get next, going by what they remember and by how they are doing.
#pragma once

#include "maths/memory.hpp"
#include "war/cards/random.hpp"

namespace war {

struct Offer {
  Fact fact;
  int urgency = 0;
};

/// `level`, or while that or one that it leans on is too hard, the one below.
[[nodiscard]] MathsLevel effective_level(const MathsLevel& level, const Memory& memory);

/// What may be asked now, in no order: the facts of the pupil's footing, and now and then one from another
/// level that is due. After four right answers in a row on an easier footing, it is the step above's facts.
[[nodiscard]] std::vector<Offer> facts_to_offer(const MathsLevel& level, const Memory& memory,
                                                RandomStream& random);

}  // namespace war
