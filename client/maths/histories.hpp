#pragma once

namespace war {

/// How two records of one person stand to each other.
enum class HistoryRelation {
  separate,  // nothing is in both, so they add up
  shared,    // one grew from the other, so the fuller one stands
};

}  // namespace war
