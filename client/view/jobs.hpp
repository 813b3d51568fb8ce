// Work that must not hold up a frame. It comes in slices of a few milliseconds, so that it can run on a
// thread where there are threads, and between frames where there are none.
#pragma once

#include <functional>
#include <memory>

#include "match/interface.hpp"

namespace war {

/// How a slice of work ended.
enum class Slice {
  more,
  progress,  // there is more, and something new to show meanwhile
  last,
};

/// Destroying it calls off the slices that have not begun, and waits for one that has.
class Job : public Interface {
 public:
  /// Once it is, all that the work wrote may be read.
  [[nodiscard]] virtual bool done() const = 0;
  /// Returns when it is done.
  virtual void finish() = 0;
};

class Jobs : public Interface {
 public:
  using Work = std::function<Slice()>;

  /// Calls `work` until its last slice. It must not throw. The window gets a step after any news, and the
  /// end.
  [[nodiscard]] virtual std::unique_ptr<Job> start(Work work) = 0;
};

}  // namespace war
