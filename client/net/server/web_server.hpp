// The thin layer of HTTP and WebSocket: it serves the page, and hands messages to a MessageHandler.
#pragma once

#include <memory>

#include "net/server/connections.hpp"
#include "net/server/site.hpp"

namespace war {

class WebServer : public MessageSender {
 public:
  [[nodiscard]] virtual std::uint16_t port() const = 0;
  /// The loop. It returns after `stop`.
  virtual void run(MessageHandler& handler) = 0;
  /// Any thread may call it.
  virtual void stop() = 0;
};

/// It is listening when this returns. `site` must outlive it. Throws Error.
[[nodiscard]] std::unique_ptr<WebServer> listen_at(const std::string& address, std::uint16_t port,
                                                   const Site& site);

}  // namespace war
