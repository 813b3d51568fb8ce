// The desktop's screen saver service keeps the computer awake, for as long as the connection that asked
// lasts.
#include "systems/desktop/system.hpp"
#include "systems/linux/session_bus.hpp"

namespace war {
namespace {

/// Null if there is no session bus, or no such service on it.
Bus inhibit_idling() {
  Bus bus = open_session_bus();
  if (!bus) return nullptr;
  const BusMessage reply = call_on(bus, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                   "org.freedesktop.ScreenSaver", verbatim("Inhibit"), "war",
                                   verbatim("Other devices are playing through this one"));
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
