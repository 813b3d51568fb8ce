
#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::os {

void check_size(std::uintmax_t size, std::size_t limit) {
  constexpr std::size_t kilobyte = 1024;
  constexpr std::size_t megabyte = kilobyte * kilobyte;
  if (size <= limit) return;
  throw Error(limit >= megabyte ? tr("the file is over the limit of {limit} MB", limit / megabyte)
                                : tr("the file is over the limit of {limit} KB", limit / kilobyte),
              Fault::too_large);
}

}  // namespace war::os
