// A lesson as a game of War in which the answers decide the cards, one battle at a time.
//
// Each seat turns two cards into the pot, and each pupil answers for their own. Nobody runs out of cards.
// docs/reference/lesson-rules.md has the rules.
#pragma once

#include "maths/coach.hpp"
#include "maths/lesson_plan.hpp"
#include "maths/placement.hpp"
#include "war/play/match_info.hpp"

namespace war {

/// Cards that a missed fact has cost, and will bring back.
struct Loss {
  Fact fact;
  int cards = 0;
  bool operator==(const Loss&) const = default;
};

struct LessonSeat {
  Marks marks{};  // Placing questions are not counted.
  int cards = 0;
  std::vector<Loss> losses{};
  Placement placement{};

  // The latest battle.
  Skill skill{};
  std::vector<int> terms{};     // in the order of its cards, and none before the first deal
  std::optional<bool> right{};  // the first answer
  int taken = 0;                // from the pot
  int won_back = 0;
  bool operator==(const LessonSeat&) const = default;
};

/// Enough, with what its pupils remember, to carry a lesson on.
struct LessonState {
  LessonPlan plan{};
  PerSeat<LessonSeat> seats{};
  int battles = 0;      // that have been settled
  int pot = 0;          // what those have left in it
  bool is_tie = false;  // The last battle was a tie.
  bool operator==(const LessonState&) const = default;
};

[[nodiscard]] SeatSet pupils_in(const LessonPlan& plan);
/// The seat after the pupils', if it plays.
[[nodiscard]] std::optional<Seat> computer_in(const LessonPlan& plan);
[[nodiscard]] SeatSet table_for(const LessonPlan& plan);

/// What a right answer to the seat's cards would win back. It is a war if there is any.
[[nodiscard]] int at_stake(const LessonSeat& seat);
/// After `played`. It never ends on a tie, nor before everyone is placed.
[[nodiscard]] bool is_over(const LessonState& standing, std::chrono::duration<double> played = {});
/// Those with the most cards. Pupils who are together count as one, and in a draw it is both sides.
[[nodiscard]] SeatSet winners_of(const LessonState& standing);
/// Throws Error unless a game could have come to it.
void check_standing(const LessonState& standing);

/// Before the first deal. The length is made to fit the questions that place a pupil, and some more.
[[nodiscard]] LessonState opening_for(LessonPlan plan);

class Lesson {
 public:
  /// Throws Error unless the standing is sound, and there is a memory for each of its pupils.
  Lesson(LessonState standing, std::vector<Memory> memories, DealNumber deal);

  [[nodiscard]] const LessonState& standing() const { return standing_; }
  [[nodiscard]] const Memory& memory_of(Seat pupil) const { return memories_.at(index_of(pupil)); }

  // In this order, for each battle.
  void deal();
  /// Each pupil's first answer. One that helps to place them is not marked, and not remembered.
  void note(Seat pupil, bool right, std::chrono::milliseconds time);
  void settle();

 private:
  [[nodiscard]] std::vector<Offer> offers_for(Seat pupil);
  void lay(Seat seat, const Fact& fact);
  [[nodiscard]] bool has_tie() const;
  void share_pot();
  void settle_losses(Seat pupil, int share);

  LessonState standing_;
  std::vector<Memory> memories_;
  RandomStream random_;
};

}  // namespace war
