// Which server this device uses.
#pragma once

#include "app/core/device.hpp"
#include "war/text/unicode.hpp"

namespace war {

[[nodiscard]] inline bool can_reach_servers(const Device& device) {
  return device.surroundings.network != nullptr;
}

/// The page's own, or the one in the preferences. Throws Error if that is no address.
[[nodiscard]] inline std::optional<ServerAddress> usual_server(const Device& device) {
  const std::string address = trimmed(device.surroundings.host == Host::browser ? device.surroundings.address
                                                                                : device.preferences.server);
  return address.empty() ? std::nullopt : std::optional{ServerAddress{address}};
}

}  // namespace war
