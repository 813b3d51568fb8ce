// The shape of a hands file, before any word of it is read as a card. Private to the engine.
#pragma once

#include <optional>
#include <span>

#include "war/text/lines.hpp"

namespace war {

struct HandRow {
  int line = 0;
  std::optional<std::string> name;  // from before a colon or a list
  std::vector<std::string> cells;   // none is empty
};

/// A row for each list in square brackets, over however many lines, and for each other line with anything on
/// it. Throws Error for a list that is not closed.
[[nodiscard]] std::vector<HandRow> hand_rows(std::span<const Line> lines);

}  // namespace war
