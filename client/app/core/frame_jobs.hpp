// Jobs with no threads: they take turns, a slice each, whenever the system's loop has time between frames.
#pragma once

#include <list>

#include "view/jobs.hpp"

namespace war {

class FrameJobs final : public Jobs {
 public:
  [[nodiscard]] std::unique_ptr<Job> start(Work work) override;

  [[nodiscard]] bool busy() const { return !turns_.empty(); }
  /// Runs the next job's slice. Returns whether the window should now get a step.
  bool run_slice();

 private:
  class Turn;

  std::list<Turn*> turns_;
};

}  // namespace war
