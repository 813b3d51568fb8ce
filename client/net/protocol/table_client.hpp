// One device's time at one table. After a lost socket it sends again the moves that were not acknowledged,
// and catches up on the rounds that it missed.
#pragma once

#include "net/protocol/connection.hpp"
#include "net/protocol/finished_match.hpp"
#include "net/protocol/history.hpp"

namespace war {

class TableClient final : public Connection {
 public:
  using Greeting = std::variant<wire::Open, wire::Knock, wire::Return>;

  /// One that ended, and was followed by another, while the device was away.
  struct MissedGame {
    wire::Table table;
    SeatState state;
    wire::Ending ending;
  };

  TableClient(Network& network, const Registry& registry, ServerAddress server, Greeting greeting, Time now);

  /// Once the server has given one, for a table that is being opened.
  [[nodiscard]] const TableCode& code() const { return code_; }

  // These have a value once the device has been let in.
  [[nodiscard]] const std::optional<wire::Table>& table() const { return table_; }
  [[nodiscard]] const std::optional<Rules>& rules() const { return rules_; }
  /// Once the game has begun.
  [[nodiscard]] const std::optional<RemoteState>& latest() const { return latest_; }
  [[nodiscard]] const History& history() const { return history_; }

  /// The states that have not been taken yet. None counts until the history has come as far.
  [[nodiscard]] int remote_states_waiting() const;
  [[nodiscard]] RemoteState take_remote_state();
  [[nodiscard]] std::vector<wire::Cheered> take_cheers() { return std::exchange(cheers_, {}); }
  /// The server tells of it at each return, until the device takes its seats back.
  [[nodiscard]] std::optional<MissedGame> take_missed_game() { return std::exchange(missed_, std::nullopt); }
  /// Of wishes and moves that were not allowed.
  [[nodiscard]] std::vector<wire::Refusal> take_objections() { return std::exchange(objections_, {}); }

  [[nodiscard]] bool has_ended() const { return ending_ && latest_ && is_over(latest_->state()); }
  /// Once it has: the places among its moves that the computer chose for a person.
  [[nodiscard]] const std::vector<int>& stood_in() const { return ending_.value().stood_in; }
  /// The game that has ended, with this device's `players` in their seats. Throws Error if it does not
  /// replay.
  [[nodiscard]] Match finished(const PerSeat<std::optional<Player>>& players) const;

  /// Those of this device's seats that could move now.
  [[nodiscard]] SeatSet free_to_move() const;
  /// Those whose last move has not been acknowledged.
  [[nodiscard]] SeatSet moving() const;
  /// For one of `free_to_move`. It goes as soon as there is a socket.
  void play(Seat seat, const Move& move);
  /// It is dropped if there is no socket.
  void ask(const wire::TableRequest& ask);
  /// For any sign of the person at the device. While they are awaited, it keeps their seat from the computer.
  void note_press(Time now);
  /// Whether the others will soon be free to hand one of this device's seats to the computer.
  [[nodiscard]] bool is_warned() const { return table_ && !(table_->warned & table_->yours).empty(); }

 private:
  void come_back() override;
  void lose() override { has_resent_on_socket_ = is_recalling_ = false; }
  void take(const wire::ServerMessage& message) override;
  void check(const wire::Table& table) const;
  void hear(const wire::Table& table);
  void hear(const wire::Missed& missed);
  void hear(const wire::State& state);
  void hear(const wire::Rounds& rounds);
  void hear(const wire::Refusal& refusal);
  void hear(const wire::Ending& ending) { ending_ = ending; }
  void hear(const wire::Cheered& cheer) { cheers_.push_back(cheer); }
  void hear(const wire::Waiting& /*waiting*/) { note_all_well(); }
  /// What is not about sitting at a table.
  static void hear(const auto& /*other*/) {}
  void recall();

  const Registry& registry_;
  Greeting greeting_;
  TableCode code_;
  bool has_resent_on_socket_ = false;
  bool is_recalling_ = false;
  Time pressed_at_;

  std::optional<wire::Table> table_;
  std::optional<Rules> rules_;
  std::optional<RemoteState> latest_;
  std::deque<RemoteState> remote_states_;
  History history_;
  std::optional<wire::Ending> ending_;
  std::optional<MissedGame> missed_;
  std::vector<wire::Play> unacknowledged_;
  std::vector<wire::Cheered> cheers_;
  std::vector<wire::Refusal> objections_;
};

}  // namespace war
