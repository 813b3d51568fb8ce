// One table: who may sit there, who is there now, and what each is told. It has no socket, store or clock.
// What it would say waits with it, to be sent once what has changed is on the disk.
#pragma once

#include "net/server/connections.hpp"
#include "net/server/hosted_game.hpp"
#include "war/error.hpp"

namespace war {

/// It ends the connection. Any other Error only refuses the request.
class Refused : public Error {
 public:
  explicit Refused(wire::Reason reason, const std::string& detail = "") : Error(detail), reason_(reason) {}
  [[nodiscard]] wire::Refusal refusal() const { return {reason_, what()}; }

 private:
  wire::Reason reason_;
};

struct OutgoingMessage {
  ConnectionId to{};
  std::string message;
  bool is_last = false;
};

/// For a new table. Throws Error for a setup that could not be played.
[[nodiscard]] TableRecord record_for(const wire::Open& open, const Registry& registry);

class Room {
 public:
  /// Throws Error if the steps do not replay.
  Room(TableCode code, TableRecord record, std::span<const Step> steps, const Registry& registry);

  [[nodiscard]] const TableCode& code() const { return code_; }
  [[nodiscard]] const TableRecord& record() const { return record_; }
  [[nodiscard]] bool knows(const Token& token) const {
    return record_.host == token || !seats_of(token).empty();
  }
  /// Those who are seated, and those who wait to be.
  [[nodiscard]] std::vector<ConnectionId> connections() const;

  // These throw Error, having changed nothing.
  /// For a room that has never been stored.
  void open(ConnectionId host, Timestamp now);
  /// For a token that it knows.
  void seat(ConnectionId connection, const Token& token);
  void knock(ConnectionId connection, const wire::Knock& knock);
  void peek(ConnectionId connection, const wire::StatusRequest& status_request, Timestamp now);
  /// Returns true for a new move that was sent after the seat's previous move was stored.
  bool play(ConnectionId connection, const wire::Play& play, Timestamp now);
  void ask(ConnectionId connection, const wire::TableRequest& ask, Timestamp now);
  void recall(ConnectionId connection, int first);
  void reject(ConnectionId connection, const std::string& cause);
  void on_disconnect(ConnectionId connection);

  /// Null unless a computer has yet to be set thinking about its turn.
  [[nodiscard]] std::unique_ptr<Thought> take_thought();
  /// It changes with each step, and so tells whether a thought is still wanted.
  [[nodiscard]] std::pair<int, int> progress() const { return {record_.game, game_ ? game_->steps() : 0}; }
  void play_for_computer(Card card, Timestamp now);

  [[nodiscard]] const Changes& changes() const { return changes_; }
  /// Once the changes have been stored.
  [[nodiscard]] std::vector<OutgoingMessage> take_outbox();

 private:
  struct Presence {
    ConnectionId connection{};
    Token token;
    std::optional<wire::WaitingGuest> knocking{};
  };

  [[nodiscard]] SeatSet table() const { return all_seats(static_cast<int>(record_.owners.size())); }
  [[nodiscard]] SeatSet seats_of(const Token& token) const;
  [[nodiscard]] SeatSet free_seats() const;
  [[nodiscard]] SeatSet connected() const;
  [[nodiscard]] SeatSet handed_over() const { return game_ ? game_->handed_over() : SeatSet{}; }
  [[nodiscard]] const Presence* leader() const;
  /// Throws Error unless they have been let in.
  [[nodiscard]] Token token_of(ConnectionId connection) const;

  void cheer(const wire::TableRequest& ask, SeatSet own);
  void lead(const wire::TableRequest& ask, const Token& leader, Timestamp now);
  void let_in(int knock, Timestamp now);
  void vacate(const Token& token, Timestamp now);
  void hand_over(Seat seat, Timestamp now);
  void begin_game_if_ready(Timestamp now);
  void take(const Step& step);

  void dismiss(wire::Reason reason, const std::function<bool(const Presence&)>& whom);
  void tell(ConnectionId connection, const wire::ServerMessage& message) {
    outbox_.push_back({connection, wire::encode_server_message(message)});
  }
  void tell_table();
  void tell_state();
  void tell_state(const Presence& presence);

  TableCode code_;
  TableRecord record_;
  Rules rules_;
  std::optional<HostedGame> game_;
  std::vector<Presence> present_;
  int knocks_ = 0;
  std::optional<std::pair<int, int>> thinking_at_;
  Changes changes_;
  std::vector<OutgoingMessage> outbox_;
};

}  // namespace war
