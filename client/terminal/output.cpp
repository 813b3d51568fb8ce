#include "terminal/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "war/error.hpp"

namespace war {

void Output::write(std::string_view text) {
  if (!closed_) check(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void Output::flush() {
  if (!closed_) check(std::fflush(stdout) == 0);
}

void Output::check(bool succeeded) {
  if (succeeded) return;
  const int cause = errno;
  closed_ = true;
  if (cause != EPIPE)
    throw Error("cannot write the output: " + std::generic_category().message(cause), Fault::system);
}

}  // namespace war
