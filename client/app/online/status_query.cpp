#include "app/online/status_query.hpp"

namespace war {
namespace {

Phrase no_answer() { return tr("No answer"); }

Phrase words_in(const std::string& message) {
  try {
    const wire::ServerMessage reply = wire::decode_server_message(message).value_or(wire::Ping{});
    if (const auto* const status_reply = std::get_if<wire::StatusReply>(&reply))
      return status_reply->your_turn ? with_sign("★", tr("Your turn"))
             : status_reply->over    ? tr_as("of a table", "Over")
             : status_reply->begun   ? tr("Their turn")
                                     : tr("Not begun");
    const auto* const refusal = std::get_if<wire::Refusal>(&reply);
    return refusal != nullptr && refusal->reason > wire::Reason::guessing ? tr_as("of a table", "Closed")
                                                                          : no_answer();
  } catch (const Error&) {
    return no_answer();
  }
}

}  // namespace

StatusQuery::StatusQuery(AppContext& context, const RemoteTables& tables, KeptSeat seat)
    : seat_(std::move(seat)), deadline_(context.now + Seconds{10}) {
  const std::optional<ServerAddress> server = tables.server_of(seat_);
  if (!server) return;
  words_ = tr("Asking…");
  socket_ = context.platform.network->connect(*server, seat_.code);
  socket_->send(wire::encode_request(wire::StatusRequest{seat_.code, seat_.token}));
}

void StatusQuery::tick(Time now) {
  if (!socket_) return;
  const Socket::Received received = socket_->take();
  if (received.messages.empty() && !received.end && now < deadline_) return;
  words_ = received.messages.empty() ? no_answer() : words_in(received.messages.front());
  socket_.reset();
}

}  // namespace war
