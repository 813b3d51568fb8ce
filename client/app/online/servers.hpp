// Which server this device uses.
#pragma once

#include "app/core/app_context.hpp"
#include "war/text/unicode.hpp"

namespace war {

[[nodiscard]] inline bool can_reach_servers(const AppContext& context) {
  return context.platform.network != nullptr;
}

/// The page's own, or the one in the preferences. Throws Error if that is no address.
[[nodiscard]] inline std::optional<ServerAddress> usual_server(const AppContext& context) {
  const std::string address =
      trimmed(context.platform.host == Host::browser ? context.platform.address : context.preferences.server);
  return address.empty() ? std::nullopt : std::optional{ServerAddress{address}};
}

}  // namespace war
