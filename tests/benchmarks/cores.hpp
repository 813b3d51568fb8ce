// The server's benchmarks give it one core, and play the devices on another.
#pragma once

#include <sched.h>

#include <stdexcept>

namespace war {

/// Programs that are started afterwards stay there too.
inline void keep_to_core(int core) {
  cpu_set_t cores{};
  CPU_SET(core, &cores);
  if (::sched_setaffinity(0, sizeof cores, &cores) != 0) throw std::runtime_error("it needs cores 0 and 1");
}

}  // namespace war
