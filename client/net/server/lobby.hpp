// The front door of one server. It leads each caller to their table or class, and holds everyone to the
// limits. docs/server/server.md lists those.
#pragma once

#include "net/server/class_relay.hpp"
#include "net/server/open_tables.hpp"

namespace war {

class Lobby final : public MessageHandler {
 public:
  Lobby(TableStore& store, const Registry& registry, MessageSender& sender, WallClock clock,
        Monitor::Log log);

  void on_connect(ConnectionId connection, const std::string& address) override;
  [[nodiscard]] bool on_message(ConnectionId connection, std::string_view message) override;
  void on_caught_up(ConnectionId connection) override;
  void on_disconnect(ConnectionId connection) override;
  void on_limit(Limit limit) override { monitor_.note(limit); }
  [[nodiscard]] std::optional<std::chrono::milliseconds> flush() override { return tables_.flush(); }
  void sweep() override;
  [[nodiscard]] bool is_healthy() override { return tables_.is_healthy(); }
  [[nodiscard]] std::string metrics() override;

 private:
  struct Client {
    ConnectionId connection;
    const std::string& address;
    AddressLimits& limits;
    Timestamp arrived;
    RateLimit messages{200, std::chrono::milliseconds{50}};
    TableCode code{};  // none until it has come to a table
  };

  enum class Taken {
    counted,  // against the limit on messages
    free,
    put_off
  };

  [[nodiscard]] Taken take(Client& client, const wire::Request& request);
  [[nodiscard]] Taken take_at_table(Client& client, const wire::Request& request);
  [[nodiscard]] Taken take_in_class(const Client& client, const wire::Request& request);
  [[nodiscard]] Taken greet(Client& client, const wire::Request& request);
  /// For the three greetings that name a table.
  [[nodiscard]] Taken enter(Client& client, const TableCode& code, const Token& token,
                            const wire::Request& request);
  [[nodiscard]] Taken let_guess(Client& client, Room* room, const wire::Request& request);
  void let_teach(Client& client, const wire::Teach& teach);
  void let_attend(Client& client, const wire::Attend& attend);
  /// Throws Refused unless the newcomer `is_whole`, and there is an entry left for their address.
  void spend_entry(RateLimit& entries, bool is_whole) const;
  void turn_away(ConnectionId connection, const Refused& refused);

  MessageSender& sender_;
  WallClock clock_;
  Timestamp now_ = clock_();
  Monitor monitor_;
  Addresses addresses_;
  std::unordered_map<ConnectionId, Client> clients_;
  OpenTables tables_;
  ClassRelay classes_{sender_};
};

}  // namespace war
