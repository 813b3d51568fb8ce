#include "app/online/glimpse.hpp"

namespace war {
namespace {

Phrase no_answer() { return tr("No answer"); }

Phrase words_in(const std::string& message) {
  try {
    const wire::News news = wire::decode_news(message).value_or(wire::Ping{});
    if (const auto* const glance = std::get_if<wire::Glance>(&news))
      return glance->your_turn ? with_sign("★", tr("Your turn"))
             : glance->over    ? tr_as("of a table", "Over")
             : glance->begun   ? tr("Their turn")
                               : tr("Not begun");
    const auto* const refusal = std::get_if<wire::Refusal>(&news);
    return refusal != nullptr && refusal->reason > wire::Reason::guessing ? tr_as("of a table", "Closed")
                                                                          : no_answer();
  } catch (const Error&) {
    return no_answer();
  }
}

}  // namespace

Glimpse::Glimpse(AppContext& context, const RemoteTables& tables, KeptSeat seat)
    : seat_(std::move(seat)), deadline_(context.now + Seconds{10}) {
  const std::optional<ServerAddress> server = tables.server_of(seat_);
  if (!server) return;
  words_ = tr("Asking…");
  socket_ = context.platform.network->connect(*server, seat_.code);
  socket_->send(wire::encode_request(wire::Peek{seat_.code, seat_.token}));
}

void Glimpse::tick(Time now) {
  if (!socket_) return;
  const Socket::Importer importer = socket_->take();
  if (importer.messages.empty() && !importer.end && now < deadline_) return;
  words_ = importer.messages.empty() ? no_answer() : words_in(importer.messages.front());
  socket_.reset();
}

}  // namespace war
