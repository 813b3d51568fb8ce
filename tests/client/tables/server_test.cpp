// The real server, over real sockets.
#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "net/sockets/system_network.hpp"
#include "real_server.hpp"
#include "visitors.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

/// TCP, for what no proper client would send.
class RawLine {
 public:
  RawLine(const RealServer& server, const std::string& path, const std::string& headers) {
    const sockaddr_in place{AF_INET, htons(server.address().port()), {htonl(INADDR_LOOPBACK)}, {}};
    const timeval patience{60, 0};
    ::setsockopt(socket_.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    REQUIRE(::connect(socket_.number(), reinterpret_cast<const sockaddr*>(&place), sizeof place) == 0);
    REQUIRE(send("GET " + path + " HTTP/1.1\r\nHost: " + server.address().authority() + "\r\n" + headers +
                 "\r\n"));
  }

  [[nodiscard]] bool send(const std::string& bytes) const {
    return ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
  }

  /// As a WebSocket's frame.
  [[nodiscard]] bool say(const wire::Request& request) const {
    const std::string text = wire::encode_request(request);
    REQUIRE(text.size() < 126);
    return send(std::string{'\x81', static_cast<char>(0x80 + text.size()), 0, 0, 0, 0} + text);
  }

  /// Or until the server hangs up.
  [[nodiscard]] std::string read_to(std::string_view ending = "") const {
    std::string bytes;
    for (char byte = 0;
         (ending.empty() || !bytes.ends_with(ending)) && ::read(socket_.number(), &byte, 1) == 1;)
      bytes += byte;
    return bytes;
  }

 private:
  os::Descriptor socket_{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

constexpr const char* upgrade =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
    "AAAAAAAAAAAAAAAAAAAAAA==\r\n";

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
  const auto get = [&](const std::string& path) {
    return RawLine{server, path, "Connection: close\r\n"}.read_to();
  };
  CHECK(get("/health").starts_with("HTTP/1.1 200"));
  CHECK(get("/?room=KXMTRB").ends_with(R"(<meta name="war-server" content="yes">)"));
  for (const std::string path : {"/../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret", "/.secret",
                                 "/link", "/../data/tables.sqlite"})
    CHECK_MESSAGE(get(path).starts_with("HTTP/1.1 404"), path);
  CHECK(get("/" + (server.site().parent_path() / "secret").string()).starts_with("HTTP/1.1 404"));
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

TEST_CASE("a stalled reader and an endless message are cut off, while another table plays on") {
  const RealServer server;
  const auto network = system_network([] {});
  const Token token = new_token();
  Voice host{network->connect(server.address(), {})};
  host.say(wire::Open{token, setup_of(rules_of("classic"), "cccc", 1)});
  REQUIRE(eventually([&] { return host.find<wire::Ending>().has_value(); }));

  const RawLine stalled{server, "/socket", upgrade};
  static_cast<void>(stalled.read_to("\r\n\r\n"));
  REQUIRE(stalled.say(wire::Return{host.last<wire::Table>().code, token}));
  // Slower than a flood.
  CHECK(eventually([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds{60});
    return !stalled.say(wire::Recall{});
  }));

  const RawLine endless{server, "/socket", upgrade};
  static_cast<void>(endless.read_to("\r\n\r\n"));
  REQUIRE(endless.send(std::string{'\x81', '\xFF', 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}));
  CHECK(endless.read_to("\x03\xF1") == "\x88\x02\x03\xF1");  // closed with 1009, "too big"

  Party party{*network, server.address(), setup_of(rules_of("classic", "round_limit=5"), "hg"), real_time()};
  CHECK(eventually([&] { return party.play_on(real_time()); }));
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
