// Writes files on its own thread, so that a slow disk never holds up a frame.
#pragma once

#include <condition_variable>
#include <map>
#include <set>
#include <thread>

#include "app/keeping/keeper.hpp"

namespace war {

class BackgroundWriter {
 public:
  explicit BackgroundWriter(Keeper keeper);
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;
  /// Finishes what is waiting.
  ~BackgroundWriter() = default;

  /// Takes the place of anything still waiting for the same file.
  /// A failure becomes a notice, once until that file has been written again.
  void write(const std::filesystem::path& path, std::string bytes);
  /// Returns when nothing is waiting.
  void finish();

 private:
  void work(const std::stop_token& stop);

  Keeper keeper_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<std::filesystem::path, std::string> waiting_;
  bool busy_ = false;
  std::set<std::filesystem::path> failing_;  // only the thread touches this
  std::jthread thread_;
};

}  // namespace war
