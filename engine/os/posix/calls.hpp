// What this folder's files share.
#pragma once

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "war/error.hpp"

namespace war::os {

using FileStatus = struct stat;

[[noreturn]] inline void fail(const Phrase& failure, int code = errno, Fault fault = Fault::system) {
  throw Error(labelled(failure, cause_of({code, std::generic_category()})), fault);
}

/// Leaves the cause of a failure in errno.
inline bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto count = ::write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace war::os
