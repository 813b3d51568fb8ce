#include "os/process.hpp"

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

void hold_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // It gets the lowest number that is free, and keeps it until the program ends.
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

void release_large_blocks_promptly() {
#ifdef M_MMAP_THRESHOLD
  ::mallopt(M_MMAP_THRESHOLD, 1 << 18);
#endif
}

SilencedStderr::SilencedStderr() : original_(::dup(STDERR_FILENO)) {
  const Descriptor nowhere{::open("/dev/null", O_WRONLY | O_CLOEXEC)};
  if (original_.is_open() && nowhere.is_open()) ::dup2(nowhere.number(), STDERR_FILENO);
}

SilencedStderr::~SilencedStderr() {
  if (original_.is_open()) ::dup2(original_.number(), STDERR_FILENO);
}

}  // namespace war::os
