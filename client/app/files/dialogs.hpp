// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"

namespace war {

void open_transfer(AppContext& context, Exchange& exchange, Arrivals& arrivals);
void open_file_dialog(AppContext& context, Exchange& exchange, const FileRequest& request);
void open_strangers(AppContext& context, Arrivals& arrivals, const std::shared_ptr<const Delivery>& delivery);

}  // namespace war
