// Windows needs little: its manifest asks for each monitor's scale, and its sound service is always there.
#include <windows.h>

#include "systems/desktop/system.hpp"

namespace war {

std::shared_ptr<void> prepare_system() {
  // GLFW unloads this library as it ends, while Wine's copy still has a thread in it. So it is held for good.
  LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  return nullptr;
}

bool has_sound_system() { return true; }

void quieten_sound_libraries() {}

}  // namespace war
