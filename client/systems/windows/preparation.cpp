// Windows needs none: its manifest asks for each monitor's scale, and its sound service is always there.
#include "systems/desktop/system.hpp"

namespace war {

std::shared_ptr<void> prepare_system() { return nullptr; }

bool has_sound_system() { return true; }

void quieten_sound_libraries() {}

}  // namespace war
