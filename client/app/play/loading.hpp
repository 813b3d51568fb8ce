// A save on its way to the table. Most are ready at once; a long one is replayed in a job.
#pragma once

#include <atomic>

#include "app/machine/jobs.hpp"
#include "app/play/match.hpp"
#include "war/storage/replay.hpp"

namespace war {

class Loading {
 public:
  Loading(const Save& save, Jobs& jobs) : replay_(save), rounds_(save.furthest().rounds) {
    if (replay_.play_slice()) return;
    job_ = jobs.start([this] {
      const bool arrived = replay_.play_slice();
      replayed_ = replay_.timeline().furthest().rounds;
      return arrived ? Slice::last : Slice::more;
    });
  }

  [[nodiscard]] bool ready() const { return !job_ || job_->done(); }
  /// From 0 to 1.
  [[nodiscard]] float share() const {
    return static_cast<float>(replayed_) / static_cast<float>(std::max(rounds_, 1));
  }

  /// Once, when it is ready. Throws what Save::resume does.
  [[nodiscard]] Match take() {
    const Save save = replay_.save();
    return {std::move(replay_).finish(), save};
  }

 private:
  Replay replay_;
  int rounds_;
  std::atomic<int> replayed_ = 0;
  std::unique_ptr<Job> job_;
};

}  // namespace war
