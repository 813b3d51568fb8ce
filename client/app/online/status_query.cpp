#include "app/online/status_query.hpp"

namespace war {
namespace {

std::optional<wire::ServerMessage> reply_in(const std::string& message) {
  try {
    return wire::decode_server_message(message);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Phrase words_of(const wire::StatusReply& reply) {
  return reply.your_turn ? with_sign("★", tr("Your turn"))
         : reply.over    ? tr_as("of a table", "Over")
         : reply.begun   ? tr("Their turn")
                         : tr("Not begun");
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
  socket_.reset();
  words_ = tr("No answer");
  const auto reply = received.messages.empty() ? std::nullopt : reply_in(received.messages.front());
  if (!reply) return;
  if (const auto* const status = std::get_if<wire::StatusReply>(&*reply)) words_ = words_of(*status);
  if (const auto* const refusal = std::get_if<wire::Refusal>(&*reply)) {
    finds_no_table_ = refusal->reason == wire::Reason::unknown;
    if (refusal->reason > wire::Reason::guessing) words_ = tr_as("of a table", "Closed");
  }
}

}  // namespace war
