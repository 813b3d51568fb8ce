// A device's line to a server. It comes back whenever the socket drops, and notices one that has died
// quietly. It has no screen, store or clock of its own.
#pragma once

#include "net/protocol/messages.hpp"
#include "net/protocol/network.hpp"

namespace war {

class Connection : public Interface {
 public:
  /// Call it whenever the socket has news, and no later than `next_tick`.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  [[nodiscard]] const ServerAddress& server() const { return server_; }
  [[nodiscard]] bool is_connected() const { return socket_ && socket_has_answered_; }
  /// Since when the server has been out of reach, or has not taken what was sent.
  [[nodiscard]] std::optional<Time> troubled_since() const { return troubled_since_; }
  [[nodiscard]] const Phrase& trouble() const { return trouble_; }
  /// Whether that is the server's own word, and not just a lost connection.
  [[nodiscard]] bool was_refused() const { return was_refused_; }
  /// Goes up whenever anything here may have changed.
  [[nodiscard]] int changes() const { return changes_; }
  /// Why it has stopped for good, if it has.
  [[nodiscard]] const std::optional<wire::Refusal>& refusal() const { return refusal_; }

 protected:
  Connection(Network& network, ServerAddress server, Time now)
      : network_(network), server_(std::move(server)), now_(now) {}

  /// `code` is for a proxy to route by.
  void connect(const wire::Request& greeting, const TableCode& code = {});
  /// The server is to answer it. It is dropped if there is no socket.
  void send(const wire::Request& request);
  /// The same, for one that gets no answer.
  void tell(const wire::Request& request);
  void note_all_well();
  /// Drops the socket, and comes back only if the reason is one that passes.
  void be_refused(const wire::Refusal& refusal);

 private:
  /// It must call `connect`.
  virtual void come_back() = 0;
  /// The socket has gone.
  virtual void lose() = 0;
  /// All but pings. An Error is taken to mean another version.
  virtual void take(const wire::ServerMessage& message) = 0;

  void drop_socket(Phrase why);
  void read_socket();

  Network& network_;
  ServerAddress server_;
  Time now_;
  std::unique_ptr<Socket> socket_;
  bool socket_has_answered_ = false;
  Time heard_at_;
  std::optional<Time> asked_at_;  // When the oldest unanswered request was sent.
  Time retry_at_;
  Seconds pause_{};
  std::optional<Time> troubled_since_;
  Phrase trouble_;
  bool was_refused_ = false;
  int changes_ = 0;
  std::optional<wire::Refusal> refusal_;
};

}  // namespace war
