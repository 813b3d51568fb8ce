// A short game of War whose cards are picked for the pupils, one battle at a time.
//
// Each seat turns two cards, which make a fact; the best answer takes the pot into its trunk, and a tie
// leaves it for the next battle. Nobody runs out. How a pupil answers decides their stars and later cards,
// never the pot. War itself plays maths_war.hpp, where it does.
#pragma once

#include "war/cards/seat.hpp"
#include "war/lessons/tutor.hpp"
#include "war/play/occasion.hpp"

namespace war {

inline constexpr int most_lesson_questions = 200;
inline constexpr std::chrono::minutes longest_lesson{60};

struct LessonPlan {
  MathsLevel level{};
  int questions = 20;              // for each pupil
  std::chrono::minutes minutes{};  // if there are any, they set the length instead
  AnswerTime answer_time = usual_answer_time;
  bool operator==(const LessonPlan&) const = default;
};

struct LessonBattle {
  /// Each seat's fact, in the order of its cards.
  PerSeat<std::vector<int>> terms;
  Skill skill{};
  /// The lowest wins now and then, so that a pupil on small numbers gets a share.
  Wins wins = Wins::high;
  std::optional<Seat> taker;  // none for a war
};

struct LessonSeat {
  Marks marks;
  int pots = 0;
  int cards = 0;
  std::vector<Fact> stumbles;  // missed or slow in this lesson
};

class Lesson {
 public:
  /// One to four pupils take the first seats. One alone plays the computer. Throws Error.
  Lesson(const LessonPlan& plan, std::vector<Knowledge> pupils, DealNumber deal);

  [[nodiscard]] const LessonPlan& plan() const { return plan_; }
  [[nodiscard]] SeatSet pupils() const { return all_seats(static_cast<int>(knowledge_.size())); }
  [[nodiscard]] SeatSet table() const { return all_seats(std::max(pupils().size(), fewest_seats)); }
  [[nodiscard]] const LessonSeat& seat(Seat seat) const { return seats_[seat]; }
  [[nodiscard]] const Knowledge& knowledge_of(Seat seat) const { return knowledge_.at(index_of(seat)); }
  /// Those that have been settled.
  [[nodiscard]] int battles() const { return battles_; }
  /// Cards left by a tie.
  [[nodiscard]] int pot() const { return pot_; }
  /// The latest to be dealt.
  [[nodiscard]] const LessonBattle& battle() const { return battle_; }

  /// Whether it is over, after `played`. It never ends in the middle of a war.
  [[nodiscard]] bool is_over(std::chrono::duration<double> played = {}) const;
  /// Whether the level has become known in this lesson.
  [[nodiscard]] bool has_learned(Seat seat) const {
    return !knew_.contains(seat) && knowledge_of(seat).knows(plan_.level);
  }
  /// Those that were missed or slow, and are not yet put right. The missed come first.
  [[nodiscard]] std::vector<Fact> to_work_on(Seat seat) const;

  // In this order, for each battle.
  void deal();
  void note(Seat seat, bool right, std::chrono::milliseconds time);
  /// Returns how many cards were taken.
  int settle();

 private:
  [[nodiscard]] Seat seat_that_is_due();

  LessonPlan plan_;
  std::vector<Fact> facts_;
  std::vector<Knowledge> knowledge_;
  RandomStream random_;
  SeatSet knew_;
  PerSeat<LessonSeat> seats_;
  LessonBattle battle_;
  int battles_ = 0;
  int pot_ = 0;
};

}  // namespace war
