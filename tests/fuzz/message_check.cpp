// Both ends of a table: each line goes to a room as a request, and to a device as news. A line alone may be a
// class's.
#include <sstream>

#include "fuzz/checks.hpp"
#include "net/protocol/pupil_session.hpp"
#include "net/protocol/table_client.hpp"
#include "net/server/room.hpp"
#include "war/text/unicode.hpp"

namespace war::fuzz {
namespace {

/// A server that says these things at once.
class Recital final : public Network {
 public:
  explicit Recital(std::vector<std::string> lines) : lines_(std::move(lines)) {}

  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& /*server*/,
                                                const TableCode& /*code*/) override {
    return std::make_unique<Line>(lines_);
  }

 private:
  class Line final : public Socket {
   public:
    explicit Line(std::vector<std::string>& lines) : lines_(lines) {}
    void send(std::string /*message*/) override {}
    [[nodiscard]] Received take() override { return {std::exchange(lines_, {}), {}}; }

   private:
    std::vector<std::string>& lines_;
  };

  std::vector<std::string> lines_;
};

/// Returns whether it came to be seated, and found nothing wrong.
bool tell_device(const std::vector<std::string>& lines, const Registry& registry) {
  Recital server{lines};
  TableClient client{server, registry, ServerAddress{"war.example"}, wire::Return{}, {}};
  client.tick({});
  if (printable(client.trouble().english()) != client.trouble())
    throw std::logic_error("a message holds control characters");
  for (const Seat seat : client.free_to_move()) static_cast<void>(client.latest()->state_for(seat));
  return client.table() && client.trouble().empty();
}

void finish_work(Room& room, std::span<const Step> stored = {}) {
  while (room.is_busy()) {
    if (room.needs_steps()) {
      room.replay(std::exchange(stored, {}));
    } else {
      room.work();
    }
  }
}

/// As a lobby would, with caller 1 for the host and 2 for a guest. Throws Error.
void tell_room(std::optional<Room>& room, const wire::Request& request, const Registry& registry) {
  if (const auto* const open = std::get_if<wire::Open>(&request); open != nullptr && !room) {
    // Long games are allowed, but would leave no time for other inputs.
    wire::Open brief = *open;
    brief.setup.rules = wire::as_message(wire::rules_in(open->setup.rules, registry));
    brief.setup.rules.settings->round_limit = 20;
    brief.setup.deal = DealNumber{42};
    room.emplace(TableCode{"KXMTRB"}, record_for(brief, registry), registry).open(ConnectionId{1}, {});
  }
  if (!room) throw Error("there is no table");
  finish_work(*room);
  const auto from = [](std::optional<Seat> seat) { return ConnectionId{seat == Seat::two ? 2U : 1U}; };
  if (const auto* const knock = std::get_if<wire::Knock>(&request);
      knock != nullptr && room->connections().size() == 1 && !room->knows(knock->token))
    room->knock(ConnectionId{2}, *knock);
  if (const auto* const play = std::get_if<wire::Play>(&request)) room->play(from(play->seat), *play, {});
  if (const auto* const ask = std::get_if<wire::TableRequest>(&request)) room->ask(ConnectionId{1}, *ask, {});
  if (const auto* const recall = std::get_if<wire::Recall>(&request))
    room->recall(ConnectionId{1}, recall->from);
  if (const auto* const status_request = std::get_if<wire::StatusRequest>(&request);
      status_request != nullptr && room->knows(status_request->token))
    room->peek(ConnectionId{3}, *status_request, {});
}

/// Returns whether it is a letter of a live class, or a pupil's file.
bool check_class_text(const std::string& line) {
  const auto stays_the_same = [&](auto decode, auto encode) {
    std::string again;
    try {
      again = encode(decode(line));
    } catch (const Error&) {
      return false;
    }
    if (encode(decode(again)) != again) throw std::logic_error("it changes when it is sent on");
    return true;
  };
  const auto known_letter = [](const std::string& text) {
    const std::optional<wire::ClassMessage> letter = wire::decode_class_message(text);
    if (!letter) throw Error("it is no letter");
    return *letter;
  };
  return stays_the_same(known_letter, wire::encode_class_message) ||
         stays_the_same(decode_pupil_session, [](const PupilSession& session) { return encode(session); });
}

}  // namespace

bool check_message(std::string_view bytes) {
  const Registry registry = built_in_variants();
  std::vector<std::string> lines;
  std::istringstream stream{std::string{bytes}};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  if (lines.size() == 1 && check_class_text(lines.front())) return true;

  std::optional<Room> room;
  bool are_requests = true;
  for (const std::string& line : lines) {
    try {
      tell_room(room, wire::decode_request(line), registry);
    } catch (const Error& error) {
      static_cast<void>(wire::encode_server_message(wire::Refusal{wire::Reason::malformed, error.what()}));
      are_requests = false;
    }
  }
  if (room) {
    // Whatever was asked of it, what it stores must load, and what it says must make sense.
    finish_work(*room);
    Room loaded{room->code(), room->record(), registry};
    finish_work(loaded, room->changes().steps);
    if (loaded.progress() != room->progress()) throw std::logic_error("the stored table is not the same");
    for (const OutgoingMessage& letter : room->take_outbox())
      static_cast<void>(wire::decode_server_message(letter.message).value());
  }
  return tell_device(lines, registry) || (room && are_requests);
}

}  // namespace war::fuzz
