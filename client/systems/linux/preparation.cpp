#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <cstdlib>

#include "os/process.hpp"
#include "systems/desktop/system.hpp"

namespace war {
namespace {

/// A window manager that has exited leaves the root window pointing to a window that is gone, and GLFW 3.3.8
/// to 3.4 then fail an assertion.
void forget_dead_window_manager(Display* display) {
  const Window root = XDefaultRootWindow(display);
  const Atom check = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
  const auto window_named_by = [&](Window owner) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, owner, check, 0, 1, False, XA_WINDOW, &type, &format, &count, &left, &data);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owned{data, XFree};
    return count == 1 ? *reinterpret_cast<const Window*>(data) : Window{};
  };
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const Window manager = window_named_by(root);
  if (manager != 0 && window_named_by(manager) != manager) XDeleteProperty(display, root, check);
  XSync(display, False);
  XSetErrorHandler(usual);
}

struct Preparation {
  // GLFW 3.4 tries Wayland first, which prints a complaint of its own.
  os::SilencedStderr quiet;
  // An X server resets itself when its last client leaves, and turns the next one away meanwhile.
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
};

}  // namespace

std::shared_ptr<void> prepare_system() {
  // Decoding the atlas borrows some twenty megabytes, once.
  os::release_large_blocks_promptly();
  // Whoever sets these still gets the messages.
  ::setenv("ALSOFT_LOGLEVEL", "0", 0);
  ::setenv("PIPEWIRE_DEBUG", "0", 0);
  auto preparation = std::make_shared<Preparation>();
  if (preparation->display) forget_dead_window_manager(preparation->display.get());
  return preparation;
}

}  // namespace war
