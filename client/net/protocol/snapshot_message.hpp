// A seat's state in the form in which it travels. It is made from SeatStates and from nothing else, so it
// cannot hold a secret that they do not.
#pragma once

#include "match/seat_state.hpp"

namespace war::wire {

struct SeatMessage {
  int pile = 0;
  int won = 0;
  int wars_won = 0;
  int owns = 0;
  std::vector<std::optional<Card>> laid{};
  std::vector<int> face_down{};  // places in `laid`
  std::optional<int> score{};
  int laying = 0;
  int to_lay = 0;
  // Only in a view.
  std::vector<Card> hand{};
  std::vector<Card> won_cards{};

  static void fields(auto& self, auto visit) {
    visit("pile", self.pile);
    visit("won", self.won);
    visit("wars_won", self.wars_won);
    visit("owns", self.owns);
    visit("laid", self.laid);
    visit("face_down", self.face_down);
    visit("score", self.score);
    visit("laying", self.laying);
    visit("to_lay", self.to_lay);
    visit("hand", self.hand);
    visit("won_cards", self.won_cards);
  }
};

/// A Snapshot, or a View.
struct SnapshotMessage {
  std::optional<Seat> viewer{};
  Phase phase{};
  int rounds = 0;
  int wars = 0;
  int ties = 0;
  int stake = 0;
  int pot = 0;
  int taken = 0;
  SeatSet fighters{};
  std::optional<Seat> taker{};
  std::optional<Seat> leader{};
  Outcome outcome{};
  std::optional<Seat> winner{};
  int loop_start = 0;
  int loop_length = 0;
  std::vector<SeatMessage> seats{};

  static void fields(auto& self, auto visit) {
    visit("viewer", self.viewer);
    visit("phase", self.phase);
    visit("rounds", self.rounds);
    visit("wars", self.wars);
    visit("ties", self.ties);
    visit("stake", self.stake);
    visit("pot", self.pot);
    visit("taken", self.taken);
    visit("fighters", self.fighters);
    visit("taker", self.taker);
    visit("leader", self.leader);
    visit("outcome", self.outcome);
    visit("winner", self.winner);
    visit("loop_start", self.loop_start);
    visit("loop_length", self.loop_length);
    visit("seats", self.seats);
  }
};

struct QuestionMessage {
  Seat seat{};
  Skill skill{};
  std::vector<int> terms{};
  SeatSet rivals{};
  int answer = 0;
  bool may_be_negative = false;

  static void fields(auto& self, auto visit) {
    visit("seat", self.seat);
    visit("skill", self.skill);
    visit("terms", self.terms);
    visit("rivals", self.rivals);
    visit("answer", self.answer);
    visit("may_be_negative", self.may_be_negative);
  }
};

struct Scoreline {
  int moves = 0;  // This seat's moves so far in this game.
  int cups = 0;
  int asked = 0;
  int right = 0;

  static void fields(auto& self, auto visit) {
    visit("moves", self.moves);
    visit("cups", self.cups);
    visit("asked", self.asked);
    visit("right", self.right);
  }
};

struct State {
  static constexpr std::string_view type = "state";
  std::vector<Scoreline> scores{};
  SeatSet awaited{};
  std::optional<Seat> turn{};
  bool face_down = false;
  SnapshotMessage table{};
  std::vector<SnapshotMessage>
      views{};           // with hands: one for each of the device's seats, or else an onlooker's
  int milliseconds = 0;  // The time used, under a time limit.
  bool finished_early = false;
  std::optional<QuestionMessage> question{};
  std::optional<QuestionMessage> solved{};
  int answered = 0;
  int misses = 0;
  std::optional<Card> pending{};  // on the table, and laid once the questions are answered

  static void fields(auto& self, auto visit) {
    visit("scores", self.scores);
    visit("awaited", self.awaited);
    visit("turn", self.turn);
    visit("face_down", self.face_down);
    visit("table", self.table);
    visit("views", self.views);
    visit("milliseconds", self.milliseconds);
    visit("finished_early", self.finished_early);
    visit("question", self.question);
    visit("solved", self.solved);
    visit("answered", self.answered);
    visit("misses", self.misses);
    visit("pending", self.pending);
  }
};

[[nodiscard]] SnapshotMessage as_message(const Snapshot& table);
/// `states` are those of one device's seats, or else an onlooker's. `moves` are as in a Scoreline.
[[nodiscard]] State as_message(std::span<const SeatState> states, const PerSeat<int>& moves);

// These throw Error for what could be no table of `seats`.
/// With a blank card in every hidden place.
[[nodiscard]] Position position_in(const SnapshotMessage& outline, int seats);
[[nodiscard]] Snapshot snapshot_in(const SnapshotMessage& outline, const Settings& settings, int seats);
[[nodiscard]] std::optional<Quiz> quiz_in(const State& state, int seats);

}  // namespace war::wire
