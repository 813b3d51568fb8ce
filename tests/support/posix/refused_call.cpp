#include "support/posix/refused_call.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>

#include <array>
#include <cstddef>
#include <future>

namespace war::test {

void with_call_refused(int call, int error, const std::function<void()>& work) {
  std::async(std::launch::async, [&] {
    std::array<sock_filter, 4> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ, 0, 1, static_cast<unsigned>(call)},
                                      {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | static_cast<unsigned>(error)},
                                      {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
      throw std::runtime_error("this kernel has no seccomp filters");
    work();
  }).get();
}

}  // namespace war::test
