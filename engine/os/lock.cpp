#include <chrono>
#include <thread>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::os {

Descriptor lock(const std::filesystem::path& path) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{3};
  do {
    if (auto held = try_lock(path)) return std::move(*held);
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  } while (std::chrono::steady_clock::now() < deadline);
  throw Error(tr("another window is using the file"), Fault::system);
}

}  // namespace war::os
