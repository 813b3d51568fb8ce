// All the tables and classes of one server. It leads each caller to theirs, holds everyone to the limits, and
// lets nothing be said of a change until that is on the disk. docs/server/server.md lists the limits.
#pragma once

#include <unordered_map>

#include "net/server/class_relay.hpp"
#include "net/server/rate_limit.hpp"
#include "net/server/room.hpp"
#include "net/server/table_store.hpp"

namespace war {

class Lobby final : public MessageHandler {
 public:
  using Clock = std::function<Timestamp()>;
  /// For the operator. It gets no name, code or address.
  using Log = std::function<void(const std::string&)>;

  Lobby(TableStore& store, const Registry& registry, MessageSender& sender, Clock clock, Log log);

  void on_connect(ConnectionId connection, const std::string& address) override;
  void on_message(ConnectionId connection, std::string_view message) override;
  void on_disconnect(ConnectionId connection) override;
  void flush() override;
  void sweep() override;

 private:
  /// All who call from one address.
  struct AddressLimits {
    int connections = 0;
    RateLimit guesses{30, std::chrono::seconds{2}};
    RateLimit tables{500, std::chrono::seconds{10}};
    RateLimit teachers{200, std::chrono::milliseconds{500}};
    RateLimit pupils{2 * most_connections_from_one_address, std::chrono::milliseconds{20}};
  };

  struct Client {
    AddressLimits& limits;
    Timestamp arrived;
    RateLimit messages{200, std::chrono::milliseconds{50}};
    std::optional<TableCode> code{};
    bool is_refused = false;
  };

  struct Loaded {
    Room room;
    Timestamp touched;  // as the store has it
    Timestamp used;
    bool is_due = false;
  };

  /// Returns whether it is free of the limit on messages.
  bool take(ConnectionId connection, Client& client, const wire::Request& request);
  /// Returns whether the request was about a class.
  bool relay(ConnectionId connection, Client& client, const wire::Request& request);
  void let_teach(ConnectionId connection, Client& client, const wire::Teach& teach);
  void let_attend(ConnectionId connection, Client& client, const wire::Attend& attend);
  /// Throws Refused unless the newcomer `is_whole`, and there is an entry left for their address.
  void spend_entry(RateLimit& entries, bool is_whole) const;
  void greet(ConnectionId connection, Client& client, const wire::Request& request);
  void open(ConnectionId connection, Client& client, const wire::Open& open);
  /// For the other three that begin a connection.
  void enter(ConnectionId connection, Client& client, const TableCode& code, const Token& token,
             const wire::Request& request);
  /// Null if there is none. It will be looked at by the next flush.
  [[nodiscard]] Room* room_for(const TableCode& code);
  [[nodiscard]] Room& use(Loaded& loaded);
  void refuse(ConnectionId connection, const wire::Refusal& refusal);
  void unload(const TableCode& code, wire::Reason reason);
  [[nodiscard]] bool store_changes(std::span<Loaded* const> due);
  void set_thinking(Room& room);

  TableStore& store_;
  const Registry& registry_;
  MessageSender& sender_;
  Clock clock_;
  Log log_;
  Timestamp now_ = clock_();
  Timestamp expired_at_;
  int most_tables_ = 0;
  bool is_failing_ = false;
  std::unordered_map<std::string, AddressLimits> addresses_;
  std::unordered_map<ConnectionId, Client> clients_;
  std::unordered_map<std::string, Loaded> rooms_;  // by code
  std::vector<Loaded*> due_;
  ClassRelay classes_{sender_};
};

}  // namespace war
