// The desktop's own services, over D-Bus.
#pragma once

#include <dbus/dbus.h>

#include <cstdlib>
#include <memory>

namespace war {

struct CloseBus {
  void operator()(DBusConnection* bus) const {
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
  }
};
using Bus = std::unique_ptr<DBusConnection, CloseBus>;
using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Null if there is none.
[[nodiscard]] inline Bus open_session_bus() {
  // Left to find the bus itself, the library might start one.
  const char* const address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
  Bus bus{address != nullptr ? dbus_connection_open_private(address, nullptr) : nullptr};
  if (!bus || dbus_bus_register(bus.get(), nullptr) == 0) return nullptr;
  return bus;
}

/// Calls a method that takes two strings. The reply is null if there is no such service, or if it is slow.
[[nodiscard]] inline BusMessage call_on(const Bus& bus, const char* service, const char* path,
                                        const char* interface, const char* method, const char* first,
                                        const char* second) {
  constexpr int patience_in_milliseconds = 500;
  const BusMessage call{dbus_message_new_method_call(service, path, interface, method), dbus_message_unref};
  dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &first, DBUS_TYPE_STRING, &second,
                           DBUS_TYPE_INVALID);
  return {dbus_connection_send_with_reply_and_block(bus.get(), call.get(), patience_in_milliseconds, nullptr),
          dbus_message_unref};
}

}  // namespace war
