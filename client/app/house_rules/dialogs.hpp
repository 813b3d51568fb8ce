// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/library.hpp"

namespace war {

void open_house_rules(AppContext& context, Library& library, const Pace& pace);

}  // namespace war
