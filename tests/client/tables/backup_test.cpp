// war-server --backup.
#include <doctest/doctest.h>

#include <csignal>

#include "net/sockets/system_network.hpp"
#include "real_server.hpp"
#include "visitors.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

Process backup_of(const std::filesystem::path& data, const std::filesystem::path& file) {
  return Process{{WAR_SERVER_PROGRAM, "--backup", file, "--data", data}};
}

}  // namespace

TEST_CASE("a backup of a server that is in use has every acknowledged move, and works as its database") {
  const RealServer server;
  const Scratch scratch;
  const auto network = system_network([] {});
  const Registry registry = built_in_variants();
  const Token token = new_token();
  TableClient host{*network,
                   registry,
                   server.address(),
                   wire::Open{token, setup_of(rules_of("classic", "decks=4"), "hc", 1)},
                   {}};
  const auto moves = [&] {
    take_a_turn(host, {});
    return host.latest() ? host.latest()->moves_by(Seat::one) : 0;
  };
  REQUIRE(eventually([&] { return moves() >= 10; }));
  write_bytes(scratch / "copy", "last week's");
  Process backup = backup_of(server.data(), scratch / "copy");
  REQUIRE(eventually([&] { return moves() >= 20; }));
  REQUIRE(backup.exit_status() == 0);
  CHECK(files_in(scratch.path()).size() == 1);
  CHECK(status(scratch / "copy").permissions() == std::filesystem::perms{0600});

  LocalServer restored;
  restored.stop();
  write_bytes(restored.folder() / "tables.sqlite", read_bytes(scratch / "copy"));
  restored.restart();
  CHECK(Voice{restored, wire::Return{host.code(), token}}.moves_by(Seat::one) >= 10);
}

TEST_CASE("a backup needs no server, and one that fails spoils nothing") {
  RealServer server;
  server.process().signal(SIGKILL);
  static_cast<void>(server.process().exit_status());
  const Scratch scratch;
  CHECK(backup_of(server.data(), scratch / "copy").exit_status() == 0);
  const std::string copy = read_bytes(scratch / "copy");
  CHECK(copy.starts_with("SQLite format 3"));

  const auto fails = [](const std::filesystem::path& data, const std::filesystem::path& file,
                        const char* cause) {
    Process backup = backup_of(data, file);
    CHECK(backup.exit_status() == 1);
    CHECK_MESSAGE(contains(backup.err(), cause), backup.err());
  };
  fails(scratch / "nowhere", scratch / "copy", "there are no tables there");
  fails(server.data(), server.data() / "." / "tables.sqlite", "the server's own file");
  fails(server.data(), server.data() / "tables.sqlite-wal", "the server's own file");
  fails(server.data(), scratch.path(), "not a file");
  fails(server.data(), scratch / "nowhere" / "copy", "nowhere");
  write_bytes(server.data() / "tables.sqlite", "somebody's notes, which are no database at all");
  fails(server.data(), scratch / "copy", "not a database");
  CHECK(read_bytes(scratch / "copy") == copy);
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("a copy of damaged tables does not take the place of a sound backup") {
  LocalServer server;
  server.stop();
  const Scratch scratch;
  REQUIRE(backup_of(server.folder(), scratch / "copy").exit_status() == 0);
  const std::string sound = read_bytes(scratch / "copy");
  write_bytes(server.folder() / "tables.sqlite", std::string{sound}.replace(1024, 1024, 1024, 'x'));
  Process backup = backup_of(server.folder(), scratch / "copy");
  CHECK(backup.exit_status() == 1);
  CHECK_MESSAGE(contains(backup.err(), "copy.damaged"), backup.err());
  CHECK(read_bytes(scratch / "copy") == sound);
  CHECK(files_in(scratch.path()).size() == 2);
}

}  // namespace war::test
