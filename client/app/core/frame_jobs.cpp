#include "app/core/frame_jobs.hpp"

namespace war {

class FrameJobs::Turn final : public Job {
 public:
  Turn(std::list<Turn*>& turns, Work work) : turns_(turns), work_(std::move(work)) { turns_.push_back(this); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() override { turns_.remove(this); }

  [[nodiscard]] bool done() const override { return done_; }
  void finish() override {
    while (!done_) run();
  }

  Slice run() {
    const Slice slice = work_();
    done_ = slice == Slice::last;
    turns_.remove(this);
    if (!done_) turns_.push_back(this);
    return slice;
  }

 private:
  std::list<Turn*>& turns_;
  Work work_;
  bool done_ = false;
};

std::unique_ptr<Job> FrameJobs::start(Work work) { return std::make_unique<Turn>(turns_, std::move(work)); }

bool FrameJobs::run_slice() { return busy() && turns_.front()->run() != Slice::more; }

}  // namespace war
