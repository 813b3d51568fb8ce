#include "app/core/thread_jobs.hpp"

#include <atomic>
#include <thread>

namespace war {
namespace {

class ThreadJob final : public Job {
 public:
  ThreadJob(Jobs::Work work, std::function<void()> wake)
      : thread_([this, work = std::move(work), wake = std::move(wake)](const std::stop_token& stop) {
          while (!done_ && !stop.stop_requested()) {
            const Slice slice = work();
            done_ = slice == Slice::last;
            if (slice != Slice::more) wake();
          }
        }) {}

  [[nodiscard]] bool done() const override { return done_; }
  void finish() override {
    if (thread_.joinable()) thread_.join();
  }

 private:
  std::atomic<bool> done_ = false;
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Job> ThreadJobs::start(Work work) {
  return std::make_unique<ThreadJob>(std::move(work), wake_);
}

}  // namespace war
