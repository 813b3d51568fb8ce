// The real war-server, on a free port of the loopback address.
#pragma once

#include "net/protocol/address.hpp"
#include "support/process.hpp"

namespace war::test {

/// Throws unless it says where it is listening.
[[nodiscard]] inline ServerAddress address_told_by(const Process& server) {
  constexpr std::string_view words = "Listening on ";
  if (!eventually([&] { return contains(server.out(), "\n"); }) || !server.out().starts_with(words))
    throw std::runtime_error("the server did not start: " + server.err());
  return ServerAddress{server.out().substr(words.size())};
}

class RealServer {
 public:
  RealServer() {
    create_directory(site());
    write_bytes(site() / "index.html", R"(<meta name="war-server" content="no">)");
    restart();
  }

  [[nodiscard]] std::filesystem::path site() const { return folder_ / "site"; }
  [[nodiscard]] std::filesystem::path data() const { return folder_ / "data"; }
  [[nodiscard]] const ServerAddress& address() const { return *address_; }
  [[nodiscard]] Process& process() { return *process_; }

  /// By `kill -9`. It comes back at the same address.
  void restart() {
    process_.reset();
    process_.emplace(std::vector<std::string>{WAR_SERVER_PROGRAM, "--listen",
                                              address_ ? address_->authority() : "127.0.0.1:0", "--data",
                                              data(), "--site", site()});
    address_ = address_told_by(*process_);
  }

 private:
  Scratch folder_;
  std::optional<Process> process_;
  std::optional<ServerAddress> address_;
};

}  // namespace war::test
