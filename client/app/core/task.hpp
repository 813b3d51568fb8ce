// Work that may take long, with its progress. Most is over within its first slice, and nobody sees it wait.
#pragma once

#include <atomic>

#include "app/core/app_context.hpp"

namespace war {

struct Task {
  /// Does a slice, and returns the share that has been done: 1 once there is no more. It may throw Error.
  std::function<float()> work;
  /// Back with the app, if all went well.
  std::function<void()> done = [] {};
  /// How many jobs may call `work` at once.
  int workers = 1;
};

/// Destroying it calls the task off.
class RunningTask {
 public:
  /// The first slice is done at once, and what it throws is thrown from here.
  RunningTask(Task task, Jobs& jobs);

  [[nodiscard]] float share() const { return share_; }
  [[nodiscard]] bool ready() const;
  /// Once, when it is ready. Throws what the work did.
  void finish();

 private:
  Task task_;
  std::atomic<float> share_;
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::vector<std::unique_ptr<Job>> jobs_;
};

/// Under a dialog that shows its progress and can call it off, if it takes more than a slice.
void run(AppContext& context, const Phrase& title, Task task);

}  // namespace war
