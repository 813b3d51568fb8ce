// The path that needs Highway.
#include <doctest/doctest.h>
#include <hwy/targets.h>

#include "tuned_cases.hpp"
#include "war/odds/tuned/paths.hpp"

namespace war::test {
namespace {

/// Calls `use` for each instruction set of this processor, the best last, with all better ones switched off.
void on_each_target(const std::function<void(std::int64_t)>& use) {
  hwy::DisableTargets(0);
  std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  std::ranges::reverse(targets);
  for (const std::int64_t target : targets) {
    hwy::DisableTargets(target - 1);
    use(target);
  }
  hwy::DisableTargets(0);
}

}  // namespace

TEST_CASE("AVX2 and every later instruction set get the vector path, and no other does") {
  on_each_target([](std::int64_t target) {
    std::array<GameRow, 1> row;
    const std::string name = hwy::TargetName(target);
    for (const auto play : {tuned::play_lanes, tuned::play_runs, tuned::play_vector}) {
      row = {};
      const bool played = play({{}, Start{DealNumber{42}}, default_max_rounds, row, {}});
      CHECK_MESSAGE(played == name.starts_with("AVX"), name);
      CHECK(row[0].rounds == (played ? 127 : 0));
    }
  });
}

TEST_CASE("vectors are used only where they clearly win a race, and a short run holds none") {
  on_each_target([](std::int64_t target) {
    const auto path_if_vectors_take = [](double share, std::uint64_t games = 1'000'000) {
      int lap = 0;
      return quickest_path(rules_of("classic"), Start{DealNumber{1}}, games, [&](const auto& /*work*/) {
        return std::chrono::duration<double>{lap++ % 2 == 0 ? 1 : share};
      });
    };
    const bool has_vectors = std::string{hwy::TargetName(target)}.starts_with("AVX");
    CHECK(path_if_vectors_take(0.8) == (has_vectors ? Path::vector : Path::scalar));
    CHECK(path_if_vectors_take(0.95) == Path::scalar);
    CHECK(path_if_vectors_take(0.1, 1000) == Path::scalar);
  });
}

TEST_CASE("the vector path plays the engine's games, on each instruction set") {
  check_against_engine([](const TunedCase& games) {
    on_each_target(
        [&](std::int64_t /*target*/) { RC_ASSERT(rows_on(Path::vector, games) == games.expected); });
  });
}

TEST_CASE("a full pool of either kind plays the scalar path's games") {
  check_property(100, [] {
    Settings settings = pick_tuned_rules().settings();
    settings.face_up = 1;
    settings.won_cards = WonCards::bottom;
    settings.pickup = Pickup::shuffled;
    const Rules rules = rules_of("classic").with(settings);
    const Start first = pick_start(2);
    std::vector<GameRow> expected(250);
    std::vector<GameRow> rows(expected.size());
    play_batch(rules, first, 3000, expected, Path::scalar);
    for (const auto play : {tuned::play_runs, tuned::play_lanes}) {
      std::ranges::fill(rows, GameRow{});
      if (play({settings, first, 3000, rows, {}})) RC_ASSERT(rows == expected);
    }
  });
}

}  // namespace war::test
