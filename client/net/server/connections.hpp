// The two sides of the server: the sockets, and whoever answers them. All calls are on the server's one loop.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "match/interface.hpp"

namespace war {

/// One connection. No number is used twice.
enum class ConnectionId : std::uint64_t {};

/// A whole school may share an address.
inline constexpr int most_connections_from_one_address = 2000;

class MessageSender : public Interface {
 public:
  // These do nothing for a caller who has gone, and call nothing back.
  virtual void send(ConnectionId connection, std::string message) = 0;
  /// Once all that was sent has gone.
  virtual void disconnect(ConnectionId connection) = 0;
  /// Runs `work` off the loop, and then what it returns on it.
  virtual void run_in_background(std::function<std::function<void()>()> work) = 0;
};

class MessageHandler : public Interface {
 public:
  /// `address` is the device's, or its network's.
  virtual void on_connect(ConnectionId connection, const std::string& address) = 0;
  virtual void on_message(ConnectionId connection, std::string_view message) = 0;
  virtual void on_disconnect(ConnectionId connection) = 0;
  /// After each batch of the above.
  virtual void flush() = 0;
  /// Every few seconds.
  virtual void sweep() = 0;
};

}  // namespace war
