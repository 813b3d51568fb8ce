// The computers that need time. They think off the loop in short spells, and addresses take turns.
#pragma once

#include "net/server/connections.hpp"
#include "net/server/fair_queue.hpp"
#include "war/computer/thought.hpp"

namespace war {

class Thinkers {
 public:
  struct Job {
    std::string address;
    std::shared_ptr<Thought> thought;
    /// It is called on the loop, with no card if the thought has met a fault.
    std::function<void(std::optional<Card>)> done;
  };

  explicit Thinkers(MessageSender& sender) : sender_(sender) {}

  /// The job is dropped if the caller lets go of it.
  void start(const std::shared_ptr<Job>& job);
  [[nodiscard]] std::size_t count() const { return queue_.size() + at_work_; }

 private:
  struct Progress {
    std::optional<Card> card;
    bool has_failed = false;
  };

  [[nodiscard]] static Progress think_a_little(Thought& thought);
  void hand_out();
  void take_back(const std::shared_ptr<Job>& job, const Progress& progress);

  MessageSender& sender_;
  FairQueue<std::weak_ptr<Job>> queue_;
  std::size_t at_work_ = 0;
};

}  // namespace war
