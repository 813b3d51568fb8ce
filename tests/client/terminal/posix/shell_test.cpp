// The real war-cli among a shell's pipes, devices and signals.
#include <doctest/doctest.h>

#include <csignal>

#include "../terminal.hpp"

namespace war::test {
namespace {

/// `script` is for bash, with the program as `war-cli` and an empty folder to work in.
Ran shell(const std::string& script) {
  Process process{{"bash", "-o", "pipefail", "-c", R"(war-cli() { "$PROGRAM" "$@"; }; )" + script},
                  {{"PROGRAM", WAR_CLI_PROGRAM}}};
  const int status = process.exit_status();
  return {status, process.out(), process.err()};
}

}  // namespace

TEST_CASE("hands come from a pipe") {
  CHECK(shell(R"(war-cli play --hands <(printf 'Ann: K Q\n2 3\n'))")
            .out.ends_with("Ann wins after 2 rounds and 0 wars (4-0).\n"));
}

TEST_CASE("bytes that are no text, and devices, get an error of one line") {
  check_error(shell("war-cli play --name $'\\xff'"), 2, "UTF-8");
  check_error(shell("war-cli info $'no\\nsuch.war'"), 1, "no\\x0asuch.war: there is no such file");
  check_error(shell("war-cli play --hands /dev/zero"), 1, "over the limit of 64 KB");
  check_error(shell("war-cli simulate --games 10 --csv /dev/full"), 1, "No space left");
  check_error(shell("war-cli variants >/dev/full"), 1, "cannot write the output");
}

TEST_CASE("a closed pipe ends quietly, and the save is still made") {
  const Ran ran = shell(
      "war-cli play --deal 7 --set war_down=3 --set pickup=seat-order --save a.war | head -n 1 && war-cli "
      "info a.war");
  CHECK(ran.status == 0);
  CHECK(ran.err == "");
  CHECK(contains(ran.out, "Stopped after 12,857 rounds"));
}

TEST_CASE("a signal while it waits for Enter still makes the save") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Process process{
        {"bash", "-c",
         R"(mkfifo keys; exec 3<>keys; printf '\n\n' >&3; exec "$0" play --deal 1 --step --save a.war <keys)",
         WAR_CLI_PROGRAM}};
    REQUIRE(eventually([&] { return contains(process.out(), "Round 2:"); }));
    process.signal(signal);
    CHECK(process.exit_status() == 0);
    CHECK(read_save(process.working_folder() / "a.war", built_in_variants()).position().rounds == 2);
  }
}

TEST_CASE("output that fails does not cost the save") {
  CHECK(contains(shell("echo | war-cli play --deal 1 --step --save a.war >/dev/full; war-cli info a.war").out,
                 "Unfinished after 0 rounds"));
}

TEST_CASE("simulate goes on through an interrupt that its shell has set to be ignored") {
  // The rows go to a pipe that is read only after the signal, so the run cannot be over before it.
  const Ran ran =
      shell(R"(mkfifo rows; "$PROGRAM" simulate --variant trunks --games 50000 --csv rows & exec 3<rows; )"
            "head -c 1000 <&3 >/dev/null; kill -INT $!; sleep 0.1; cat <&3 >/dev/null; wait $!");
  CHECK(ran.out.starts_with("Trunks, 2 seats, 50,000 games"));
}

TEST_CASE("a signal makes the save while the reader of the output has stalled") {
  // The game is far longer than a pipe holds.
  const Ran ran = shell(
      R"(mkfifo out; "$PROGRAM" play --deal 7 --set war_down=3 --set pickup=seat-order --save a.war >out & exec 3<out; )"
      "head -c 1 <&3 >/dev/null; sleep 0.5; kill -TERM $!; wait $! && war-cli info a.war");
  CHECK(ran.status == 0);
  CHECK(contains(ran.out, "Unfinished after"));
}

TEST_CASE("a closed input is one at its end") {
  CHECK(contains(shell("war-cli play --variant strategy --deal 1 --player person <&-").out,
                 "Unfinished after 0 rounds"));
  check_error(shell("war-cli play --deal 1 --save a.war >&-"), 1, "cannot write the output");
}

}  // namespace war::test
