#include "desktop/driven_window.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>

#include <span>
#include <sstream>

namespace war::test {

class DrivenWindow::Connection {
 public:
  Connection() {
    if (!display_) throw std::runtime_error("there is no display: run this under xvfb-run");
    // A window may go at any moment, and Xlib would end the tests for it.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSelectInput(display(), root(), SubstructureNotifyMask);
  }

  [[nodiscard]] Display* display() const { return display_.get(); }
  [[nodiscard]] Window root() const { return XDefaultRootWindow(display()); }
  [[nodiscard]] Window window() const { return window_; }
  [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display(), name, False); }
  void flush() const { XSync(display(), False); }

  [[nodiscard]] XWindowAttributes attributes(Window window) const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display(), window, &attributes);
    return attributes;
  }

  [[nodiscard]] std::string property(Window window, const char* name) const {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display(), window, atom(name), 0, 1024, False, AnyPropertyType, &type, &format, &count,
                       &left, &data);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owner{data, XFree};
    if (count == 0) return "";
    return format == 32 ? std::to_string(*reinterpret_cast<long*>(data)) : std::string(data, data + count);
  }

  /// One that is showing, or 0.
  [[nodiscard]] Window window_with(const char* name, const std::string& value) const {
    Window ignored = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display(), root(), &ignored, &ignored, &children, &count);
    const std::unique_ptr<Window, decltype(&XFree)> owner{children, XFree};
    Window found = 0;
    for (const Window child : std::span{children, count}) {
      if (property(child, name) == value && attributes(child).map_state == IsViewable) found = child;
    }
    return found;
  }

  bool find_window_of(int process) {
    window_ = window_with("_NET_WM_PID", std::to_string(process));
    return window_ != 0;
  }

  void send(const char* type, std::array<unsigned long, 5> data) const {
    XEvent event{};
    event.xclient = {ClientMessage, 0, True, display(), window_, atom(type), 32, {}};
    std::ranges::copy(data, std::begin(event.xclient.data.l));
    XSendEvent(display(), window_, False, NoEventMask, &event);
    flush();
  }

  void chord(std::span<const unsigned> codes) const {
    XSetInputFocus(display(), window_, RevertToParent, CurrentTime);
    for (const unsigned code : codes) XTestFakeKeyEvent(display(), code, True, 0);
    for (const unsigned code : codes) XTestFakeKeyEvent(display(), code, False, 0);
    flush();
  }

 private:
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display_{XOpenDisplay(nullptr), XCloseDisplay};
  Window window_ = 0;
};

void leave_traces_of_a_window_manager() {
  const DrivenWindow::Connection x;
  const Window gone = XCreateSimpleWindow(x.display(), x.root(), 0, 0, 1, 1, 0, 0, 0);
  XChangeProperty(x.display(), x.root(), x.atom("_NET_SUPPORTING_WM_CHECK"), XA_WINDOW, 32, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(&gone), 1);
}

DrivenWindow::DrivenWindow(const std::vector<std::string>& command, const Environment& environment)
    : process_(command, environment), x_(std::make_unique<Connection>()) {
  if (!eventually([this] { return x_->find_window_of(process_.id()) || !process_.running(); }) ||
      !process_.running()) {
    throw std::runtime_error("no window came up: " + process_.err());
  }
}

DrivenWindow::~DrivenWindow() = default;

std::string DrivenWindow::title() const { return x_->property(x_->window(), "_NET_WM_NAME"); }

bool DrivenWindow::sees_window(const std::string& title) const {
  return x_->window_with("_NET_WM_NAME", title) != 0;
}

Screenshot DrivenWindow::screenshot() const {
  const XWindowAttributes attributes = x_->attributes(x_->window());
  XImage* const image =
      XGetImage(x_->display(), x_->window(), 0, 0, attributes.width, attributes.height, AllPlanes, ZPixmap);
  if (image == nullptr) return {};
  const auto* const pixels = reinterpret_cast<const std::uint32_t*>(image->data);
  Screenshot shot{
      image->width, image->height, {pixels, pixels + std::ptrdiff_t{image->width} * image->height}};
  XDestroyImage(image);
  return shot;
}

void DrivenWindow::wait_until_drawn() const {
  const auto lit = [this] {
    XImage* const image = XGetImage(x_->display(), x_->window(), 150, 2, 1, 1, AllPlanes, ZPixmap);
    if (image == nullptr) return false;
    const bool not_black = (XGetPixel(image, 0, 0) & 0xFFFFFFU) != 0;
    XDestroyImage(image);
    return not_black;
  };
  if (!eventually(lit)) throw std::runtime_error("nothing was drawn: " + process_.err());
}

int DrivenWindow::frames_drawn_in(std::chrono::milliseconds time) const {
  int first_event = 0;
  int first_error = 0;
  XDamageQueryExtension(x_->display(), &first_event, &first_error);
  const Damage damage = XDamageCreate(x_->display(), x_->window(), XDamageReportRawRectangles);
  XSync(x_->display(), True);  // the first report is of the whole window as it stands
  std::this_thread::sleep_for(time);
  XDamageDestroy(x_->display(), damage);
  x_->flush();
  int frames = 0;
  for (XEvent event{}; XCheckTypedEvent(x_->display(), first_event + XDamageNotify, &event) == True;)
    ++frames;
  return frames;
}

void DrivenWindow::press(const std::string& keys, std::chrono::milliseconds gap) const {
  const std::map<std::string, KeySym> modifiers{
      {"ctrl", XK_Control_L}, {"shift", XK_Shift_L}, {"alt", XK_Alt_L}};
  std::istringstream chords{keys};
  for (std::string chord; chords >> chord;) {
    std::istringstream names{chord};
    std::vector<unsigned> codes;
    for (std::string name; std::getline(names, name, '+');) {
      const KeySym symbol = modifiers.contains(name) ? modifiers.at(name) : XStringToKeysym(name.c_str());
      codes.push_back(name.starts_with('#') ? std::stoi(name.substr(1))
                                            : XKeysymToKeycode(x_->display(), symbol));
      if (codes.back() == 0) throw std::logic_error("there is no key called " + name);
    }
    x_->chord(codes);
    // GLFW takes two presses of a key with the same time stamp for one.
    std::this_thread::sleep_for(gap);
  }
}

void DrivenWindow::type(std::string_view text) const {
  for (const char character : text) {
    const bool shifted =
        (character >= 'A' && character <= 'Z') || contains("~!@#$%^&*()_+{}|:\"<>?", {&character, 1});
    press(std::string{shifted ? "shift+" : ""} + XKeysymToString(character));
  }
}

void DrivenWindow::move_to(int x, int y) const {
  XWarpPointer(x_->display(), None, x_->window(), 0, 0, 0, 0, x, y);
  x_->flush();
}

void DrivenWindow::button(int number, bool down) const {
  XTestFakeButtonEvent(x_->display(), number, down ? True : False, 0);
  x_->flush();
}

void DrivenWindow::click(int x, int y) const {
  move_to(x, y);
  button(1, true);
  button(1, false);
}

void DrivenWindow::drop(const std::filesystem::path& file) const {
  Display* const display = x_->display();
  const Window source = XCreateSimpleWindow(display, x_->root(), 0, 0, 1, 1, 0, 0, 0);
  XSetSelectionOwner(display, x_->atom("XdndSelection"), source, CurrentTime);
  x_->send("XdndEnter", {source, 5UL << 24U, x_->atom("text/uri-list")});
  x_->send("XdndDrop", {source});

  XEvent event{};
  if (!eventually([&] { return XCheckTypedEvent(display, SelectionRequest, &event) == True; }))
    throw std::runtime_error("the drop was not taken");
  const XSelectionRequestEvent request = event.xselectionrequest;
  const std::string uri = "file://" + file.string() + "\r\n";
  XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                  reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
  event.xselection = {
      SelectionNotify,  0,           True, display, request.requestor, request.selection, request.target,
      request.property, request.time};
  XSendEvent(display, request.requestor, False, NoEventMask, &event);
  x_->flush();
}

void DrivenWindow::resize(int width, int height) const {
  XMoveResizeWindow(x_->display(), x_->window(), 0, 0, width, height);
  x_->flush();
}

void DrivenWindow::minimise() const {
  // It is left on the screen, so that any frame drawn after this can still be counted.
  const std::array<long, 2> state{IconicState, None};
  XChangeProperty(x_->display(), x_->window(), x_->atom("WM_STATE"), x_->atom("WM_STATE"), 32,
                  PropModeReplace, reinterpret_cast<const unsigned char*>(state.data()), 2);
  x_->flush();
}

void DrivenWindow::ask_to_close() const { x_->send("WM_PROTOCOLS", {x_->atom("WM_DELETE_WINDOW")}); }

int DrivenWindow::screen_saver_timeout() const {
  int timeout = 0;
  int ignored = 0;
  XGetScreenSaver(x_->display(), &timeout, &ignored, &ignored, &ignored);
  return timeout;
}

void DrivenWindow::catch_up() {
  x_->send("WM_PROTOCOLS", {x_->atom("_NET_WM_PING"), CurrentTime, x_->window()});
  XEvent event{};
  if (!eventually([&] {
        return XCheckTypedWindowEvent(x_->display(), x_->root(), ClientMessage, &event) == True ||
               !process_.running();
      })) {
    throw std::runtime_error("the window has frozen");
  }
}

}  // namespace war::test
