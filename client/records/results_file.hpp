// The answers given on one device, on their way to a teacher's.
#pragma once

#include "maths/workbook.hpp"
#include "records/player_list.hpp"

namespace war {

inline constexpr Format results_format{"\x89WARMARK", 1, msgid_as("kind of file", "results file"),
                                       std::size_t{300} << 20U};

/// A pupil who has several ids comes once for each, with the others as aliases.
struct PupilResults {
  Player pupil;
  Profile profile;
  std::string workbook;  // a whole practice record, which stays packed until it is wanted
  bool operator==(const PupilResults&) const = default;
};
using Results = std::vector<PupilResults>;

[[nodiscard]] std::string encode(const Results& results);
/// Throws Error if any part cannot be read.
[[nodiscard]] Results decode_results(std::string_view bytes);

}  // namespace war
