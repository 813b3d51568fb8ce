// The two sides of the server: the sockets, and whoever answers them. All calls are on the server's one loop.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "match/interface.hpp"
#include "net/server/limit.hpp"

namespace war {

/// One connection. No number is used twice.
enum class ConnectionId : std::uint64_t {};

/// A whole school may share an address.
inline constexpr int most_connections_from_one_address = 2000;

class MessageSender : public Interface {
 public:
  // These do nothing for a caller who has gone, and call nothing back before they return.
  virtual void send(ConnectionId connection, std::string message) = 0;
  /// Once all that was sent has gone. Nothing more is heard from it, or sent to it.
  virtual void disconnect(ConnectionId connection) = 0;
  /// Offers again the message that was put off.
  virtual void resume(ConnectionId connection) = 0;
  /// Whether it has so much to read that nothing should be done which gives it more. That lasts until
  /// `on_caught_up` or `on_disconnect`.
  [[nodiscard]] virtual bool is_behind(ConnectionId connection) const = 0;

  /// Runs `work` off the loop, and then what it returns on it.
  virtual void run_in_background(std::function<std::function<void()>()> work) = 0;
  [[nodiscard]] virtual std::size_t background_threads() const = 0;
};

class MessageHandler : public Interface {
 public:
  /// `address` is the device's, or its network's.
  virtual void on_connect(ConnectionId connection, const std::string& address) = 0;
  /// Returns false to put the message off. Nothing more is read from that connection until it is resumed.
  [[nodiscard]] virtual bool on_message(ConnectionId connection, std::string_view message) = 0;
  virtual void on_caught_up(ConnectionId connection) = 0;
  virtual void on_disconnect(ConnectionId connection) = 0;
  /// For one that the sockets keep by themselves.
  virtual void on_limit(Limit limit) = 0;
  /// After each batch of the above. If it has more to do, it says how soon it is to be called again.
  [[nodiscard]] virtual std::optional<std::chrono::milliseconds> flush() = 0;
  /// Every few seconds.
  virtual void sweep() = 0;

  /// Whether a move could be stored.
  [[nodiscard]] virtual bool is_healthy() = 0;
  /// In Prometheus's text format.
  [[nodiscard]] virtual std::string metrics() = 0;
};

}  // namespace war
