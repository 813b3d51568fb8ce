// The browser's WebSockets, to the server that the page came from.
#pragma once

#include "net/protocol/network.hpp"
#include "systems/browser/glue.hpp"

namespace war {

class PageSocket final : public Socket {
 public:
  explicit PageSocket(Js socket) : socket_(std::move(socket)) {}
  ~PageSocket() override { socket_.call<void>("close"); }

  void send(std::string message) override { socket_.call<void>("send", message); }

  [[nodiscard]] Received take() override {
    Received arrivals;
    for (Js next = socket_.call<Js>("take"); next.isString(); next = socket_.call<Js>("take"))
      arrivals.messages.push_back(next.as<std::string>());
    // A browser does not say why.
    if (socket_.call<bool>("hasEnded")) arrivals.end = tr("the server cannot be reached");
    return arrivals;
  }

 private:
  Js socket_;
};

class PageNetwork final : public Network {
 public:
  /// `connect` is null unless the page has come from a War server.
  explicit PageNetwork(Js connect) : connect_(std::move(connect)) {}

  [[nodiscard]] bool is_there() const { return !connect_.isNull(); }
  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& server, const TableCode& code) override {
    return std::make_unique<PageSocket>(connect_(server.socket_path(code)));
  }

 private:
  Js connect_;
};

}  // namespace war
