// The kernel itself refusing a system call, as some file systems do.
#pragma once

#include <functional>

namespace war::test {

/// Runs `work` on a thread where that call, such as SYS_flock, fails with `error`. So it does in any thread
/// or program that `work` starts.
void with_call_refused(int call, int error, const std::function<void()>& work);

}  // namespace war::test
