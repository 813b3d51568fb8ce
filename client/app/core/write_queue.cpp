#include "app/core/write_queue.hpp"

#include <fmt/core.h>

#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr Seconds retry_interval{2};

}  // namespace

void WriteQueue::write(const std::filesystem::path& path, std::string bytes) { put(path, std::move(bytes)); }

void WriteQueue::remove(const std::filesystem::path& path) { put(path, std::nullopt); }

void WriteQueue::put(const std::filesystem::path& path, std::optional<std::string> bytes) {
  unwritten_[path] = std::move(bytes);
  ask(path, [this, path] {
    const std::optional<std::string> next = unwritten_.at(path);
    return WriteJob{[this, path, next] { next ? store_.write(path, *next) : store_.remove(path); },
                    [this, path] {
                      if (std::ranges::count(waiting_, path, &Request::path) == 0) unwritten_.erase(path);
                    }};
  });
}

void WriteQueue::ask(const std::filesystem::path& path, std::function<WriteJob()> prepare) {
  std::erase_if(waiting_, [&](const Request& request) { return request.path == path; });
  waiting_.push_back({path, std::move(prepare)});
  has_new_request_ = true;
  if (!job_) begin_tries();
}

void WriteQueue::forget(const std::filesystem::path& path) {
  if (!unwritten_.contains(path)) return;
  end_tries();
  std::erase_if(waiting_, [&](const Request& request) { return request.path == path; });
  unwritten_.erase(path);
}

void WriteQueue::tick(Time now) {
  if (job_ && job_->done()) {
    end_tries();
    retry_at_ = now + retry_interval;
  }
  if (!job_ && (has_new_request_ || now >= next_tick())) begin_tries();
}

void WriteQueue::finish() {
  end_tries();
  if (!waiting_.empty() || failure_) begin_tries();
  end_tries();
}

void WriteQueue::begin_tries() {
  has_new_request_ = false;
  for (const Request& request : std::exchange(waiting_, {}))
    running_attempts_.push_back({request, request.prepare(), {}});
  job_ = jobs_.start([this] {
    for (WriteAttempt& one : running_attempts_) {
      try {
        at_place(one.request.path.string(), one.write_job.work);
      } catch (const Error& error) {
        one.failure = error.phrase();
      }
    }
    return Slice::last;
  });
}

void WriteQueue::end_tries() {
  if (!job_) return;
  std::exchange(job_, nullptr)->finish();
  const bool was_failing = std::exchange(failure_, std::nullopt).has_value();
  std::vector<Request> again;
  for (WriteAttempt& one : std::exchange(running_attempts_, {})) {
    if (!one.failure) {
      one.write_job.done();
      continue;
    }
    failure_ = one.failure;
    if (std::ranges::count(waiting_, one.request.path, &Request::path) == 0)
      again.push_back(std::move(one.request));
  }
  waiting_.insert(waiting_.begin(), again.begin(), again.end());
  if (failure_ && !was_failing) notices_.unsaved(*failure_);
  if (!failure_ && was_failing) notices_.saved_again();
}

bool WriteQueue::deal_with_unreadable(const std::filesystem::path& path, const Error& error) const {
  if (error.fault() == Fault::missing) return true;
  Phrase fate = tr("It is left alone, and changes to it will not be kept");
  bool free = false;
  if (error.fault() != Fault::newer && error.fault() != Fault::system) {
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || is_stored(store_, aside); ++copy)
      aside = os::path_of(fmt::format("{}.damaged-{}", path.string(), copy));
    try {
      store_.rename(path, aside);
      fate = tr("It was set aside as {file}", aside.filename().string());
      free = true;
    } catch (const Error& failure) {
      if (failure.fault() == Fault::missing) return true;
    }
  }
  notices_.problem(joined({labelled(path.string(), error.phrase()), as_sentences({fate})}, ". "));
  return free;
}

std::vector<StoredFile> files_with_extension(const Store& store, const std::filesystem::path& folder,
                                             std::string_view extension) {
  std::vector<StoredFile> files = store.list(folder);
  std::erase_if(files, [&](const StoredFile& file) { return file.path.extension().string() != extension; });
  return files;
}

bool is_stored(const Store& store, const std::filesystem::path& path) {
  return std::ranges::any_of(store.list(path.parent_path()), [&](const StoredFile& file) {
    return same_but_for_case(file.path.filename().string(), path.filename().string());
  });
}

}  // namespace war
