// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"

namespace war {

/// Unless it is open already.
void open_classroom(AppContext& context, Exchange& exchange, Arrivals& arrivals);
void open_class_sources(AppContext& context, Exchange& exchange);
void open_class_list(AppContext& context, std::string bytes);

}  // namespace war
