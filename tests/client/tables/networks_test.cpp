// Finding the way on a real network: proxies, addresses that do not answer, and a computer's own address.
#include <doctest/doctest.h>

#include <sstream>

#include "net/server/posix/default_route.hpp"
#include "net/sockets/posix/connect_race.hpp"
#include "net/sockets/posix/proxy.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

std::string way_to(const char* server, const char* https_proxy, const char* no_proxy = "") {
  const std::optional<Proxy> proxy = proxy_for(ServerAddress{server}, {https_proxy, no_proxy});
  return proxy ? proxy->host + " " + std::to_string(proxy->port) : "direct";
}

}  // namespace

TEST_CASE("https_proxy is used for HTTPS, but for this computer and what no_proxy lists") {
  for (const char* const proxy : {"http://proxy.example:3128", "HTTP://proxy.example:3128/",
                                  "proxy.example:3128", "http://ann:p@ss@proxy.example:3128"})
    CHECK(way_to("war.example", proxy) == "proxy.example 3128");
  CHECK(way_to("war.example", "") == "direct");
  for (const char* const server :
       {"http://192.168.1.5:8053", "https://localhost:8443", "https://127.0.0.1", "https://[::1]"})
    CHECK(way_to(server, "proxy.example:3128") == "direct");
  for (const char* const list : {"*", "a.example, WAR.example", ".example", "*.example", "war.example:443"})
    CHECK(way_to("war.example", "proxy.example:3128", list) == "direct");
  for (const char* const list : {"ar.example", "war.example:80", ",", "."})
    CHECK(way_to("war.example", "proxy.example:3128", list) != "direct");
  for (const char* const proxy : {"socks5://ann:secret@proxy.example", "https://proxy.example", "ann:secret"})
    CHECK_THROWS_WITH(way_to("war.example", proxy), "https_proxy must be like http://proxy.example:8080");
}

TEST_CASE("an address that drops packets or refuses is passed over for the next") {
  namespace asio = boost::asio;
  using Tcp = ConnectRace::Tcp;
  asio::io_context io;
  const Tcp::endpoint any{asio::ip::address_v4::loopback(), 0};
  const auto bound = [&] {
    Tcp::acceptor acceptor{io, any.protocol()};
    acceptor.bind(any);
    return acceptor;
  };
  const Tcp::acceptor refusing = bound();
  const Tcp::acceptor answering{io, any};
  // The system drops whatever comes to a listener whose queue is full.
  Tcp::acceptor dropping = bound();
  dropping.listen(0);
  Tcp::socket queued{io};
  queued.connect(dropping.local_endpoint());

  const auto winner_among = [&](const std::vector<Tcp::endpoint>& places) {
    std::optional<int> port;
    std::make_shared<ConnectRace>(io.get_executor(), places,
                                  [&](ConnectRace::Failure failure, ConnectRace::TcpSocket socket) {
                                    port = failure ? 0 : socket.remote_endpoint().port();
                                  })
        ->try_next();
    io.restart();
    io.run_for(std::chrono::minutes{1});
    CHECK(io.stopped());
    return port;
  };
  CHECK(winner_among({dropping.local_endpoint(), refusing.local_endpoint(), answering.local_endpoint()}) ==
        answering.local_endpoint().port());
  CHECK(winner_among({refusing.local_endpoint(), refusing.local_endpoint()}) == 0);
}

TEST_CASE("a window hosts on the default route's network, and not on a virtual machine's bridge") {
  const std::vector<NetworkAddress> networks{
      {"virbr0", "192.168.122.1"}, {"wlan0", "10.0.0.7"}, {"eth0", "10.0.0.8"}};
  const auto chosen = [&](const std::string& lines) {
    std::istringstream routes{
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        "virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n" +
        lines};
    return addresses_on_default_route(networks, routes);
  };
  const auto by = [](const std::string& interface, int metric) {
    return interface + "\t00000000\t0100000A\t0003\t0\t0\t" + std::to_string(metric) +
           "\t00000000\t0\t0\t0\n";
  };
  using List = std::vector<std::string>;
  CHECK(chosen(by("wlan0", 600)) == List{"10.0.0.7"});
  CHECK(chosen(by("wlan0", 600) + by("eth0", 100)) == List{"10.0.0.8"});
  CHECK(chosen(by("tun0", 50) + by("wlan0", 600)) == List{"10.0.0.7"});
  CHECK(chosen("").size() == 3);
}

}  // namespace war::test
