// How long a game takes, given who plays it and how.
#pragma once

#include "view/preferences.hpp"
#include "war/odds/tally.hpp"

namespace war {

/// Zero for none.
[[nodiscard]] constexpr std::chrono::minutes time_limit_of(Length length) {
  return std::chrono::minutes{std::array{0, 3, 5, 10}.at(static_cast<std::size_t>(length))};
}

struct Pace {
  Speed speed = Speed::normal;
  int people = 0;
  bool questions = false;
  std::chrono::minutes time_limit{};
};

/// Of a game of median length, unless the time limit comes first.
[[nodiscard]] Seconds typical_time(const Tally& tally, const Settings& settings, const Pace& pace);

/// About how many can be played. Empty with no limit.
[[nodiscard]] std::optional<int> rounds_in_time_limit(const Tally& tally, const Settings& settings,
                                                      const Pace& pace);

/// "about 6 minutes".
[[nodiscard]] Phrase about(Seconds time);
/// "6 min".
[[nodiscard]] Phrase in_short(Seconds time);
/// Whether most of these games never end.
[[nodiscard]] bool rarely_ends(const Tally& tally);
/// "Usually about 6 minutes", with the answers that it takes, and a word on games that never end.
[[nodiscard]] Phrase usual_length(const Tally& tally, const Settings& settings, const Pace& pace);

}  // namespace war
