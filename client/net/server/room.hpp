// One table: who may sit there, who is there now, and what each is told. It has no socket, store or clock.
// What it would say waits with it, to be sent once what has changed is on the disk.
#pragma once

#include "net/server/hosted_game.hpp"
#include "net/server/idle_watch.hpp"
#include "net/server/refusal.hpp"
#include "net/server/round_replay.hpp"

namespace war {

struct OutgoingMessage {
  ConnectionId to{};
  std::string message;
  bool is_last = false;
};

/// For a new table. Throws Error for a setup that could not be played.
[[nodiscard]] TableRecord record_for(const wire::Open& open, const Registry& registry);

class Room {
 public:
  /// If its game has begun, it is busy until that has been replayed. Throws Error.
  Room(TableCode code, TableRecord record, const Registry& registry);

  [[nodiscard]] const TableCode& code() const { return code_; }
  [[nodiscard]] const TableRecord& record() const { return record_; }
  [[nodiscard]] bool knows(const Token& token) const {
    return record_.host == token || !seats_of(token).empty();
  }
  /// Those who are seated, and those who wait to be.
  [[nodiscard]] std::vector<ConnectionId> connections() const;
  [[nodiscard]] bool is_any_seated(const std::function<bool(ConnectionId)>& is_so) const;
  /// Whether anyone who has been let in is connected.
  [[nodiscard]] bool has_company() const {
    return is_any_seated([](ConnectionId /*connection*/) { return true; });
  }

  // These are only for a room that is not busy. They throw Error, having changed nothing.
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

  // These are for any time.
  void note_press(ConnectionId connection);
  void on_disconnect(ConnectionId connection);
  /// Warns whoever has kept the others waiting, and later lets them be handed over.
  void watch_players(Timestamp now);
  [[nodiscard]] bool is_watch_due(Timestamp now) const { return idle_watch_.is_due(now); }

  /// Whether it has work to do before it can take another request.
  [[nodiscard]] bool is_busy() const { return is_loading_ || round_replay_.is_busy() || is_game_busy(); }
  /// Whether that work is waiting for `replay`.
  [[nodiscard]] bool needs_steps() const { return is_loading_ && !is_game_busy(); }
  // These two throw Error if the stored steps do not replay.
  /// Takes the next few stored steps, or none when it has had them all.
  void replay(std::span<const Step> steps);
  /// Does a small piece of any other work.
  void work();
  /// Of all that it has done.
  [[nodiscard]] Effort effort() const { return effort_; }

  [[nodiscard]] bool awaits_computer() const {
    return game_ && !is_busy() && game_->match().awaits_computer();
  }
  /// A computer must be awaited.
  [[nodiscard]] std::unique_ptr<Thought> thought();
  /// It changes with each step, and so tells whether a thought is still wanted.
  [[nodiscard]] std::pair<int, int> progress() const { return {record_.game, game_ ? game_->steps() : 0}; }
  void play_for_computer(Card card, Timestamp now);

  [[nodiscard]] const Changes& changes() const { return changes_; }
  /// The bytes in the outbox.
  [[nodiscard]] std::size_t unsaid() const { return unsaid_; }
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
  [[nodiscard]] bool is_game_busy() const { return game_ && game_->is_busy(); }
  /// The seats whose people are there, and are keeping somebody else waiting.
  [[nodiscard]] SeatSet awaited_by_others() const;
  [[nodiscard]] const Presence* leader() const;
  /// Throws Error unless they have been let in.
  [[nodiscard]] Token token_of(ConnectionId connection) const;

  void cheer(const wire::TableRequest& ask, SeatSet own);
  void lead(const wire::TableRequest& ask, const Token& leader, Timestamp now);
  void let_in(int knock, Timestamp now);
  void vacate(const Token& token, Timestamp now);
  void hand_over(Seat seat, Timestamp now);
  void keep_end_for_absent();
  void forget_missed_game(SeatSet seats);
  void begin_game_if_ready(Timestamp now);
  void take(const Step& step);
  /// As `take`, but it stops a game that has grown too long.
  void take_move(const Step& step);

  void dismiss(wire::Reason reason, const std::function<bool(const Presence&)>& whom);
  void tell(ConnectionId connection, const wire::ServerMessage& message, bool is_last = false);
  void post(OutgoingMessage outgoing);
  /// As no device in particular sees it.
  [[nodiscard]] wire::Table table_message() const;
  void tell_table();
  void tell_state();
  void tell_state(const Presence& presence);

  TableCode code_;
  TableRecord record_;
  Rules rules_;
  std::optional<HostedGame> game_;
  std::vector<Presence> present_;
  int knocks_ = 0;
  bool is_loading_ = record_.game > 0;
  RoundReplay round_replay_;
  ConnectionId recaller_{};
  IdleWatch idle_watch_;
  Effort effort_ = 0;
  Changes changes_;
  std::vector<OutgoingMessage> outbox_;
  std::size_t unsaid_ = 0;
};

}  // namespace war
