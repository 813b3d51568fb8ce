#pragma once

#include <functional>

#include "net/protocol/network.hpp"

namespace war {

/// It does nothing until it is asked to connect. `wake` is called from another thread when a socket has news.
[[nodiscard]] std::unique_ptr<Network> system_network(std::function<void()> wake);

}  // namespace war
