// A lesson at the table: turning the cards, asking each pupil, and showing who takes the pot.
#pragma once

#include "app/play/quiz.hpp"
#include "war/lessons/lesson.hpp"
#include "war/play/emblem.hpp"
#include "war/play/player.hpp"

namespace war {

class LessonPlay {
 public:
  enum class Stage { ready, asking, result, ended };

  /// `players` has one for each seat of the lesson's table.
  LessonPlay(Lesson lesson, std::vector<Player> players, const PerSeat<Emblem>& emblems)
      : lesson_(std::move(lesson)), players_(std::move(players)), emblems_(emblems) {}

  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] const Player& player(Seat seat) const { return players_.at(index_of(seat)); }
  [[nodiscard]] Emblem emblem_of(Seat seat) const { return emblems_[seat]; }
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] Time stage_began() const { return stage_began_; }
  /// It stays until the next battle, so that its praise can be read.
  [[nodiscard]] const std::optional<Quiz>& quiz() const { return quiz_; }
  /// The cards of the battle that was settled last, and who took them.
  [[nodiscard]] int taken() const { return taken_; }
  [[nodiscard]] std::optional<Seat> last_taker() const { return last_taker_; }
  /// Whether the battle that was just settled is the last.
  [[nodiscard]] bool is_over() const { return lesson_.is_over(played_); }

  /// What a seat's cards in this battle ask, be it a pupil's or the computer's.
  [[nodiscard]] Question question_of(Seat seat) const;

  /// Enter or Space turns the cards. While a question is open, keys go to it.
  std::optional<FirstAnswer> press(Key key, Time now);
  void stop() { stage_ = Stage::ended; }

 private:
  void enter(Stage stage, Time now);
  void turn_cards(Time now);

  Lesson lesson_;
  std::vector<Player> players_;
  PerSeat<Emblem> emblems_;
  Stage stage_ = Stage::ready;
  Time stage_began_;
  std::optional<Quiz> quiz_;
  std::optional<Time> pressed_at_;
  Seconds played_{};
  int taken_ = 0;
  std::optional<Seat> last_taker_;
};

/// As "7 + 5 = 12", for a list of things to work on.
[[nodiscard]] std::string with_its_answer(const Fact& fact);

}  // namespace war
