// The order in which levels are learned, and which leans on which.
#pragma once

#include <optional>

#include "maths/maths_level.hpp"

namespace war {

/// The easiest first. Tables and dividing each come four times, for a few tables at a time.
[[nodiscard]] std::vector<MathsLevel> level_path();
/// The same, with `level` in its place if it has tables of its own choosing.
[[nodiscard]] std::vector<MathsLevel> level_path_through(const MathsLevel& level);
/// The rest of the path.
[[nodiscard]] std::vector<MathsLevel> levels_after(const MathsLevel& level);

/// What a pupil who cannot do `level` should try. The first level has none.
[[nodiscard]] std::optional<MathsLevel> easier_than(const MathsLevel& level);
/// Its facts that the easier level has not, the easiest first.
[[nodiscard]] std::vector<Fact> facts_new_in(const MathsLevel& level);

}  // namespace war
