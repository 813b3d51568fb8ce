// The desktop's portal gives GNOME's setting for animations, which other desktops also pass on.
#include "systems/desktop/system.hpp"
#include "systems/linux/session_bus.hpp"

namespace war {

bool system_reduces_motion() {
  const Bus bus = open_session_bus();
  if (!bus) return false;
  const BusMessage reply = call_on(bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                   "org.freedesktop.portal.Settings", verbatim("Read"),
                                   "org.gnome.desktop.interface", "enable-animations");
  DBusMessageIter value{};
  if (!reply || dbus_message_iter_init(reply.get(), &value) == 0) return false;
  while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
    DBusMessageIter outer = value;
    dbus_message_iter_recurse(&outer, &value);
  }
  dbus_bool_t animates = 1;
  if (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_BOOLEAN)
    dbus_message_iter_get_basic(&value, &animates);
  return animates == 0;
}

}  // namespace war
