#include <doctest/doctest.h>
#include <sys/syscall.h>

#include "../computer.hpp"
#include "support/posix/refused_call.hpp"

namespace war::test {

TEST_CASE("in a home with no locks, records are kept and two windows keep apart") {
  const Computer computer;
  with_call_refused(SYS_flock, ENOLCK, [&] {
    const auto one = computer.start(deal_of(1), {"Ann"});
    give(*one, {Action::to_end});
    CHECK_FALSE(one->saved_games().keep_everything());
    CHECK(rounds_of(*computer.start()) == 0);
  });
  CHECK(record_of(*computer.start(), "Ann").won == 1);
}

}  // namespace war::test
