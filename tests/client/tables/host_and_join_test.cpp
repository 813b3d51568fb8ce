// war-cli host and war-cli join.
#include <doctest/doctest.h>

#include "../terminal/terminal.hpp"
#include "net/protocol/json.hpp"
#include "real_server.hpp"
#include "war/text/lines.hpp"

namespace war::test {
namespace {

std::string link_from(const Process& host) {
  REQUIRE(eventually([&] { return contains(host.out(), "\n"); }));
  return JsonValue{host.out().substr(0, host.out().find('\n'))}.find("link").value().text();
}

std::vector<std::string> lines_of_type(const std::string& printed, const std::string& type) {
  std::vector<std::string> lines;
  std::istringstream stream{printed};
  for (std::string line; std::getline(stream, line);) {
    if (JsonValue{line}.find("type").value().text() == type) lines.push_back(line);
  }
  return lines;
}

JsonValue field_of(const std::string& printed, const std::string& type, const char* key) {
  return JsonValue{lines_of_type(printed, type).at(0)}.find(key).value();
}

}  // namespace

TEST_CASE("host and join print the lines of play, once each, though the server is killed") {
  RealServer server;
  const Terminal terminal;
  Process host{{WAR_CLI_PROGRAM, "host", server.address().text(), "--deal", "42", "--name", "Zoë", "--json"}};
  const std::string link = link_from(host);
  CHECK(link == server.address().text() + "?room=" + field_of(host.out(), "room", "code").text());
  Process guest{{WAR_CLI_PROGRAM, "join", link, "--name", "Ben", "--json", "--save", terminal / "a.war"}};
  REQUIRE(eventually([&] { return contains(guest.out(), "\n"); }));
  server.restart();
  CHECK(host.exit_status() == 0);
  CHECK(guest.exit_status() == 0);
  std::string played = terminal.run("play --deal 42 --name Zoë --name Ben --json").out;
  played.insert(played.rfind('}'), R"(,"deal":"42")");
  CHECK(guest.out() == played);
  CHECK(host.out().substr(host.out().find('\n') + 1) == played);
  CHECK(read_save(terminal / "a.war", built_in_variants()).furthest().rounds == 127);
}

TEST_CASE("a seat file takes the same seat and hand back, and the deal is secret until the end") {
  const RealServer server;
  const Terminal terminal;
  const std::string command = "host " + server.address().text() +
                              " --variant strategy --set round_limit=1 --player person --player easy "
                              "--seat-file seat --save a.war --json";
  const Ran first = terminal.run(command, "ZZ\nquit\n");
  CHECK(first.status == 0);
  CHECK(field_of(first.out, "start", "deal").is_null());
  CHECK(field_of(first.out, "result", "deal").is_null());
  CHECK(field_of(first.out, "result", "outcome").text() == "unfinished");
  CHECK_FALSE(exists(terminal / "a.war"));
  CHECK(status(terminal / "seat").permissions() ==
        (std::filesystem::perms::owner_read | std::filesystem::perms::owner_write));

  // A war may take several cards, and one that is not in the hand is only asked for again.
  std::string cards;
  for (int time = 0; time < 30; ++time) cards += "2\n3\n4\n5\n6\n7\n8\n9\n10\nJ\nQ\nK\nA\n";
  const Ran second = terminal.run(command, cards);
  CHECK(second.status == 0);
  CHECK(lines_of_type(second.out, "room") == lines_of_type(first.out, "room"));
  CHECK(lines_of_type(second.out, "turn").at(0) == lines_of_type(first.out, "turn").at(0));
  CHECK_FALSE(field_of(second.out, "result", "deal").is_null());
  CHECK(read_save(terminal / "a.war", built_in_variants()).furthest().rounds == 1);
}

TEST_CASE("host and join say why they cannot") {
  RealServer server;
  const Terminal terminal;
  Process host{{WAR_CLI_PROGRAM, "host", server.address().text(), "--player", "person", "--player", "easy",
                "--variant", "strategy", "--json"}};
  check_error(terminal.run("join " + link_from(host)), 1, "that table is full");
  const std::string unknown =
      server.address().text() + (link_from(host).ends_with("BBBBBB") ? "?room=CCCCCC" : "?room=BBBBBB");
  check_error(terminal.run("join " + unknown), 1, "there is no table with that code");
  check_error(terminal.run("join KXMTRB"), 2, "give the whole link");
  check_error(terminal.run("host ftp://war.example"), 2, "is not a server's address");
  write_bytes(terminal / "notes", "Buy milk");
  check_error(terminal.run("join " + unknown + " --seat-file notes"), 1, "not a seat's file");
  CHECK(read_bytes(terminal / "notes") == "Buy milk");
  check_error(terminal.run("host https://" + server.address().authority()), 1, "no secure connection");
}

}  // namespace war::test
