#include "war/os/process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace war::os {
namespace {

/// The XDG specification says to ignore a relative path.
std::filesystem::path folder_from(const char* variable, const std::filesystem::path& otherwise) {
  const char* const value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : otherwise;
}

sigset_t only_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  return signals;
}

}  // namespace

UserFolders user_folders() {
  auto home = folder_from("HOME", {});
  if (home.empty()) {
    const passwd* const account = ::getpwuid(::getuid());
    home = account != nullptr ? account->pw_dir : "/";
  }
  return {home, folder_from("XDG_DATA_HOME", home / ".local/share") / "war",
          folder_from("XDG_CONFIG_HOME", home / ".config") / "war"};
}

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

void report_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void release_large_blocks_promptly() {
#ifdef M_MMAP_THRESHOLD
  ::mallopt(M_MMAP_THRESHOLD, 1 << 18);
#endif
}

InterruptWatch::InterruptWatch() {
  const sigset_t signals = only_interrupt();
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

InterruptWatch::~InterruptWatch() {
  // A second Ctrl+C, pressed in impatience, must not cost the report.
  wait({});
  const sigset_t signals = only_interrupt();
  ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool InterruptWatch::wait(std::chrono::milliseconds time) {
  const sigset_t signals = only_interrupt();
  const timespec limit{time.count() / 1000, time.count() % 1000 * 1'000'000};
  if (::sigtimedwait(&signals, nullptr, &limit) == SIGINT) interrupted_ = true;
  return interrupted_;
}

SilencedStderr::SilencedStderr() : original_(::dup(STDERR_FILENO)) {
  const Descriptor nowhere{::open("/dev/null", O_WRONLY | O_CLOEXEC)};
  if (original_.is_open() && nowhere.is_open()) ::dup2(nowhere.number(), STDERR_FILENO);
}

SilencedStderr::~SilencedStderr() {
  if (original_.is_open()) ::dup2(original_.number(), STDERR_FILENO);
}

}  // namespace war::os
