#include "os/terminal.hpp"

#include <unistd.h>

#include "war/os/posix/calls.hpp"

namespace war::os {

std::vector<std::string> program_arguments(std::span<const char* const> given) {
  return {given.begin(), given.end()};
}

bool write_output(std::string_view text) {
  if (write_all(STDOUT_FILENO, text)) return true;
  if (errno != EPIPE) fail(tr("cannot write the output"));
  return false;
}

void write_error(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace war::os
