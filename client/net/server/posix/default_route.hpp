// Which of this computer's networks leads to the router, and so to the phones.
#pragma once

#include <istream>
#include <string>
#include <vector>

namespace war {

struct NetworkAddress {
  std::string interface;  // as in "wlan0", or "wlan0:1" for a second address
  std::string address;
};

/// `routes` is as /proc/net/route. If none of them has a default route, as on a hotspot, it gives them all.
[[nodiscard]] std::vector<std::string> addresses_on_default_route(const std::vector<NetworkAddress>& networks,
                                                                  std::istream& routes);

}  // namespace war
