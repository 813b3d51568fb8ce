// The desktop's screen saver service keeps the computer awake, for as long as the connection that asked
// lasts.
#include <dbus/dbus.h>

#include <cstdlib>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

struct CloseBus {
  void operator()(DBusConnection* bus) const {
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
  }
};
using Bus = std::unique_ptr<DBusConnection, CloseBus>;
using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Null if there is no session bus, or no such service on it.
Bus inhibit_idling() {
  constexpr int patience_in_milliseconds = 500;
  // Left to find the bus itself, the library might start one.
  const char* const address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
  Bus bus{address != nullptr ? dbus_connection_open_private(address, nullptr) : nullptr};
  if (!bus || dbus_bus_register(bus.get(), nullptr) == 0) return nullptr;
  const BusMessage call{
      dbus_message_new_method_call("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                   "org.freedesktop.ScreenSaver", verbatim("Inhibit")),
      dbus_message_unref};
  const char* const program = "war";
  const char* const reason = verbatim("Other devices are playing through this one");
  dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason,
                           DBUS_TYPE_INVALID);
  const BusMessage reply{
      dbus_connection_send_with_reply_and_block(bus.get(), call.get(), patience_in_milliseconds, nullptr),
      dbus_message_unref};
  return reply ? std::move(bus) : nullptr;
}

class ScreenSaverLock final : public WakeLock {
 public:
  void hold(bool is_wanted) override {
    bus_ = is_wanted ? inhibit_idling() : nullptr;
    is_refused_ = is_wanted && !bus_;
  }
  [[nodiscard]] bool is_refused() const override { return is_refused_; }

 private:
  Bus bus_;
  bool is_refused_ = false;
};

}  // namespace

std::unique_ptr<WakeLock> system_wake_lock() { return std::make_unique<ScreenSaverLock>(); }

}  // namespace war
