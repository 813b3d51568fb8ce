// What an activity shows: a game as whoever is at the screen may see it, or a lesson.
#pragma once

#include "match/seat_state.hpp"
#include "maths/lesson.hpp"
#include "view/control.hpp"
#include "view/medal.hpp"
#include "view/preferences.hpp"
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

inline constexpr std::array step_actions{Action::to_deal, Action::back, Action::autoplay, Action::round,
                                         Action::to_end};

/// What a game has besides, when its players are at several devices.
struct OnlineStatus {
  SeatSet connected;
  SeatSet away;     // people whose device is not
  SeatSet turning;  // they have turned their cards here, and the server has yet to say what those are
  PerSeat<Phrase> cheers;
  Phrase status;
  bool calls = false;  // the status is something to act on
  std::vector<Control> buttons{};
  SeatSet handed_over{};  // to the computer
};

/// What the end of a game has done to the records.
struct RecordNews {
  Phrase words{};
  std::vector<Medal> medals{};  // These have just been earned.
};

/// Something that can be done now, which a bar above the table suggests.
struct TableOffer {
  Phrase words;
  std::vector<Control> buttons;
};

struct GameScene {
  SeatState state;
  int match = 0;  // It changes whenever another game comes to the table.
  std::optional<ShownHand> hand{};
  std::string typed{};  // This much of an answer has been typed.
  Chances chances{};
  Autoplay autoplay{};
  /// The timeline's, until the next command or tick.
  const std::deque<RoundSummary>* rounds = nullptr;
  const std::vector<int>* war_rounds = nullptr;
  /// A button for each of `step_actions`, which may stand for something safer.
  std::vector<Control> steps{};
  Phrase challenge_title{};
  std::optional<OnlineStatus> online_status{};
  /// The ties that one press has played through on the way to the table on show.
  std::vector<Snapshot> ties_passed{};
  bool shows_hints = false;  // They say which key to press.
  SeatSet newcomers{};       // These people have never finished a game with hands.
  std::optional<TableOffer> offer{};
  bool shows_result = false;
  RecordNews record_news{};
  std::optional<PerSeat<int>> aces_dealt{};  // once the game is over, if it has aces
};

/// Whether court cards are to say what they count for.
[[nodiscard]] inline bool shows_values(const SeatState& state) {
  return state.match_info.questions == true || (has_hands(state) && has_sums(state.rules.settings()));
}

/// It is `waiting` for a partner's answer.
enum class LessonStage { ready, asking, waiting, result, ended };

struct LessonScene {
  LessonState standing;
  std::vector<SeatedPlayer> seated_players;
  LessonStage stage{};
  Time stage_began;
  std::optional<Quiz> quiz;
  std::string typed;
  SeatSet with_pips{};      // whose cards have them to count
  SeatSet last_takers{};    // of the battle before this one
  bool is_over = false;     // the battle that was settled last was the last
  bool is_triumph = false;  // somebody has won a cup, or has missed nothing

  // In a live class.
  SeatSet afar{};  // a partner on another device, whose cards are not known until the result
  bool may_go_alone = false;
  Phrase status{};  // if something is amiss
};

[[nodiscard]] inline SeatSet table_of(const LessonScene& scene) { return table_for(scene.standing.plan); }
[[nodiscard]] inline SeatSet pupils_of(const LessonScene& scene) { return pupils_in(scene.standing.plan); }

/// The pupil who has just finished with their question, until the next one has tried theirs.
[[nodiscard]] inline std::optional<Seat> last_to_answer(const LessonScene& scene) {
  if (!scene.quiz || scene.quiz->stage() != Quiz::Stage::first_try || scene.quiz->so_far().answered == 0)
    return std::nullopt;
  return seat_at(scene.quiz->so_far().answered - 1);
}

/// Whether more than the usual hangs on the answer that is awaited.
[[nodiscard]] inline bool is_war(const LessonScene& scene) {
  if (scene.stage != LessonStage::asking) return false;
  const LessonSeat& asked = scene.standing.seats[scene.quiz->question().seat];
  return !asked.right && (scene.standing.is_tie || at_stake(asked) > 0);
}

/// What a seat's cards in this battle ask, be it a pupil's or the computer's.
[[nodiscard]] inline Question question_of(const LessonState& standing, Seat seat) {
  return question_about(standing.seats[seat].skill, standing.seats[seat].terms, seat);
}

}  // namespace war
