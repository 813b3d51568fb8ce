#include <fmt/core.h>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::os {

void check_size(std::uintmax_t size, std::size_t limit) {
  constexpr std::size_t kilobyte = 1024;
  constexpr std::size_t megabyte = kilobyte * kilobyte;
  if (size <= limit) return;
  throw Error(limit >= megabyte ? fmt::format("the file is over the limit of {} MB", limit / megabyte)
                                : fmt::format("the file is over the limit of {} KB", limit / kilobyte),
              Fault::too_large);
}

}  // namespace war::os
