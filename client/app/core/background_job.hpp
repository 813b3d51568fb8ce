// A job that publishes better and better answers. Starting anew cancels the old.
#pragma once

#include <mutex>

#include "view/jobs.hpp"

namespace war {

template <class Answer>
class BackgroundJob {
 public:
  using Publish = std::function<void(Answer)>;
  using Work = std::function<Slice(const Publish&)>;

  explicit BackgroundJob(Jobs& jobs) : jobs_(jobs) {}

  /// Until `work` publishes, the last answer stands, so that a display does not flicker.
  void start(Work work) {
    cancel();
    job_ = jobs_.start([this, work = std::move(work)] {
      return work([this](Answer answer) {
        auto shared = std::make_shared<const Answer>(std::move(answer));
        const std::scoped_lock lock{mutex_};
        answer_ = std::move(shared);
      });
    });
  }

  void cancel() { job_.reset(); }
  /// Cancels, and forgets the answer.
  void clear() {
    cancel();
    answer_ = std::make_shared<const Answer>();
  }

  [[nodiscard]] bool running() const { return job_ && !job_->done(); }
  [[nodiscard]] std::shared_ptr<const Answer> answer() const {
    const std::scoped_lock lock{mutex_};
    return answer_;
  }

 private:
  Jobs& jobs_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Answer> answer_ = std::make_shared<const Answer>();
  std::unique_ptr<Job> job_;
};

}  // namespace war
