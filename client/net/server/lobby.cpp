#include "net/server/lobby.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;
using News = OpenTables::News;
using wire::Reason;

constexpr auto time_to_greet = 20s;

wire::Request read_request(std::string_view message, std::size_t largest) {
  try {
    return wire::decode_request(message, largest);
  } catch (const Error& error) {
    if (error.fault() == Fault::newer) throw Refused(Reason::version);
    if (error.fault() == Fault::too_large)
      throw Refused(Limit::message_size, Reason::too_large, error.what());
    throw Refused(Reason::malformed, error.what());
  }
}

void check_token(const Token& token) {
  if (token.empty()) throw Refused(Reason::malformed, msgid("it has no token"));
}

}  // namespace

Lobby::Lobby(TableStore& store, const Registry& registry, MessageSender& sender, WallClock clock,
             Monitor::Log log)
    : sender_(sender),
      clock_(std::move(clock)),
      monitor_(std::move(log)),
      tables_(store, registry, sender, monitor_, addresses_, clock_) {}

void Lobby::on_connect(ConnectionId connection, const std::string& address) {
  auto& [kept_address, limits] = *addresses_.try_emplace(address).first;
  clients_.emplace(connection, Client{connection, kept_address, limits, clock_()});
  if (++limits.connections > most_connections_from_one_address)
    turn_away(connection, {Limit::connections, Reason::busy});
}

void Lobby::on_caught_up(ConnectionId connection) {
  tables_.on_caught_up(clients_.at(connection).code);
  classes_.on_caught_up(connection);
}

void Lobby::on_disconnect(ConnectionId connection) {
  const Client& client = clients_.at(connection);
  tables_.on_disconnect(client.code, connection);
  classes_.on_disconnect(connection);
  --client.limits.connections;
  clients_.erase(connection);
}

void Lobby::turn_away(ConnectionId connection, const Refused& refused) {
  if (const std::optional<Limit> limit = refused.limit()) monitor_.note(*limit);
  refuse(sender_, connection, refused.refusal());
}

bool Lobby::on_message(ConnectionId connection, std::string_view message) {
  now_ = clock_();
  Client& client = clients_.at(connection);
  try {
    if (!client.messages.has_any(now_)) throw Refused(Limit::messages, Reason::flood);
    const std::size_t largest =
        classes_.is_teacher(connection) ? wire::largest_teachers_post : wire::largest_request;
    const Taken taken = take(client, read_request(message, largest));
    if (taken == Taken::counted) client.messages.spend(now_);
    return taken != Taken::put_off;
  } catch (const Refused& refused) {
    turn_away(connection, refused);
  } catch (const Error& error) {
    refuse(sender_, connection, {Reason::malformed, error.what()});
  } catch (const std::exception&) {
    // A fault of War's own must not end every other table.
    monitor_.note_fault();
    tables_.unload(client.code, {Reason::busy});
    refuse(sender_, connection, {Reason::busy});
  }
  return true;
}

Lobby::Taken Lobby::take(Client& client, const wire::Request& request) {
  if (const auto* const ping = std::get_if<wire::Ping>(&request)) {
    if (ping->pressed && !client.code.empty()) {
      if (Room* const room = tables_.find(client.code, client.address)) room->note_press(client.connection);
    }
    sender_.send(client.connection, wire::encode_server_message(wire::Ping{}));
    return Taken::counted;
  }
  if (!client.code.empty()) return take_at_table(client, request);
  return classes_.has(client.connection) ? take_in_class(client, request) : greet(client, request);
}

Lobby::Taken Lobby::take_at_table(Client& client, const wire::Request& request) {
  Room* const room = tables_.find(client.code, client.address);
  if (room == nullptr) throw Refused(Reason::unknown);
  const auto* const play = std::get_if<wire::Play>(&request);
  const auto* const ask = std::get_if<wire::TableRequest>(&request);
  const auto* const recall = std::get_if<wire::Recall>(&request);
  if (play == nullptr && ask == nullptr && recall == nullptr)
    throw Refused(Reason::malformed, msgid("this connection has a table already"));
  // Asking does not wait for a slow reader, or they could never be removed.
  if (tables_.puts_off(client.connection, *room, ask != nullptr ? News::little : News::much))
    return Taken::put_off;
  try {
    if (play != nullptr && room->play(client.connection, *play, now_)) return Taken::free;
    if (ask != nullptr) room->ask(client.connection, *ask, now_);
    if (recall != nullptr) room->recall(client.connection, recall->from);
  } catch (const Refused&) {
    throw;
  } catch (const Error& error) {
    room->reject(client.connection, error.what());
  }
  return Taken::counted;
}

Lobby::Taken Lobby::take_in_class(const Client& client, const wire::Request& request) {
  const auto* const post = std::get_if<wire::Post>(&request);
  if (post == nullptr) throw Refused(Reason::malformed, msgid("this connection has a class already"));
  return classes_.post(client.connection, *post) ? Taken::counted : Taken::put_off;
}

Lobby::Taken Lobby::greet(Client& client, const wire::Request& request) {
  if (const auto* const knock = std::get_if<wire::Knock>(&request))
    return enter(client, knock->code, knock->token, request);
  if (const auto* const back = std::get_if<wire::Return>(&request))
    return enter(client, back->code, back->token, request);
  if (const auto* const peek = std::get_if<wire::StatusRequest>(&request))
    return enter(client, peek->code, peek->token, request);
  if (const auto* const open = std::get_if<wire::Open>(&request)) {
    check_token(open->token);
    Room& room = tables_.open(*open, client.address);
    client.code = room.code();
    room.open(client.connection, now_);
  } else if (const auto* const teach = std::get_if<wire::Teach>(&request)) {
    let_teach(client, *teach);
  } else if (const auto* const attend = std::get_if<wire::Attend>(&request)) {
    let_attend(client, *attend);
  } else {
    throw Refused(Reason::malformed, msgid("this connection has no table"));
  }
  return Taken::counted;
}

Lobby::Taken Lobby::enter(Client& client, const TableCode& code, const Token& token,
                          const wire::Request& request) {
  check_token(token);
  Room* const room = tables_.find(code, client.address);
  // A token that is known gets in however many wrong codes the neighbours have tried.
  if (room == nullptr || !room->knows(token)) return let_guess(client, room, request);
  if (tables_.puts_off(client.connection, *room, News::little)) return Taken::put_off;
  client.code = code;
  if (const auto* const peek = std::get_if<wire::StatusRequest>(&request)) {
    room->peek(client.connection, *peek, now_);
  } else {
    room->seat(client.connection, token);
  }
  return Taken::counted;
}

Lobby::Taken Lobby::let_guess(Client& client, Room* room, const wire::Request& request) {
  RateLimit& guesses = client.limits.guesses;
  if (!guesses.has_any(now_)) throw Refused(Limit::guesses, Reason::guessing);
  // Each guest checks the code in this way, so a right one must not use up a class's guesses.
  if (room != nullptr && std::holds_alternative<wire::StatusRequest>(request))
    throw Refused(Reason::wrong_token);
  try {
    const auto* const knock = std::get_if<wire::Knock>(&request);
    if (room == nullptr) throw Refused(Reason::unknown);
    if (knock == nullptr) throw Refused(Reason::wrong_token);
    if (tables_.puts_off(client.connection, *room, News::little)) return Taken::put_off;
    room->knock(client.connection, *knock);
  } catch (const Refused&) {
    guesses.spend(now_);
    throw;
  }
  client.code = room->code();
  return Taken::counted;
}

void Lobby::spend_entry(RateLimit& entries, bool is_whole) const {
  if (!is_whole) throw Refused(Reason::malformed, msgid("it has no key, code or token"));
  if (!entries.has_any(now_))
    throw Refused(Limit::class_entries, Reason::busy, msgid("too many have come to classes from here"));
  entries.spend(now_);
}

void Lobby::let_teach(Client& client, const wire::Teach& teach) {
  spend_entry(client.limits.teachers, !teach.key.empty());
  client.messages = {5000, 2ms};  // a teacher answers every pupil
  if (const auto earlier = classes_.teach(client.connection, teach.key))
    refuse(sender_, *earlier, {Reason::elsewhere});
}

void Lobby::let_attend(Client& client, const wire::Attend& attend) {
  spend_entry(client.limits.pupils, !attend.code.empty() && !attend.token.empty());
  if (classes_.is_full_for(attend))
    throw Refused(Limit::class_size, Reason::busy, msgid("that class has too many devices"));
  if (const auto earlier = classes_.attend(client.connection, attend))
    refuse(sender_, *earlier, {Reason::elsewhere});
}

void Lobby::sweep() {
  now_ = clock_();
  for (const auto& [connection, client] : clients_) {
    if (client.code.empty() && now_ - client.arrived > time_to_greet && !classes_.has(connection))
      turn_away(connection, {Limit::silence, Reason::busy, msgid("nothing was asked for")});
  }
  std::erase_if(addresses_, [&](const auto& entry) { return are_untouched(entry.second, now_); });
  tables_.sweep();
  monitor_.sweep(now_);
}

std::string Lobby::metrics() {
  Monitor::Gauges gauges = tables_.gauges();
  gauges.connections = clients_.size();
  gauges.classes = classes_.count();
  return monitor_.metrics(gauges);
}

}  // namespace war
