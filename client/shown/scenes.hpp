// What an activity shows: a game as whoever is at the screen may see it, or a lesson.
#pragma once

#include "match/seat_state.hpp"
#include "shown/control.hpp"
#include "shown/preferences.hpp"
#include "war/lessons/lesson.hpp"
#include "war/odds/chances.hpp"
#include "war/play/timeline.hpp"

namespace war {

/// The one hand that is on the screen, and where its player is pointing in it.
struct ShownHand {
  Seat seat{};
  std::vector<Card> cards;  // none while it is covered
  bool covered = false;     // the screen is being passed to this seat
  bool playable = false;
  std::optional<int> selected{};
  std::optional<Card> hinted{};

  bool operator==(const ShownHand&) const = default;
};

enum class Autoplay { off, paced, rushing };

inline constexpr std::array step_actions{Action::to_deal, Action::back, Action::round, Action::to_end,
                                         Action::autoplay};

struct GameScene {
  SeatState state;
  int match = 0;  // goes up whenever another comes to the table
  std::optional<ShownHand> hand;
  std::string typed;  // of an answer
  Chances chances;
  Autoplay autoplay{};
  /// The timeline's, until the next command or tick.
  const std::deque<RoundSummary>* rounds = nullptr;
  const std::vector<int>* war_rounds = nullptr;
  /// A button for each of `step_actions`, which may stand for something safer.
  std::vector<Control> steps{};
  std::string billing{};  // what the game is, if it is a special one
};

/// Whether court cards are to say what they count for.
[[nodiscard]] inline bool shows_values(const SeatState& state) {
  return state.occasion.questions == true || (has_hands(state) && has_sums(state.rules.settings()));
}

enum class LessonStage { ready, asking, result, ended };

struct LessonScene {
  LessonStanding standing;
  std::vector<Sitter> sitters;
  SeatSet pupils;
  LessonStage stage{};
  Time stage_began;
  std::optional<Quiz> quiz;  // it stays until the next battle, so that its praise can be read
  std::string typed;
  /// Who took the cards of the battle that was settled last, and how many.
  std::optional<Seat> taker;
  int taken = 0;
  bool is_over = false;      // that battle was the last
  bool has_learned = false;  // somebody has, the whole level
};

[[nodiscard]] inline SeatSet table_of(const LessonScene& scene) {
  return all_seats(static_cast<int>(scene.sitters.size()));
}

/// What a seat's cards in this battle ask, be it a pupil's or the computer's.
[[nodiscard]] inline Question question_of(const LessonScene& scene, Seat seat) {
  return question_about(scene.standing.battle.skill, scene.standing.battle.terms[seat], seat);
}

}  // namespace war
