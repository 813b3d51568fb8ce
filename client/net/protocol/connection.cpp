#include "net/protocol/connection.hpp"

#include "war/error.hpp"

namespace war {
namespace {

/// A socket that has died without a word looks just like a quiet one, so a quiet one is tried.
constexpr Seconds quiet_time{15};
constexpr Seconds time_to_answer{10};
constexpr Seconds shortest_pause{0.2};
constexpr Seconds longest_pause{3};

}  // namespace

void Connection::connect(const wire::Request& greeting, const TableCode& code) {
  socket_ = network_.connect(server_, code);
  send(greeting);
}

void Connection::tell(const wire::Request& request) {
  if (socket_) socket_->send(wire::encode_request(request));
}

void Connection::send(const wire::Request& request) {
  tell(request);
  if (socket_) asked_at_ = asked_at_.value_or(now_);
}

void Connection::drop_socket(Phrase why) {
  socket_.reset();
  lose();
  socket_has_answered_ = false;
  asked_at_.reset();
  trouble_ = std::move(why);
  was_refused_ = false;
  ++changes_;
  troubled_since_ = troubled_since_.value_or(now_);
  retry_at_ = now_ + std::exchange(pause_, std::clamp(pause_ * 2, shortest_pause, longest_pause));
}

void Connection::be_refused(const wire::Refusal& refusal) {
  drop_socket(wire::explain(refusal));
  was_refused_ = true;
  if (!wire::is_passing(refusal.reason) || refusal.reason == wire::Reason::not_allowed) refusal_ = refusal;
}

void Connection::note_all_well() {
  troubled_since_.reset();
  trouble_ = {};
  pause_ = {};
}

Time Connection::next_tick() const {
  if (refusal_) return never;
  if (!socket_) return retry_at_;
  return asked_at_ ? *asked_at_ + time_to_answer : heard_at_ + quiet_time;
}

void Connection::tick(Time now) {
  now_ = now;
  if (socket_) read_socket();
  if (now < next_tick()) return;
  if (!socket_) return come_back();
  if (asked_at_) return drop_socket(tr("the server does not answer"));
  send(wire::Ping{});
}

void Connection::read_socket() {
  const Socket::Received arrivals = socket_->take();
  for (const std::string& text : arrivals.messages) {
    if (!socket_) return;
    heard_at_ = now_;
    asked_at_.reset();
    socket_has_answered_ = true;
    try {
      const std::optional<wire::ServerMessage> message = wire::decode_server_message(text);
      if (!message || std::holds_alternative<wire::Ping>(*message)) continue;
      ++changes_;
      take(*message);
    } catch (const Error& error) {
      be_refused({wire::Reason::version, error.fault() == Fault::newer ? "" : error.what()});
    }
  }
  if (socket_ && arrivals.end) drop_socket(*arrivals.end);
}

}  // namespace war
