// One device's time at one table. It comes back whenever the socket drops, sends again the moves that were
// not acknowledged, and catches up on the rounds that it missed. It has no screen, store or clock of its own.
#pragma once

#include "remote/history.hpp"
#include "remote/network.hpp"
#include "remote/sight.hpp"

namespace war {

class Visit {
 public:
  using Greeting = std::variant<wire::Open, wire::Knock, wire::Return>;

  Visit(Network& network, const Registry& registry, ServerAddress server, Greeting greeting, Time now);

  /// Call it whenever the socket has news, and no later than `next_tick`.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  [[nodiscard]] const ServerAddress& server() const { return server_; }
  /// Once the server has given one, for a table that is being opened.
  [[nodiscard]] const TableCode& code() const { return code_; }
  [[nodiscard]] bool is_connected() const { return socket_ && has_answered_; }
  /// Since when the server has been out of reach, or has not taken a move.
  [[nodiscard]] std::optional<Time> troubled_since() const { return troubled_since_; }
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  /// Whether that is the server's own word, and not just a lost connection.
  [[nodiscard]] bool was_refused() const { return was_refused_; }
  /// Goes up whenever anything here may have changed.
  [[nodiscard]] int changes() const { return changes_; }
  /// Why the visit is over, if it is.
  [[nodiscard]] const std::optional<wire::Refusal>& refusal() const { return refusal_; }

  // These have a value once the device has been let in.
  [[nodiscard]] const std::optional<wire::Table>& table() const { return table_; }
  [[nodiscard]] const std::optional<Rules>& rules() const { return rules_; }
  /// Once the game has begun.
  [[nodiscard]] const std::optional<Sight>& latest() const { return latest_; }
  [[nodiscard]] const History& history() const { return history_; }

  /// The sights that have not been taken yet. None counts until the history has come as far.
  [[nodiscard]] int sights_waiting() const;
  [[nodiscard]] Sight take_sight();
  [[nodiscard]] std::vector<wire::Cheered> take_cheers() { return std::exchange(cheers_, {}); }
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
  void ask(const wire::Ask& ask);

 private:
  void send(const wire::Request& request);
  void connect();
  void drop_socket(std::string why);
  void read_socket();
  void hear(const wire::Table& table);
  void hear(const wire::State& state);
  void hear(const wire::Rounds& rounds);
  void hear(const wire::Refusal& refusal);
  void hear(const wire::Ending& ending) { ending_ = ending; }
  void hear(const wire::Cheered& cheer) { cheers_.push_back(cheer); }
  void hear(const wire::Waiting& /*waiting*/) { note_all_well(); }
  void hear(const wire::Glance& /*glance*/) {}
  void hear(const wire::Ping& /*ping*/) { --changes_; }
  void note_all_well();
  void recall();

  Network& network_;
  const Registry& registry_;
  ServerAddress server_;
  Greeting greeting_;
  TableCode code_;
  Time now_;

  std::unique_ptr<Socket> socket_;
  bool has_answered_ = false;  // on this socket
  bool has_resent_ = false;    // on this socket
  bool is_recalling_ = false;
  Time heard_at_;
  std::optional<Time> asked_at_;  // of the first request since then
  Time retry_at_;
  Seconds pause_{};
  std::optional<Time> troubled_since_;
  std::string trouble_;
  bool was_refused_ = false;
  int changes_ = 0;
  std::optional<wire::Refusal> refusal_;

  std::optional<wire::Table> table_;
  std::optional<Rules> rules_;
  std::optional<Sight> latest_;
  std::deque<Sight> sights_;
  History history_;
  std::optional<wire::Ending> ending_;
  std::vector<wire::Play> unacknowledged_;
  std::vector<wire::Cheered> cheers_;
  std::vector<wire::Refusal> objections_;
};

}  // namespace war
