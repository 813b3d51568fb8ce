// A whole server: its store, its page, its sockets and its tables.
#pragma once

#include <filesystem>
#include <thread>

#include "net/protocol/network.hpp"
#include "net/server/lobby.hpp"
#include "net/server/web_server.hpp"

namespace war {

struct ListeningPlace {
  std::string address = "127.0.0.1";
  std::uint16_t port = 8052;  // 0 for any that is free
};

/// As in "127.0.0.1:8052" or "[::1]:0". Throws Error.
[[nodiscard]] ListeningPlace parse_listening_place(std::string_view text);

class Server {
 public:
  /// It is listening when this returns. Throws Error.
  Server(const ListeningPlace& place, const std::filesystem::path& data,
         const std::optional<std::filesystem::path>& site, const Registry& registry, const Monitor::Log& log);

  [[nodiscard]] const ServerAddress& address() const { return address_; }
  /// Until `stop`, which any thread may call.
  void run() { web_->run(lobby_); }
  void stop() { web_->stop(); }

 private:
  Site site_;
  TableStore store_;
  std::unique_ptr<WebServer> web_;
  Lobby lobby_;
  ServerAddress address_;
};

/// Of `addresses`, the one that is likeliest to be on a home's own network. None that the internet can reach.
[[nodiscard]] std::optional<std::string> home_address_among(std::span<const std::string> addresses);

/// A window's own server, on a thread.
class HomeServer final : public HomeHost {
 public:
  /// With no `place`, it finds the home network.
  HomeServer(std::filesystem::path data, const Registry& registry, std::optional<std::string> place)
      : data_(std::move(data)), registry_(registry), place_(std::move(place)) {}
  ~HomeServer() override;

  [[nodiscard]] ServerAddress start() override;
  [[nodiscard]] std::optional<ServerAddress> address() const override;
  [[nodiscard]] bool has_page() const override { return usual_site_folder().has_value(); }

 private:
  std::filesystem::path data_;
  const Registry& registry_;
  std::optional<std::string> place_;
  std::optional<Server> server_;
  std::jthread thread_;
};

}  // namespace war
