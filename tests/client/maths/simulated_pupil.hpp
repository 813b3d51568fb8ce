// Pupils who sit lessons by a rule, and what they leave in a workbook.
#pragma once

#include <functional>
#include <set>

#include "maths/lesson.hpp"
#include "maths/level_path.hpp"

namespace war::test {

inline constexpr Day first_day{std::chrono::days{20'000}};

using Answerer = std::function<bool(const Fact&)>;

[[nodiscard]] inline Fact fact_of(const Lesson& game, Seat seat) {
  return {game.standing().seats[seat].skill, game.standing().seats[seat].terms};
}

[[nodiscard]] inline Lesson new_game(const LessonPlan& plan, int deal = 0) {
  return {opening_for(plan), std::vector(plan.levels.size(), Memory{{}, plan.answer_time, first_day}),
          DealNumber{} + deal};
}

/// One lesson of twenty on the day of that number, whose answers go into the workbook.
inline Lesson sit(Workbook& workbook, const MathsLevel& level, int day, const Answerer& answer,
                  std::chrono::seconds time = std::chrono::seconds{2}) {
  const Day today = first_day + std::chrono::days{day};
  const std::uint64_t sitting = workbook.entries().size() + 1;
  Lesson game{opening_for({{level}}), {Memory{workbook, usual_answer_time, today}}, DealNumber{sitting}};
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

inline void play_battle(Lesson& game, const std::vector<bool>& rights) {
  game.deal();
  for (const Seat pupil : pupils_in(game.standing().plan)) game.note(pupil, rights.at(index_of(pupil)), {});
  game.settle();
}

/// Knows the steps of the path before `step`, but for one slip in twenty. Any other choice is a guess.
[[nodiscard]] inline Answerer knowing_up_to(std::size_t step, RandomStream& random) {
  std::set<Fact> known;
  const std::vector<MathsLevel> path = level_path();
  for (const MathsLevel& level : std::span{path}.first(step)) {
    for (const Fact& fact : level.facts()) known.insert(fact);
  }
  return [known, &random](const Fact& fact) {
    return known.contains(fact) ? random.below(20) > 0 : is_choice(fact.skill()) && random.below(2) == 0;
  };
}

/// Of the decided games between two pupils who each get `percent` right.
[[nodiscard]] inline double first_pupils_share(const MathsLevel& one, const MathsLevel& other,
                                               unsigned percent, int games, RandomStream& random) {
  std::array<double, 2> wins{};
  for (int deal = 0; deal < games; ++deal) {
    Lesson game = new_game({{one, other}}, deal);
    while (!is_over(game.standing()))
      play_battle(game, {random.below(100) < percent, random.below(100) < percent});
    if (const SeatSet winners = winners_of(game.standing()); winners.size() == 1)
      ++wins.at(index_of(winners.first()));
  }
  return wins[0] / (wins[0] + wins[1]);
}

/// The share of right answers of twenty pupils who know the path up to `step`, and learn nothing.
[[nodiscard]] inline double share_in_third_lesson(std::size_t step, const MathsLevel& level,
                                                  RandomStream& random) {
  double right = 0;
  for (int pupil = 0; pupil < 20; ++pupil) {
    Workbook workbook;
    const Answerer answer = knowing_up_to(step, random);
    for (const int day : {0, 1}) sit(workbook, level, day, answer);
    right += sit(workbook, level, 2, answer).standing().seats[Seat::one].marks.right;
  }
  return right / (20 * 20);
}

}  // namespace war::test
