// What a socket has received, on its way from the network's thread to its owner's.
#pragma once

#include <functional>
#include <mutex>
#include <utility>

#include "net/protocol/network.hpp"

namespace war {

class Mailbox {
 public:
  explicit Mailbox(std::function<void()> wake) : wake_(std::move(wake)) {}

  void add(std::string message) {
    const std::scoped_lock lock{mutex_};
    arrivals_.messages.push_back(std::move(message));
    if (wake_) wake_();
  }

  /// Only the first cause counts.
  void end(const Phrase& cause) {
    const std::scoped_lock lock{mutex_};
    if (!wake_) return;
    arrivals_.end = cause;
    std::exchange(wake_, nullptr)();
  }

  [[nodiscard]] Socket::Received take() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(arrivals_, {});
  }

  /// Nobody is woken after this.
  void abandon() {
    const std::scoped_lock lock{mutex_};
    wake_ = nullptr;
  }

 private:
  std::mutex mutex_;
  std::function<void()> wake_;
  Socket::Received arrivals_;
};

}  // namespace war
