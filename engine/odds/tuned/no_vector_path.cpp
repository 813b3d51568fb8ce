// For a build without Highway.
#include "war/odds/tuned/paths.hpp"

namespace war::tuned {

bool play_vector(const Job& /*job*/) { return false; }

}  // namespace war::tuned
