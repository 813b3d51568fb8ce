// The review of a finished game, worked out in a job for as long as this exists.
#pragma once

#include "app/background_job.hpp"
#include "app/play/match.hpp"
#include "war/computer/review.hpp"

namespace war {

class Reviewing {
 public:
  Reviewing(const Match& match, Jobs& jobs) : job_(jobs) {
    job_.start([review = std::make_shared<Review>(match.rules(), match.start(), match.timeline().moves(),
                                                  match.people())](const auto& publish) {
      if (!review->work()) return Slice::more;
      publish(review->key_moves());
      return Slice::last;
    });
  }

  [[nodiscard]] bool running() const { return job_.running(); }
  /// None until it is done.
  [[nodiscard]] std::vector<KeyMove> key_moves() const { return *job_.answer(); }

 private:
  BackgroundJob<std::vector<KeyMove>> job_;
};

}  // namespace war
