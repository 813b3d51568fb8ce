// Turning a connection away, with the reason.
#pragma once

#include "net/protocol/messages.hpp"
#include "net/server/connections.hpp"
#include "war/error.hpp"

namespace war {

/// It ends the connection. Any other Error only refuses the request.
class Refused : public Error {
 public:
  explicit Refused(wire::Reason reason, const std::string& detail = "") : Error(detail), reason_(reason) {}
  explicit Refused(const wire::Refusal& refusal) : Refused(refusal.reason, refusal.detail) {}
  /// For a limit that has been hit, which the operator is told of.
  Refused(Limit limit, wire::Reason reason, const std::string& detail = "")
      : Error(detail), reason_(reason), limit_(limit) {}

  [[nodiscard]] wire::Refusal refusal() const { return {reason_, what()}; }
  [[nodiscard]] std::optional<Limit> limit() const { return limit_; }

 private:
  wire::Reason reason_;
  std::optional<Limit> limit_;
};

inline void refuse(MessageSender& sender, ConnectionId connection, const wire::Refusal& refusal) {
  sender.send(connection, wire::encode_server_message(refusal));
  sender.disconnect(connection);
}

}  // namespace war
