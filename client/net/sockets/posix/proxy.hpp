// The proxy through which a school or an office lets HTTPS out, as the environment names it.
#pragma once

#include "net/protocol/address.hpp"

namespace war {

struct ProxySettings {
  std::string https_proxy;
  std::string no_proxy;
};

/// Each may be in small letters or in capitals.
[[nodiscard]] ProxySettings proxy_settings_from_environment();

struct Proxy {
  std::string host;
  std::uint16_t port = 0;
  std::string request;  // which asks it for a tunnel to the server
};

/// None for a server that is to be reached directly. Throws Error, which does not quote a password.
[[nodiscard]] std::optional<Proxy> proxy_for(const ServerAddress& server, const ProxySettings& settings);
/// Throws Error unless the proxy's answer says that the tunnel is open.
void check_tunnel(std::string_view answer);

}  // namespace war
