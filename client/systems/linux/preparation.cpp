#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <cstdlib>

#include "systems/desktop/system.hpp"
#include "war/os/process.hpp"

namespace war {
namespace {

/// A window manager that has exited leaves the root window pointing to a window that is gone, and GLFW 3.3.8
/// to 3.4 then fail an assertion.
void forget_dead_window_manager() {
  const std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
  if (!display) return;
  const Window root = XDefaultRootWindow(display.get());
  const Atom check = XInternAtom(display.get(), "_NET_SUPPORTING_WM_CHECK", False);
  const auto window_named_by = [&](Window owner) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display.get(), owner, check, 0, 1, False, XA_WINDOW, &type, &format, &count, &left,
                       &data);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owned{data, XFree};
    return count == 1 ? *reinterpret_cast<const Window*>(data) : Window{};
  };
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const Window manager = window_named_by(root);
  if (manager != 0 && window_named_by(manager) != manager) XDeleteProperty(display.get(), root, check);
  XSync(display.get(), False);
  XSetErrorHandler(usual);
}

}  // namespace

void prepare_system() {
  // Decoding the atlas borrows some twenty megabytes, once.
  os::release_large_blocks_promptly();
  forget_dead_window_manager();
  // Whoever sets these still gets the messages.
  ::setenv("ALSOFT_LOGLEVEL", "0", 0);
  ::setenv("PIPEWIRE_DEBUG", "0", 0);
}

}  // namespace war
