#include "app/keeping/background_writer.hpp"

namespace war {

BackgroundWriter::BackgroundWriter(Keeper keeper)
    : keeper_(keeper), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void BackgroundWriter::write(const std::filesystem::path& path, std::string bytes) {
  const std::scoped_lock lock{mutex_};
  waiting_[path] = std::move(bytes);
  changed_.notify_all();
}

void BackgroundWriter::finish() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return waiting_.empty() && !busy_; });
}

void BackgroundWriter::work(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
    const auto files = std::exchange(waiting_, {});
    busy_ = true;
    lock.unlock();
    for (const auto& [path, bytes] : files) {
      try {
        store(keeper_.disk, path, bytes);
        failing_.erase(path);
      } catch (const Error& error) {
        if (failing_.insert(path).second)
          keeper_.notices.problem(std::string{"Saving failed, but you can play on. "} + error.what());
      }
    }
    lock.lock();
    busy_ = false;
    changed_.notify_all();
  }
}

}  // namespace war
