#include "net/server/lobby.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

constexpr int most_tables = 100'000;
constexpr auto time_to_greet = 20s;
/// Phones come back so often that an empty room is kept ready for a while.
constexpr auto time_kept_empty = 60s;
/// A table's age is stored only this exactly, which spares most moves a second write.
constexpr auto age_step = 1h;

wire::Request read_request(std::string_view message, std::size_t largest) {
  try {
    return wire::decode_request(message, largest);
  } catch (const Error& error) {
    if (error.fault() == Fault::newer) throw Refused(wire::Reason::version);
    throw Refused(error.fault() == Fault::too_large ? wire::Reason::too_large : wire::Reason::malformed,
                  error.what());
  }
}

}  // namespace

Lobby::Lobby(TableStore& store, const Registry& registry, MessageSender& sender, Clock clock, Log log)
    : store_(store), registry_(registry), sender_(sender), clock_(std::move(clock)), log_(std::move(log)) {}

void Lobby::on_connect(ConnectionId connection, const std::string& address) {
  AddressLimits& limits = addresses_[address];
  clients_.emplace(connection, Client{limits, clock_()});
  if (++limits.connections > most_connections_from_one_address) refuse(connection, {wire::Reason::busy});
}

void Lobby::on_disconnect(ConnectionId connection) {
  const Client& client = clients_.at(connection);
  if (const auto found = rooms_.find(client.code.value_or(TableCode{}).text()); found != rooms_.end())
    use(found->second).on_disconnect(connection);
  classes_.on_disconnect(connection);
  --client.limits.connections;
  clients_.erase(connection);
}

void Lobby::refuse(ConnectionId connection, const wire::Refusal& refusal) {
  const auto client = clients_.find(connection);
  if (client == clients_.end() || client->second.is_refused) return;
  client->second.is_refused = true;
  sender_.send(connection, wire::encode_server_message(refusal));
  sender_.disconnect(connection);
}

void Lobby::on_message(ConnectionId connection, std::string_view message) {
  now_ = clock_();
  Client& client = clients_.at(connection);
  if (client.is_refused) return;
  try {
    if (!client.messages.has_any(now_)) throw Refused(wire::Reason::flood);
    const std::size_t largest =
        classes_.is_teacher(connection) ? wire::largest_teachers_post : wire::largest_request;
    if (take(connection, client, read_request(message, largest))) return;
  } catch (const Refused& refused) {
    refuse(connection, refused.refusal());
  } catch (const Error& error) {
    const auto loaded = rooms_.find(client.code.value_or(TableCode{}).text());
    if (loaded != rooms_.end()) {
      use(loaded->second).reject(connection, error.what());
    } else {
      refuse(connection, {wire::Reason::malformed, error.what()});
    }
  } catch (const std::exception&) {
    // A fault of War's own must not end every other table. This one comes back as it was last stored.
    log_(verbatim("a table has met a fault, and will be loaded again"));
    unload(client.code.value_or(TableCode{}), wire::Reason::busy);
    refuse(connection, {wire::Reason::busy});
  }
  client.messages.spend(now_);
}

bool Lobby::take(ConnectionId connection, Client& client, const wire::Request& request) {
  if (std::holds_alternative<wire::Ping>(request)) {
    sender_.send(connection, wire::encode_server_message(wire::Ping{}));
    return false;
  }
  if (!client.code && relay(connection, client, request)) return false;
  if (!client.code) {
    greet(connection, client, request);
    return false;
  }
  Room* const room = room_for(*client.code);
  if (room == nullptr) throw Refused(wire::Reason::unknown);
  if (const auto* const play = std::get_if<wire::Play>(&request)) return room->play(connection, *play, now_);
  if (const auto* const ask = std::get_if<wire::TableRequest>(&request)) {
    room->ask(connection, *ask, now_);
  } else if (const auto* const recall = std::get_if<wire::Recall>(&request)) {
    room->recall(connection, recall->from);
  } else {
    throw Refused(wire::Reason::malformed, msgid("this connection has a table already"));
  }
  return false;
}

bool Lobby::relay(ConnectionId connection, Client& client, const wire::Request& request) {
  if (classes_.has(connection)) {
    const auto* const post = std::get_if<wire::Post>(&request);
    if (post == nullptr) throw Refused(wire::Reason::malformed, msgid("this connection has a class already"));
    classes_.post(connection, *post);
    return true;
  }
  const auto* const teach = std::get_if<wire::Teach>(&request);
  const auto* const attend = std::get_if<wire::Attend>(&request);
  if (teach != nullptr) let_teach(connection, client, *teach);
  if (attend != nullptr) let_attend(connection, client, *attend);
  return teach != nullptr || attend != nullptr;
}

void Lobby::spend_entry(RateLimit& entries, bool is_whole) const {
  if (!is_whole) throw Refused(wire::Reason::malformed, msgid("it has no key, code or token"));
  if (!entries.has_any(now_))
    throw Refused(wire::Reason::busy, msgid("too many have come to classes from here"));
  entries.spend(now_);
}

void Lobby::let_teach(ConnectionId connection, Client& client, const wire::Teach& teach) {
  spend_entry(client.limits.teachers, !teach.key.empty());
  client.messages = {5000, 2ms};  // a teacher answers every pupil
  if (const auto earlier = classes_.teach(connection, teach.key)) refuse(*earlier, {wire::Reason::elsewhere});
}

void Lobby::let_attend(ConnectionId connection, Client& client, const wire::Attend& attend) {
  spend_entry(client.limits.pupils, !attend.code.empty() && !attend.token.empty());
  if (classes_.is_full_for(attend))
    throw Refused(wire::Reason::busy, msgid("that class has too many devices"));
  if (const auto earlier = classes_.attend(connection, attend)) refuse(*earlier, {wire::Reason::elsewhere});
}

void Lobby::greet(ConnectionId connection, Client& client, const wire::Request& request) {
  std::visit(
      [&]<class Kind>(const Kind& message) {
        if constexpr (requires { message.token; } && !std::is_same_v<Kind, wire::Attend>) {
          if (message.token.empty()) throw Refused(wire::Reason::malformed, msgid("it has no token"));
          if constexpr (std::is_same_v<Kind, wire::Open>) {
            open(connection, client, message);
          } else {
            enter(connection, client, message.code, message.token, request);
          }
        } else {
          throw Refused(wire::Reason::malformed, msgid("this connection has no table"));
        }
      },
      request);
}

void Lobby::open(ConnectionId connection, Client& client, const wire::Open& open) {
  if (!client.limits.tables.has_any(now_) || most_tables_ >= most_tables)
    throw Refused(wire::Reason::busy, msgid("too many tables have been opened"));
  TableRecord record = record_for(open, registry_);
  TableCode code = new_table_code();
  while (rooms_.contains(code.text()) || store_.has(code)) code = new_table_code();
  client.limits.tables.spend(now_);
  client.code = code;
  ++most_tables_;
  use(rooms_.emplace(code.text(), Loaded{Room{code, std::move(record), {}, registry_}, now_, now_})
          .first->second)
      .open(connection, now_);
}

void Lobby::enter(ConnectionId connection, Client& client, const TableCode& code, const Token& token,
                  const wire::Request& request) {
  Room* const room = room_for(code);
  const auto* const knock = std::get_if<wire::Knock>(&request);
  // A token that is known gets in however many wrong codes the neighbours have tried.
  if (room != nullptr && room->knows(token)) {
    const auto* const status_request = std::get_if<wire::StatusRequest>(&request);
    if (status_request != nullptr) {
      room->peek(connection, *status_request, now_);
    } else {
      room->seat(connection, token);
    }
  } else {
    RateLimit& guesses = client.limits.guesses;
    if (!guesses.has_any(now_)) throw Refused(wire::Reason::guessing);
    try {
      if (room == nullptr || knock == nullptr)
        throw Refused(room == nullptr ? wire::Reason::unknown : wire::Reason::wrong_token);
      room->knock(connection, *knock);
    } catch (const Refused&) {
      guesses.spend(now_);
      throw;
    }
  }
  client.code = code;
}

Room& Lobby::use(Loaded& loaded) {
  if (!loaded.is_due) {
    loaded.is_due = true;
    due_.push_back(&loaded);
  }
  loaded.used = now_;
  return loaded.room;
}

Room* Lobby::room_for(const TableCode& code) {
  if (const auto found = rooms_.find(code.text()); found != rooms_.end())
    return found->second.room.changes().is_closed ? nullptr : &use(found->second);
  try {
    auto stored = store_.load(code);
    if (!stored) return nullptr;
    return &use(
        rooms_
            .emplace(code.text(), Loaded{Room{code, std::move(stored->record), stored->steps, registry_},
                                         stored->touched, now_})
            .first->second);
  } catch (const Error& error) {
    log_(error.fault() == Fault::system ? error.what() : verbatim("a stored table is damaged"));
    throw Refused(wire::Reason::busy, msgid("that table cannot be read"));
  }
}

bool Lobby::store_changes(std::span<Loaded* const> due) {
  if (std::ranges::none_of(due, [](const Loaded* loaded) { return is_any(loaded->room.changes()); }))
    return true;
  try {
    store_.at_once([&] {
      for (Loaded* const loaded : due) {
        const Room& room = loaded->room;
        if (!is_any(room.changes())) continue;
        store_.write(room.code(), room.record(), room.changes(), now_);
        if (now_ - loaded->touched > age_step) store_.touch(room.code(), loaded->touched = now_);
      }
    });
  } catch (const Error& error) {
    if (!is_failing_) log_(std::string{verbatim("moves are being refused: ")} + error.what());
    is_failing_ = true;
    return false;
  }
  if (is_failing_) {
    is_failing_ = false;
    log_(verbatim("moves are being stored again"));
  }
  return true;
}

void Lobby::flush() {
  const std::vector<Loaded*> due = std::exchange(due_, {});
  const bool is_stored = store_changes(due);
  for (Loaded* const loaded : due) {
    Room& room = loaded->room;
    loaded->is_due = false;
    // The room is ahead of the disk, so it goes. Its devices come back to it as it was, and try again.
    if (!is_stored && is_any(room.changes())) {
      unload(TableCode{room.code()}, wire::Reason::not_stored);
      continue;
    }
    const bool is_closed = room.changes().is_closed;
    for (OutgoingMessage& outgoing : room.take_outbox()) {
      sender_.send(outgoing.to, std::move(outgoing.message));
      if (outgoing.is_last) sender_.disconnect(outgoing.to);
    }
    if (is_closed) {
      unload(TableCode{room.code()}, wire::Reason::unknown);
    } else {
      set_thinking(room);
    }
  }
}

void Lobby::unload(const TableCode& code, wire::Reason reason) {
  const auto found = rooms_.find(code.text());
  if (found == rooms_.end()) return;
  for (const ConnectionId connection : found->second.room.connections()) refuse(connection, {reason});
  for (const OutgoingMessage& outgoing : found->second.room.take_outbox()) refuse(outgoing.to, {reason});
  std::erase(due_, &found->second);
  rooms_.erase(found);
}

void Lobby::set_thinking(Room& room) {
  const std::shared_ptr<Thought> thought = room.take_thought();
  if (!thought) return;
  // The room may be another by the time that it has decided, but the same deal at the same step is the same
  // turn.
  sender_.run_in_background(
      [this, thought, code = room.code(), id = room.record().id, progress = room.progress()] {
        return [this, code, id, progress, card = thought->decide()] {
          now_ = clock_();
          const auto found = rooms_.find(code.text());
          if (found != rooms_.end() && found->second.room.record().id == id &&
              found->second.room.progress() == progress)
            use(found->second).play_for_computer(card, now_);
        };
      });
}

void Lobby::sweep() {
  now_ = clock_();
  for (const auto& [connection, client] : clients_) {
    if (!client.code && !classes_.has(connection) && now_ - client.arrived > time_to_greet)
      refuse(connection, {wire::Reason::busy, msgid("nothing was asked for")});
  }
  std::erase_if(rooms_, [&](const auto& entry) {
    return !entry.second.is_due && now_ - entry.second.used > time_kept_empty &&
           entry.second.room.connections().empty();
  });
  std::erase_if(addresses_, [&](const auto& entry) {
    const AddressLimits& all = entry.second;
    return all.connections == 0 &&
           std::ranges::all_of(std::array{all.guesses, all.tables, all.teachers, all.pupils},
                               [&](const RateLimit& one) { return one.is_whole(now_); });
  });
  if (std::chrono::abs(now_ - expired_at_) < 10min) return;
  expired_at_ = now_;
  flush();
  try {
    for (const TableCode& code : store_.expire(now_ - wire::table_life - age_step))
      unload(code, wire::Reason::unknown);
    most_tables_ = store_.count();
  } catch (const Error& error) {
    log_(std::string{verbatim("old tables could not be deleted: ")} + error.what());
  }
}

}  // namespace war
