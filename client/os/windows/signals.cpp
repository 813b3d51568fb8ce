// Ctrl+C, the closing of a console, and logging off.
#include <fmt/core.h>

#include <array>
#include <future>
#include <thread>

#include "os/process.hpp"
#include "os/terminal.hpp"
#include "war/os/windows/calls.hpp"

namespace war::os {
namespace {

constexpr DWORD time_to_save = 10'000;

enum class Signal { interrupted, asked_to_quit, dismissed };

/// Windows gives a handler no pointer of ours, so a handler and its watch meet at an event with a name. It
/// lasts while either has it.
Descriptor event_for(Signal signal) {
  const std::string name = fmt::format("war-{}-{}", GetCurrentProcessId(), static_cast<int>(signal));
  return owning(CreateEventW(nullptr, TRUE, FALSE, wide(name).c_str()));
}

bool comes_within(const Descriptor& event, DWORD milliseconds) {
  return WaitForSingleObject(handle_of(event), milliseconds) == WAIT_OBJECT_0;
}

bool is_from_keyboard(DWORD control) { return control == CTRL_C_EVENT || control == CTRL_BREAK_EVENT; }

BOOL WINAPI note_interrupt(DWORD control) {
  return is_from_keyboard(control) ? SetEvent(handle_of(event_for(Signal::interrupted))) : FALSE;
}

/// Returns whether the program finished its work in time.
bool ask_to_quit_and_wait() {
  const Descriptor dismissed = event_for(Signal::dismissed);
  SetEvent(handle_of(event_for(Signal::asked_to_quit)));
  return comes_within(dismissed, time_to_save);
}

/// It has a thread to itself. The program is ended if it returns FALSE, or returns from a console's closing.
BOOL WINAPI note_control(DWORD control) {
  return ask_to_quit_and_wait() && is_from_keyboard(control) ? TRUE : FALSE;
}

/// Only windows are told of a log-off, and the program is ended as soon as they have all answered.
LRESULT CALLBACK note_session(HWND window, UINT message, WPARAM first, LPARAM second) {
  if (message != WM_CLOSE && (message != WM_ENDSESSION || first == FALSE))
    return DefWindowProcW(window, message, first, second);
  ask_to_quit_and_wait();
  return 0;
}

/// Until `dismissed`, this thread has a window that nobody sees.
void listen_for_log_off(const Descriptor& dismissed) {
  WNDCLASSW kind{};
  kind.lpfnWndProc = note_session;
  kind.hInstance = GetModuleHandleW(nullptr);
  kind.lpszClassName = L"War log-off listener";
  RegisterClassW(&kind);
  const std::unique_ptr<HWND__, decltype(&DestroyWindow)> window{
      CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr),
      DestroyWindow};
  HANDLE event = handle_of(dismissed);
  while (MsgWaitForMultipleObjects(1, &event, FALSE, INFINITE, QS_ALLINPUT) == WAIT_OBJECT_0 + 1) {
    for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;)
      DispatchMessageW(&message);
  }
}

/// Returns whether it was `first` that came.
bool wait_for_either(const Descriptor& first, const Descriptor& second) {
  const std::array events{handle_of(first), handle_of(second)};
  return WaitForMultipleObjects(2, events.data(), FALSE, INFINITE) == WAIT_OBJECT_0;
}

/// A character from a console, or a byte from anything else, so that nothing past the line is taken.
template <class Letter, class Read>
std::optional<std::basic_string<Letter>> read_line_by(Read read) {
  constexpr std::size_t longest_line = 4096;
  std::basic_string<Letter> line;
  for (Letter letter = 0; letter != '\n';) {
    DWORD count = 0;
    if (read(GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &count, nullptr) == FALSE || count == 0)
      return line.empty() ? std::nullopt : std::optional{line};
    if (letter != '\n' && letter != '\r' && line.size() < longest_line) line += letter;
  }
  return line;
}

std::optional<std::string> read_input_line() {
  constexpr wchar_t ctrl_z = 26;
  if (!is_console(GetStdHandle(STD_INPUT_HANDLE))) return read_line_by<char>(ReadFile);
  const auto line = read_line_by<wchar_t>(ReadConsoleW);
  return line && !line->starts_with(ctrl_z) ? std::optional{narrow(*line)} : std::nullopt;
}

/// One that is stuck ends with the program. The rest are joined: under MinGW, detaching a thread that is
/// about to end can hang the program.
void let_go(std::thread& helper, bool is_done) { is_done ? helper.join() : helper.detach(); }

}  // namespace

InterruptWatch::InterruptWatch() : event_(event_for(Signal::interrupted)) {
  SetConsoleCtrlHandler(note_interrupt, TRUE);
}

InterruptWatch::~InterruptWatch() { SetConsoleCtrlHandler(note_interrupt, FALSE); }

bool InterruptWatch::wait(std::chrono::milliseconds time) {
  interrupted_ = interrupted_ || comes_within(event_, static_cast<DWORD>(time.count()));
  return interrupted_;
}

class QuitWatch::Listener {
 public:
  explicit Listener(std::function<void()> wake)
      : waker_([this, wake = std::move(wake)] {
          if (!wait_for_either(dismissed_, asked_) && wake) wake();
        }) {
    SetConsoleCtrlHandler(note_control, TRUE);
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  ~Listener() {
    SetEvent(handle_of(dismissed_));
    SetConsoleCtrlHandler(note_control, FALSE);
  }

  [[nodiscard]] const Descriptor& asked() const { return asked_; }

 private:
  Descriptor asked_ = event_for(Signal::asked_to_quit);
  Descriptor dismissed_ = event_for(Signal::dismissed);
  std::jthread waker_;
  std::jthread window_{[this] { listen_for_log_off(dismissed_); }};
};

QuitWatch::QuitWatch(std::function<void()> wake) : listener_(std::make_unique<Listener>(std::move(wake))) {}

QuitWatch::~QuitWatch() = default;

bool QuitWatch::asked() const { return comes_within(listener_->asked(), 0); }

std::optional<std::string> QuitWatch::read_line(const std::stop_token& stop) const {
  struct Reading {
    Descriptor done = owning(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::optional<std::string> line;
  };
  if (asked()) return std::nullopt;
  // No call waits for a console, a pipe and a file alike, so a thread reads.
  const auto reading = std::make_shared<Reading>();
  std::thread reader{[reading] {
    reading->line = read_input_line();
    SetEvent(handle_of(reading->done));
  }};
  const Descriptor stopped = owning(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  const std::stop_callback note{stop, [&] { SetEvent(handle_of(stopped)); }};
  const std::array events{handle_of(listener_->asked()), handle_of(stopped), handle_of(reading->done)};
  const bool done = WaitForMultipleObjects(3, events.data(), FALSE, INFINITE) == WAIT_OBJECT_0 + 2;
  let_go(reader, done);
  return done ? reading->line : std::nullopt;
}

bool QuitWatch::write_output(std::string_view text) const {
  // As with reading, a thread does the waiting, and may be given up.
  std::packaged_task<bool()> writing{[bytes = std::string{text}] { return os::write_output(bytes); }};
  std::future<bool> written = writing.get_future();
  std::thread writer{std::move(writing)};
  bool done = false;
  for (bool was_asked = false; !done && !was_asked;) {
    was_asked = asked();
    done = written.wait_for(std::chrono::seconds{1}) == std::future_status::ready;
  }
  let_go(writer, done);
  return done && written.get();
}

}  // namespace war::os
