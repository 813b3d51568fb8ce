#include "terminal/output.hpp"

#include <utility>

#include "os/terminal.hpp"
#include "war/error.hpp"

namespace war {

Output::~Output() {
  try {
    flush();
  } catch (const Error&) {
    // An earlier failure is on its way to be reported.
  }
}

void Output::write(std::string_view text) {
  constexpr std::size_t worth_writing = 4096;
  if (closed_) return;
  waiting_ += text;
  if (waiting_.size() >= worth_writing) flush();
}

void Output::flush() {
  if (waiting_.empty()) return;
  const std::string text = std::exchange(waiting_, {});
  closed_ = !(quit_ ? quit_->write_output(text) : os::write_output(text));
}

}  // namespace war
