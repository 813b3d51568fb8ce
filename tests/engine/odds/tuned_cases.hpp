// Random batches of games, for holding a tuned path to the engine.
#pragma once

#include "../properties.hpp"
#include "war/odds/batch.hpp"

namespace war::test {

struct TunedCase {
  Rules rules;
  Start first;
  int max_rounds = 0;
  std::vector<GameRow> expected;
  HandOrder hand_order = HandOrder::as_given;
};

[[nodiscard]] inline std::vector<GameRow> rows_on(Path path, const TunedCase& games) {
  std::vector<GameRow> rows(games.expected.size());
  play_batch(games.rules, games.first, games.max_rounds, rows, path, {}, {}, games.hand_order);
  return rows;
}

[[nodiscard]] inline Rules pick_tuned_rules() {
  Settings settings = pick_rules(Setting::jokers).settings();
  settings.score = static_cast<Scoring>(pick(0, static_cast<int>(Scoring::product)));
  settings.short_hand = static_cast<ShortHand>(pick(0, static_cast<int>(ShortHand::draw)));
  return rules_of("classic").with(settings);
}

inline void check_against_engine(const std::function<void(const TunedCase&)>& check) {
  check_property(500, [&] {
    TunedCase games{pick_tuned_rules(), pick_start(2), pick(0, 2) == 0 ? pick(1, 60) : 2000,
                    std::vector<GameRow>(pick(1, 40)),
                    pick(0, 1) == 0 ? HandOrder::as_given : HandOrder::shuffled};
    games.expected = rows_on(Path::engine, games);
    RC_ASSERT(best_path(games.rules, games.first) == Path::vector);
    check(games);
  });
}

}  // namespace war::test
