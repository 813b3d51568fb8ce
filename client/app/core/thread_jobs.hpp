// A thread for each job.
#pragma once

#include "view/jobs.hpp"

namespace war {

class ThreadJobs final : public Jobs {
 public:
  /// `wake` is called from a job's thread.
  explicit ThreadJobs(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}

  [[nodiscard]] std::unique_ptr<Job> start(Work work) override;

 private:
  std::function<void()> wake_;
};

}  // namespace war
