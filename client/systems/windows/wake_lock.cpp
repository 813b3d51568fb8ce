#include <windows.h>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

/// Windows ends the request with the thread that made it.
class ExecutionState final : public WakeLock {
 public:
  void hold(bool is_wanted) override {
    const EXECUTION_STATE needs = is_wanted ? ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED : 0;
    is_refused_ = SetThreadExecutionState(ES_CONTINUOUS | needs) == 0 && is_wanted;
  }
  [[nodiscard]] bool is_refused() const override { return is_refused_; }

 private:
  bool is_refused_ = false;
};

}  // namespace

std::unique_ptr<WakeLock> system_wake_lock() { return std::make_unique<ExecutionState>(); }

}  // namespace war
