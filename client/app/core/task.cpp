#include "app/core/task.hpp"

namespace war {
namespace {

class ProgressDialog final : public Dialog {
 public:
  ProgressDialog(AppContext& context, Phrase title, Task task)
      : dialogs_(context.dialogs), title_(std::move(title)), task_(std::move(task), context.platform.jobs) {}

  void describe(FormBuilder& form) override {
    form.title(title_, 24);
    form.working(true);
    form.add(ProgressBar{task_.share()});
    form.footer({form.close(tr("Cancel"))});
  }

  void tick() override {
    if (!task_.ready()) return;
    dialogs_.close(DialogId::progress);
    task_.finish();
  }

 private:
  DialogStack& dialogs_;
  Phrase title_;
  RunningTask task_;
};

}  // namespace

RunningTask::RunningTask(Task task, Jobs& jobs) : task_(std::move(task)), share_(task_.work()) {
  const auto slice = [this] {
    try {
      const float share = task_.work();
      share_ = share;
      return share < 1 ? Slice::more : Slice::last;
    } catch (...) {
      const std::scoped_lock lock{mutex_};
      failure_ = std::current_exception();
      return Slice::last;
    }
  };
  for (int left = share_ < 1 ? task_.workers : 0; left > 0; --left) jobs_.push_back(jobs.start(slice));
}

bool RunningTask::ready() const { return std::ranges::all_of(jobs_, &Job::done); }

void RunningTask::finish() {
  if (failure_) std::rethrow_exception(failure_);
  task_.done();
}

void run(AppContext& context, const Phrase& title, Task task) {
  const auto dialog = std::make_shared<ProgressDialog>(context, title, std::move(task));
  context.dialogs.open(DialogId::progress, dialog);
  dialog->tick();
}

}  // namespace war
