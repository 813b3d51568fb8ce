// The real server, over real sockets.
#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

#include "net/sockets/system_network.hpp"
#include "raw_line.hpp"
#include "visitors.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

Time real_time() { return std::chrono::steady_clock::now(); }

int moves_at(const TableClient& client) {
  return client.latest() ? client.latest()->moves_by(Seat::one) + client.latest()->moves_by(Seat::two) : 0;
}

void limit_files_of(const Process& process, rlim_t bytes) {
  const rlimit limit{bytes, RLIM_INFINITY};
  REQUIRE(::prlimit(process.id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
}

}  // namespace

TEST_CASE("the server serves its site's files, and nothing else") {
  RealServer server;
  write_bytes(server.site().parent_path() / "secret", "hidden");
  write_bytes(server.site() / ".secret", "hidden");
  create_symlink(server.site().parent_path() / "secret", server.site() / "link");
  server.restart();
  const auto get = [&](const std::string& path) { return page_at(server, path); };
  CHECK(get("/health").starts_with("HTTP/1.1 200"));
  CHECK(get("/?room=KXMTRB").ends_with(R"(<meta name="war-server" content="yes">)"));
  for (const std::string path : {"/../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret", "/.secret",
                                 "/link", "/../data/tables.sqlite"})
    CHECK_MESSAGE(get(path).starts_with("HTTP/1.1 404"), path);
  CHECK(get("/" + (server.site().parent_path() / "secret").string()).starts_with("HTTP/1.1 404"));
}

TEST_CASE("a parent domain's cookies do no harm, short of a stated limit") {
  const RealServer server;
  const auto cookies = [](std::size_t size) { return "Cookie: a=" + std::string(size, 'b') + "\r\n"; };
  CHECK(page_at(server, "/", cookies(50'000)).starts_with("HTTP/1.1 200"));
  CHECK(RawLine{server, "/socket", upgrade + cookies(50'000)}.read_to("\r\n").starts_with("HTTP/1.1 101"));
  CHECK(page_at(server, "/", cookies(60'000)).starts_with("HTTP/1.1 431"));
}

TEST_CASE("the metrics are only for the server's own computer, and not for what a proxy passes on") {
  const RealServer server;
  CHECK(contains(page_at(server, "/metrics"), "\n# TYPE war_moves_total counter\nwar_moves_total 0\n"));
  for (const char* const header : {"X-Forwarded-For: 127.0.0.1", "x-forwarded-proto: https",
                                   "Forwarded: for=192.0.2.1", "X-Real-IP: 192.0.2.1", "Via: 1.1 proxy"})
    CHECK_MESSAGE(page_at(server, "/metrics", std::string{header} + "\r\n").starts_with("HTTP/1.1 403"),
                  header);
  CHECK(page_at(server, "/metrics", "", "war.example").starts_with("HTTP/1.1 403"));
  CHECK(page_at(server, "/metrics", "", "localhost:8052").starts_with("HTTP/1.1 200"));
}

TEST_CASE("/health finds a full disk, and the end of that, though nobody is playing") {
  RealServer server;
  const auto comes_to = [&](const char* status) {
    return eventually([&] { return page_at(server, "/health").starts_with(status); });
  };
  limit_files_of(server.process(), 2000);
  CHECK(comes_to("HTTP/1.1 503"));
  limit_files_of(server.process(), RLIM_INFINITY);
  CHECK(comes_to("HTTP/1.1 200"));
}

TEST_CASE("the server refuses another site's page") {
  const RealServer server;
  const auto status_for = [&](const std::string& origin) {
    return RawLine{server, "/socket", upgrade + (origin.empty() ? "" : "Origin: " + origin + "\r\n")}
        .read_to("\r\n")
        .substr(9, 3);
  };
  const std::string own = "http://" + server.address().authority();
  CHECK(status_for("") == "101");
  CHECK(status_for(own) == "101");
  for (const std::string& origin : {own + ".example", std::string{"http://127.0.0.1"}, std::string{"null"}})
    CHECK(status_for(origin) == "403");
}

TEST_CASE("behind a proxy, each device's guesses are its own") {
  const RealServer server;
  const auto guess_from = [&](const std::string& addresses) {
    const RawLine line{server, "/socket", upgrade + ("X-Forwarded-For: " + addresses + "\r\n")};
    static_cast<void>(line.read_to("\r\n\r\n"));
    REQUIRE(line.say(wire::Knock{TableCode{"BBBBBB"}, new_token()}));
    return line.read_to("}");
  };
  // Only the last entry is the proxy's word, and an IPv6 network is one address.
  int guesses = 0;
  CHECK(eventually([&] {
    const std::string number = std::to_string(++guesses % 200);
    return contains(guess_from("192.0.2." + number + ", 2001:db8::" + number), "guessing");
  }));
  CHECK(guesses > 30);
  CHECK(contains(guess_from("2001:db8:1::1"), "unknown"));
}

TEST_CASE("after kill -9 at any moment, no acknowledged move is lost and none is played twice") {
  RealServer server;
  const auto network = system_network([] {});
  const std::string limit = "round_limit=40";
  std::list<Party> parties;
  for (std::uint64_t deal = 1; deal <= 4; ++deal)
    parties.emplace_back(*network, server.address(), setup_of(rules_of("classic", limit), "hg", deal),
                         real_time());
  std::map<const TableClient*, int> acknowledged;
  int lost = 0;
  const auto play_on = [&] {
    int ended = 0;
    for (Party& party : parties) {
      ended += party.play_on(real_time()) ? 1 : 0;
      for (const TableClient& client : party.visits())
        lost += std::exchange(acknowledged[&client], moves_at(client)) > moves_at(client) ? 1 : 0;
    }
    return ended == std::ssize(parties);
  };
  RandomStream random{DealNumber{1}};
  for (int moves = 2; moves < 70; moves += 6) {
    REQUIRE(eventually([&] { return play_on() || moves_at(parties.front().host()) >= moves; }));
    std::this_thread::sleep_for(std::chrono::microseconds{random.draw() % 2000});
    server.restart();
  }
  REQUIRE(eventually(play_on));
  CHECK(lost == 0);
  for (std::uint64_t deal = 0; Party & party : parties) {
    Game game{rules_of("classic", limit), Start{DealNumber{++deal}}};
    int battles = 0;
    for (; game.snapshot().result().outcome == Outcome::unfinished; ++battles) game.play_battle();
    CHECK(party.host().latest()->state().table == game.snapshot());
    CHECK(moves_at(party.host()) == 2 * battles);
  }
}

TEST_CASE("a full disk refuses moves clearly, and loses none") {
  RealServer server;
  const auto network = system_network([] {});
  Party party{*network, server.address(), setup_of(rules_of("classic", "round_limit=20"), "hg", 42),
              real_time()};
  const auto until = [&](const std::function<bool()>& condition) {
    return eventually([&] { return party.play_on(real_time()) || condition(); });
  };
  REQUIRE(until([&] { return moves_at(party.host()) >= 6; }));
  // The log of the database is larger than this, and the server's own is not.
  limit_files_of(server.process(), 2000);
  REQUIRE(until([&] { return contains(party.host().trouble(), "disk may be full"); }));
  const int stuck_at = moves_at(party.host());
  CHECK(stuck_at < 12);
  CHECK(page_at(server, "/health").starts_with("HTTP/1.1 503"));
  limit_files_of(server.process(), RLIM_INFINITY);
  REQUIRE(until([] { return false; }));
  CHECK(party.host().latest()->state().moment.rounds == 20);

  server.process().signal(SIGTERM);
  CHECK(server.process().exit_status() == 0);
  CHECK(contains(server.process().err(), "moves are being refused"));
  CHECK(contains(server.process().err(), "moves are being stored again"));
  CHECK_FALSE(contains(server.process().err() + server.process().out(), "Annabel"));
}

TEST_CASE("the server says why it cannot start") {
  const RealServer running;
  const Scratch scratch;
  const auto fails = [&](const std::string& listen, const std::filesystem::path& data,
                         const std::filesystem::path& site, int status, const char* cause) {
    Process server{{WAR_SERVER_PROGRAM, "--listen", listen, "--data", data, "--site", site}};
    CHECK(server.exit_status() == status);
    CHECK_MESSAGE(contains(server.err(), cause), server.err());
  };
  fails("8052", scratch / "a", running.site(), 2, "is not ADDRESS:PORT");
  fails(running.address().authority(), scratch / "a", running.site(), 1, "cannot listen on");
  fails("127.0.0.1:0", running.data(), running.site(), 1, "another War server is using it");
  fails("127.0.0.1:0", scratch / "a", scratch / "nowhere", 1, "no index.html");
  write_bytes(scratch / "tables.sqlite", "somebody's notes, which are no database at all");
  fails("127.0.0.1:0", scratch.path(), running.site(), 1, "not a database");
  CHECK(read_bytes(scratch / "tables.sqlite").starts_with("somebody's notes"));
}

}  // namespace war::test
