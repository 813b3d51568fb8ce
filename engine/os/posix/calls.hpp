// What this folder's files share.
#pragma once

#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

#include "war/error.hpp"

namespace war::os {

using FileStatus = struct stat;

[[noreturn]] inline void fail(std::string_view doing, int code = errno, Fault fault = Fault::system) {
  throw Error(fmt::format("cannot {}: {}", doing, std::generic_category().message(code)), fault);
}

}  // namespace war::os
