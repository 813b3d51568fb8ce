// Things to tell the player that need no answer and must not stop play. Any job may add one.
#pragma once

#include <algorithm>
#include <mutex>
#include <vector>

#include "view/notice.hpp"

namespace war {

class Notices {
 public:
  using Topic = Notice::Topic;

  void news(Phrase text, Topic topic = Topic::other) { add({Notice::Kind::news, std::move(text), topic}); }
  void problem(Phrase text, Topic topic = Topic::other) {
    add({Notice::Kind::problem, std::move(text), topic});
  }
  void unsaved(const Phrase& cause) {
    add({Notice::Kind::unsaved,
         joined({tr("Saving failed. You can play on, and War will keep trying."), cause}, " ")});
  }
  /// Takes the place of `unsaved`.
  void saved_again() {
    news(tr("Saving works again, and nothing was lost."));
    const std::scoped_lock lock{mutex_};
    std::erase_if(notices_, [](const Notice& old) { return old.kind == Notice::Kind::unsaved; });
  }

  /// The most urgent first, and among those the oldest.
  [[nodiscard]] std::vector<Notice> all() const {
    const std::scoped_lock lock{mutex_};
    return notices_;
  }

  /// It counts those added and withdrawn. A dialog may take a notice away to show it, and must then be drawn
  /// again.
  [[nodiscard]] int changes() const {
    const std::scoped_lock lock{mutex_};
    return changes_;
  }

  void dismiss(const Notice& notice) {
    const std::scoped_lock lock{mutex_};
    std::erase(notices_, notice);
  }

  /// All that was said of it is no longer true.
  void withdraw(Topic topic) {
    const std::scoped_lock lock{mutex_};
    if (std::erase_if(notices_, [&](const Notice& old) { return old.topic == topic; }) > 0) ++changes_;
  }

 private:
  void add(Notice notice) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(notices_, [&](const Notice& old) {
      return old == notice || (old.kind == notice.kind && old.kind != Notice::Kind::problem);
    });
    const auto place = std::ranges::upper_bound(notices_, notice.kind, {}, &Notice::kind);
    notices_.insert(place, std::move(notice));
    ++changes_;
  }

  mutable std::mutex mutex_;
  std::vector<Notice> notices_;
  int changes_ = 0;
};

}  // namespace war
