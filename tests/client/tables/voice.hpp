// One connection that says whatever it is told to, and remembers all that it hears.
#pragma once

#include "local_server.hpp"
#include "support/process.hpp"

namespace war::test {

class Voice {
 public:
  explicit Voice(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
  Voice(LocalServer& server, const wire::Request& greeting)
      : Voice(server.connect(LocalServer::address(), {})) {
    say(greeting);
  }

  void say_text(std::string text) { socket_->send(std::move(text)); }
  void say(const wire::Request& request) {
    say_text(wire::encode_request(request));
    listen();
  }
  void ask(wire::TableAction action, std::optional<Seat> seat = {}) {
    say(wire::TableRequest{action, 0, seat});
  }
  void let_in() {
    say(wire::TableRequest{wire::TableAction::let_in, last<wire::Table>().knocks.at(0).knock});
  }
  /// As that seat's next move.
  void play(Seat seat, const Move& move = TurnUp{}) {
    say(wire::play_for(move, last<wire::Table>().game, seat, moves_by(seat) + 1));
  }
  void disconnect() { socket_.reset(); }

  [[nodiscard]] const std::vector<std::string>& heard() {
    listen();
    return heard_;
  }

  template <class Kind>
  [[nodiscard]] std::optional<Kind> find() {
    listen();
    for (std::size_t place = news_.size(); place-- > 0;) {
      if (const Kind* const news = std::get_if<Kind>(&news_[place])) return *news;
    }
    return std::nullopt;
  }

  template <class Kind>
  [[nodiscard]] Kind last() {
    return find<Kind>().value();
  }

  [[nodiscard]] int moves_by(Seat seat) { return last<wire::State>().scores.at(index_of(seat)).moves; }
  [[nodiscard]] bool has_ended() {
    listen();
    return has_ended_;
  }

  /// The word for it, if the last thing heard was a refusal.
  [[nodiscard]] std::string refusal() {
    listen();
    const auto* const refusal = news_.empty() ? nullptr : std::get_if<wire::Refusal>(&news_.back());
    return refusal != nullptr
               ? std::string{words_for(wire::Reason{}).at(static_cast<std::size_t>(refusal->reason))}
               : "";
  }

 private:
  void listen() {
    if (!socket_) return;
    const Socket::Received received = socket_->take();
    for (const std::string& text : received.messages)
      news_.push_back(wire::decode_server_message(heard_.emplace_back(text)).value());
    has_ended_ = has_ended_ || received.end;
  }

  std::unique_ptr<Socket> socket_;
  std::vector<std::string> heard_;
  std::vector<wire::ServerMessage> news_;
  bool has_ended_ = false;
};

/// A table with its host in seat 1, and a guest called Benedict who has been let in.
struct TableOfTwo {
  LocalServer& server;
  wire::Setup setup = setup_of(rules_of("classic"), "hg", 42);
  Token hosts = new_token();
  Token guests = new_token();
  Voice host{server, wire::Open{hosts, setup}};
  TableCode code = host.last<wire::Table>().code;
  Voice guest = [this] {
    Voice voice{server, wire::Knock{code, guests, Name{"Benedict"}}};
    host.let_in();
    return voice;
  }();
};

}  // namespace war::test
