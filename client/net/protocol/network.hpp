// What a device needs of its system to reach a server.
#pragma once

#include <memory>
#include <vector>

#include "match/interface.hpp"
#include "net/protocol/address.hpp"
#include "war/error.hpp"

namespace war {

/// From the server, in bytes.
inline constexpr std::size_t largest_message = std::size_t{4} << 20U;

/// One WebSocket, which is closed when this goes. No call waits, and whatever arrives brings a tick.
class Socket : public Interface {
 public:
  struct Received {
    std::vector<std::string> messages;
    std::optional<Phrase> end;  // why nothing more will come, if it will not
  };

  /// It is kept until the socket is open.
  virtual void send(std::string message) = 0;
  [[nodiscard]] virtual Received take() = 0;
};

class Network : public Interface {
 public:
  [[nodiscard]] virtual std::unique_ptr<Socket> connect(const ServerAddress& server,
                                                        const TableCode& code) = 0;
};

/// A desktop's own server, for the devices on its home network.
class HomeHost : public Interface {
 public:
  /// Starts it, unless it is running. It then runs until the program ends. Throws Error.
  [[nodiscard]] virtual ServerAddress start() = 0;
  /// Once it has been started.
  [[nodiscard]] virtual std::optional<ServerAddress> address() const = 0;
  /// Whether it has the page to serve to browsers.
  [[nodiscard]] virtual bool has_page() const = 0;
};

}  // namespace war
