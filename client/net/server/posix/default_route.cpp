#include "net/server/posix/default_route.hpp"

#include <cstdint>
#include <optional>
#include <sstream>

namespace war {
namespace {

std::vector<std::string> addresses_of(const std::vector<NetworkAddress>& networks,
                                      const std::optional<std::string>& interface) {
  std::vector<std::string> addresses;
  for (const NetworkAddress& network : networks) {
    if (!interface || network.interface.substr(0, network.interface.find(':')) == interface)
      addresses.push_back(network.address);
  }
  return addresses;
}

}  // namespace

std::vector<std::string> addresses_on_default_route(const std::vector<NetworkAddress>& networks,
                                                    std::istream& routes) {
  std::optional<std::string> best;
  std::int64_t best_metric = 0;
  for (std::string line; std::getline(routes, line);) {
    std::istringstream columns{line};
    std::string interface;
    std::string unused;
    std::int64_t metric = 0;
    std::string mask;
    columns >> interface >> unused >> unused >> unused >> unused >> unused >> metric >> mask;
    if (mask != "00000000" || addresses_of(networks, interface).empty() || (best && metric >= best_metric))
      continue;
    best = interface;
    best_metric = metric;
  }
  return addresses_of(networks, best);
}

}  // namespace war
