// Things to tell the player that need no answer and must not stop play. Any thread may add one.
#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

namespace war {

struct Notice {
  enum class Kind {
    news,     // goes by itself
    problem,  // stays until it is dismissed
  };

  Kind kind = Kind::news;
  std::string text;

  bool operator==(const Notice&) const = default;
};

class Notices {
 public:
  explicit Notices(std::function<void()> wake = {}) : wake_(std::move(wake)) {}

  void news(std::string text) { add({Notice::Kind::news, std::move(text)}); }
  void problem(std::string text) { add({Notice::Kind::problem, std::move(text)}); }

  /// Oldest first.
  [[nodiscard]] std::vector<Notice> all() const {
    const std::scoped_lock lock{mutex_};
    return notices_;
  }

  void dismiss(const Notice& notice) {
    const std::scoped_lock lock{mutex_};
    std::erase(notices_, notice);
  }

 private:
  void add(Notice notice) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(notices_, [&](const Notice& old) {
      return old == notice || (old.kind == Notice::Kind::news && notice.kind == old.kind);
    });
    notices_.push_back(std::move(notice));
    if (wake_) wake_();
  }

  std::function<void()> wake_;
  mutable std::mutex mutex_;
  std::vector<Notice> notices_;
};

}  // namespace war
