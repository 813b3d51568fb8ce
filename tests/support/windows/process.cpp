#include "support/process.hpp"

#include <array>
#include <csignal>

#include "support/windows/launch.hpp"

namespace war::test {

Process::Process(const std::vector<std::string>& command, const Environment& changes, std::string_view input,
                 const std::optional<std::filesystem::path>& folder)
    : folder_(folder.value_or(scratch_ / "work")) {
  if (!changes.empty()) throw std::logic_error("on Windows a program gets the tests' own environment");
  write_bytes(scratch_ / "in", input);
  std::filesystem::create_directory(folder_);
  const auto open = [&](const std::filesystem::path& name, DWORD access) {
    return os::open_file(scratch_ / name, access, os::share_everything, OPEN_ALWAYS);
  };
  handle_ = launch(command, folder_, open("in", GENERIC_READ), open("out", GENERIC_WRITE),
                   open("err", GENERIC_WRITE));
  id_ = static_cast<int>(GetProcessId(os::handle_of(handle_)));
}

Process::~Process() {
  signal(SIGTERM);
  WaitForSingleObject(os::handle_of(handle_), INFINITE);
}

bool Process::running() {
  if (!status_) status_ = status_of(handle_);
  return !status_;
}

void Process::signal(int number) const {
  number == SIGINT ? press_ctrl_c()
                   : static_cast<void>(TerminateProcess(os::handle_of(handle_), 128 + number));
}

}  // namespace war::test
