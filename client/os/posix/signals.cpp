#include <poll.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <thread>

#include "os/process.hpp"
#include "os/terminal.hpp"

namespace war::os {
namespace {

/// Blocking a signal would let it be waited for even though a shell or nohup has set it to be ignored.
sigset_t unless_ignored(std::initializer_list<int> numbers) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : numbers) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, number);
  }
  return signals;
}

/// The first of `numbers` that is ready to be read, having waited for any; or -1. A negative time has no
/// limit.
int wait_for_first(std::initializer_list<int> numbers,
                   std::chrono::milliseconds time = std::chrono::milliseconds{-1}) {
  std::vector<pollfd> watched;
  for (const int number : numbers) watched.push_back({number, POLLIN, 0});
  while (::poll(watched.data(), watched.size(), static_cast<int>(time.count())) < 0 && errno == EINTR) {
  }
  const auto ready = std::ranges::find_if(watched, [](const pollfd& one) { return one.revents != 0; });
  return ready == watched.end() ? -1 : ready->fd;
}

}  // namespace

InterruptWatch::InterruptWatch() {
  const sigset_t signals = unless_ignored({SIGINT});
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

InterruptWatch::~InterruptWatch() {
  // A second Ctrl+C, pressed in impatience, must not cost the report.
  wait({});
  const sigset_t signals = unless_ignored({SIGINT});
  ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool InterruptWatch::wait(std::chrono::milliseconds time) {
  const sigset_t signals = unless_ignored({SIGINT});
  const timespec limit{time.count() / 1000, time.count() % 1000 * 1'000'000};
  if (::sigtimedwait(&signals, nullptr, &limit) == SIGINT) interrupted_ = true;
  return interrupted_;
}

class QuitWatch::Listener {
 public:
  explicit Listener(std::function<void()> wake) {
    ::pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    thread_ = std::thread{[this, wake = std::move(wake)] { listen(wake); }};
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    ::eventfd_write(dismissed_.number(), 1);
    thread_.join();
    for (signalfd_siginfo answered{}; ::read(pending_.number(), &answered, sizeof answered) > 0;) {
    }
    ::pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
  }

  [[nodiscard]] bool asked() const { return asked_; }
  /// It is never read while this lives, so it stays ready from the first request on.
  [[nodiscard]] int pending() const { return pending_.number(); }

 private:
  void listen(const std::function<void()>& wake) {
    if (wait_for_first({dismissed_.number(), pending()}) != pending()) return;
    asked_ = true;
    if (wake) wake();
    if (wait_for_first({dismissed_.number()}, std::chrono::seconds{10}) < 0)
      ::pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
  }

  sigset_t signals_ = unless_ignored({SIGINT, SIGTERM, SIGHUP});
  Descriptor pending_{::signalfd(-1, &signals_, SFD_CLOEXEC | SFD_NONBLOCK)};
  Descriptor dismissed_{::eventfd(0, EFD_CLOEXEC)};
  std::atomic<bool> asked_ = false;
  std::thread thread_;
};

QuitWatch::QuitWatch(std::function<void()> wake) : listener_(std::make_unique<Listener>(std::move(wake))) {}

QuitWatch::~QuitWatch() = default;

bool QuitWatch::asked() const { return listener_->asked(); }

std::optional<std::string> QuitWatch::read_line(const std::stop_token& stop) const {
  constexpr std::size_t longest_line = 4096;
  const Descriptor stopped{::eventfd(0, EFD_CLOEXEC)};
  const std::stop_callback note{stop, [&] { ::eventfd_write(stopped.number(), 1); }};
  std::string line;
  // A byte at a time, so that no line can wait in a buffer where poll would not see it.
  for (char byte = 0;
       wait_for_first({listener_->pending(), stopped.number(), STDIN_FILENO}) == STDIN_FILENO;) {
    if (::read(STDIN_FILENO, &byte, 1) != 1) return line.empty() ? std::nullopt : std::optional{line};
    if (byte == '\n') return line;
    if (line.size() < longest_line) line += byte;
  }
  return std::nullopt;
}

bool QuitWatch::write_output(std::string_view text) const {
  constexpr int patience_ms = 1000;
  // A pipe that has room takes this much without waiting.
  for (; !text.empty(); text.remove_prefix(std::min<std::size_t>(text.size(), PIPE_BUF))) {
    std::array<pollfd, 2> watched{{{STDOUT_FILENO, POLLOUT, 0}, {listener_->pending(), POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
    }
    if (::poll(watched.data(), 1, patience_ms) == 0 || !os::write_output(text.substr(0, PIPE_BUF)))
      return false;
  }
  return true;
}

}  // namespace war::os
