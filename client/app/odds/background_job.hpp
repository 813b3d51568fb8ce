// Work on a thread of its own that publishes better and better answers. Starting anew cancels the old.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace war {

template <class Answer>
class BackgroundJob {
 public:
  using Publish = std::function<void(Answer)>;
  using Work = std::function<void(const std::stop_token&, const Publish&)>;

  explicit BackgroundJob(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Until `work` publishes, the last answer stands, so that a display does not flicker.
  void start(Work work) {
    cancel();
    running_ = true;
    thread_ = std::jthread{[this, work = std::move(work)](const std::stop_token& stop) {
      work(stop, [this](Answer answer) { publish(std::make_shared<const Answer>(std::move(answer))); });
      running_ = false;
      if (wake_) wake_();
    }};
  }

  void cancel() { thread_ = {}; }
  /// Cancels, and forgets the answer.
  void clear() {
    cancel();
    answer_ = std::make_shared<const Answer>();
  }

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] std::shared_ptr<const Answer> answer() const {
    const std::scoped_lock lock{mutex_};
    return answer_;
  }

 private:
  void publish(std::shared_ptr<const Answer> answer) {
    {
      const std::scoped_lock lock{mutex_};
      answer_ = std::move(answer);
    }
    if (wake_) wake_();
  }

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Answer> answer_ = std::make_shared<const Answer>();
  std::atomic<bool> running_ = false;
  std::jthread thread_;
};

}  // namespace war
