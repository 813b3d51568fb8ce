// Windows and Linux at one table.
#include <doctest/doctest.h>

#include "../client/tables/real_server.hpp"
#include "windows_pc.hpp"

namespace war::test {
namespace {

std::string first_line_of(const Process& process) {
  REQUIRE(eventually([&] { return contains(process.out(), "\n"); }));
  return process.out().substr(0, process.out().find('\n'));
}

}  // namespace

TEST_CASE("war-server.exe finds its page, and war-cli.exe plays there with Linux") {
  const WindowsPc pc;
  const Process server{{"wine", pc.installed() / "war-server.exe", "--listen", "127.0.0.1:0"}};
  const ServerAddress address = address_told_by(server);
  CHECK_FALSE(contains(server.err(), "no page"));
  Process host{
      {"wine", pc.installed() / "war-cli.exe", "host", address.text(), "--deal", "42", "--name", "Zoë"}};
  const std::string link = first_line_of(host);
  const std::string played =
      output_of({WAR_CLI_PROGRAM, "play", "--deal", "42", "--name", "Zoë", "--name", "Ben"});
  CHECK(output_of({WAR_CLI_PROGRAM, "join", link, "--name", "Ben"}) == played);
  CHECK(host.exit_status() == 0);
  CHECK(host.out() == link + "\n" + played);
  CHECK(exists(pc.data() / "server/tables.sqlite"));
}

TEST_CASE("the Windows window joins a table by its link") {
  const WindowsPc pc;
  const RealServer server;
  Process host{{WAR_CLI_PROGRAM, "host", server.address().text(), "--deal", "42", "--set", "round_limit=1"}};
  const std::string link = first_line_of(host);
  WarWindow window{pc.war({link})};
  window.wait_for_title("round 0");
  window.type("Ben");
  window.press("Return");
  window.wait_for_title(link.substr(link.find('=') + 1) + " — round 0");
  CHECK(eventually([&] {
    window.press("space");
    return !host.running();
  }));
  CHECK(host.exit_status() == 0);
  CHECK(contains(host.out(), "Ben"));
  keep_screenshot(window, "shared-table");
  window.quit();
}

}  // namespace war::test
