#include "net/server/server.hpp"

#include "net/server/system.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// Not war-server's, so that both can run. A phone keeps its games by the address, so it never changes.
constexpr std::uint16_t home_port = 8053;

Timestamp stamp_now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

ServerAddress address_of(const std::string& host, std::uint16_t port) {
  return ServerAddress{"http://" + (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
                       std::to_string(port)};
}

}  // namespace

ListeningPlace parse_listening_place(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string address{text.substr(0, colon)};
  if (address == "localhost") address = ListeningPlace{}.address;
  const bool is_bracketed = address.starts_with('[') && address.ends_with(']');
  if (is_bracketed) address = address.substr(1, address.size() - 2);
  if (colon == std::string_view::npos || address.empty() ||
      address.find_first_not_of(is_bracketed ? "0123456789abcdefABCDEF:." : "0123456789.") !=
          std::string::npos)
    throw Error(in_quotes(text) + verbatim(" is not ADDRESS:PORT, as in 127.0.0.1:8052"));
  return {address, static_cast<std::uint16_t>(parse_number(text.substr(colon + 1), 0, 65'535))};
}

Server::Server(const ListeningPlace& place, const std::filesystem::path& data,
               const std::optional<std::filesystem::path>& site, const Registry& registry,
               const Monitor::Log& log)
    : site_(site ? Site{*site} : Site{}),
      store_(data),
      web_(listen_at(place.address, place.port, site_)),
      lobby_(store_, registry, *web_, stamp_now, log),
      address_(address_of(place.address, web_->port())) {}

std::optional<std::string> home_address_among(std::span<const std::string> addresses) {
  std::vector<std::string> ranges{"192.168.", "10."};
  for (int second = 16; second < 32; ++second) ranges.push_back("172." + std::to_string(second) + ".");
  for (const std::string& range : ranges) {
    const auto found = std::ranges::find_if(
        addresses, [&](const std::string& address) { return address.starts_with(range); });
    if (found != addresses.end()) return *found;
  }
  return std::nullopt;
}

HomeServer::~HomeServer() {
  if (server_) server_->stop();
}

std::optional<ServerAddress> HomeServer::address() const {
  return server_ ? std::optional{server_->address()} : std::nullopt;
}

ServerAddress HomeServer::start() {
  if (server_) return server_->address();
  const std::optional<std::string> own = place_ ? std::nullopt : home_address_among(own_addresses());
  if (!own && !place_)
    throw Error(tr("this computer is not on a home network; connect it to the Wi-Fi, and try again"));
  server_.emplace(place_ ? parse_listening_place(*place_) : ListeningPlace{*own, home_port}, data_,
                  usual_site_folder(), registry_, [](const std::string& /*line*/) {});
  thread_ = std::jthread{[this] { server_->run(); }};
  return server_->address();
}

}  // namespace war
