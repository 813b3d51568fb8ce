// Pupils who sit lessons by a rule, and what they leave in a workbook.
#pragma once

#include <functional>

#include "war/lessons/maths_war.hpp"

namespace war::test {

inline constexpr Day first_day{std::chrono::days{20'000}};

using Answerer = std::function<bool(const Fact&)>;

[[nodiscard]] inline Fact fact_of(const MathsWar& game, Seat seat) {
  return {game.standing().seats[seat].skill, game.standing().seats[seat].terms};
}

[[nodiscard]] inline MathsWar new_game(const MathsPlan& plan, int deal = 0) {
  return {opening_for(plan), std::vector(plan.levels.size(), Memory{{}, plan.answer_time, first_day}),
          DealNumber{} + deal};
}

/// One lesson of twenty on the day of that number, whose answers go into the workbook.
inline MathsWar sit(Workbook& workbook, const MathsLevel& level, int day, const Answerer& answer,
                    std::chrono::seconds time = std::chrono::seconds{2}) {
  const Day today = first_day + std::chrono::days{day};
  const std::uint64_t sitting = workbook.entries().size() + 1;
  MathsWar game{opening_for({{level}}), {Memory{workbook, usual_answer_time, today}}, DealNumber{sitting}};
  for (; !is_over(game.standing()); game.settle()) {
    game.deal();
    const Fact fact = fact_of(game, Seat::one);
    const bool right = answer(fact);
    game.note(Seat::one, right, time);
    workbook.add({today + std::chrono::seconds{workbook.entries().size()}, fact, 0, right, time,
                  id_after(AnswerId{sitting << 32U}, game.standing().battles)});
  }
  return game;
}

[[nodiscard]] inline Answerer always(bool right) {
  return [right](const Fact&) { return right; };
}

}  // namespace war::test
