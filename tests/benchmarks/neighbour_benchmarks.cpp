// An ordinary turn against medium, on an idle war-server and then beside tables that ask all they can of it.
// The neighbours share the player's address, which is the worst case.
#include <benchmark/benchmark.h>

#include <list>

#include "../client/tables/real_server.hpp"
#include "../client/tables/visitors.hpp"
#include "cores.hpp"
#include "net/server/system.hpp"
#include "net/sockets/system_network.hpp"
#include "net/sockets/wake_signal.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

struct Neighbours {
  int tables = 0;
  wire::Setup setup;
  int recalls = 0;  // Each keeps this many under way once its game has ended. With none, it plays again.
};

/// It reads all that it is sent, and keeps its table busy for as long as it lives.
class Neighbour {
 public:
  Neighbour(Network& network, const ServerAddress& server, const Neighbours& kind)
      : socket_(network.connect(server, {})), recalls_(kind.recalls) {
    say(wire::Open{new_token(), kind.setup});
  }

  /// Returns how many messages have come.
  int keep_up() {
    const Socket::Received received = socket_->take();
    if (received.end) throw std::runtime_error("a neighbour was cut off");
    for (const std::string& message : received.messages) {
      const bool has_ended = message.starts_with(R"({"version":1,"type":"ending")");
      if (has_ended && recalls_ == 0) say(wire::TableRequest{wire::TableAction::again});
      if (has_ended) {
        for (int recall = 0; recall < recalls_; ++recall) say(wire::Recall{wire::most_rounds - 101});
      }
      // Each answer brings another, but no faster than a flood is cut off at.
      if (message.starts_with(R"({"version":1,"type":"rounds")")) ++owed_;
    }
    if (owed_ > 0 && time_now() >= may_recall_at_) {
      --owed_;
      may_recall_at_ = time_now() + 55ms;
      say(wire::Recall{wire::most_rounds - 101});
    }
    return static_cast<int>(received.messages.size());
  }

 private:
  void say(const wire::Request& request) { socket_->send(wire::encode_request(request)); }

  std::unique_ptr<Socket> socket_;
  int recalls_;
  int owed_ = 0;
  Time may_recall_at_;
};

/// A person who plays against medium, game after game.
class OrdinaryTable {
 public:
  explicit OrdinaryTable(const ServerAddress& server)
      : client_(*network_, registry_, server,
                wire::Open{new_token(), test::setup_of(test::rules_of("strategy"), "hc")}, time_now()) {
    wait_for_turn();
  }

  /// From laying a card until the next is asked for.
  Seconds time_a_turn() {
    while (client_.has_ended()) {
      const int game = client_.table()->game;
      client_.ask({wire::TableAction::again});
      wait_until([&] { return client_.table()->game > game; });
      wait_for_turn();
    }
    const Time start = time_now();
    test::take_a_turn(client_, start);
    wait_for_turn();
    return time_now() - start;
  }

 private:
  void wait_until(const std::function<bool()>& condition) {
    for (client_.tick(time_now()); !condition(); client_.tick(time_now()))
      wake_signal_.wait(client_.next_tick());
  }
  void wait_for_turn() {
    wait_until([&] { return client_.has_ended() || !client_.free_to_move().empty(); });
  }

  Registry registry_ = built_in_variants();
  WakeSignal wake_signal_;
  std::unique_ptr<Network> network_ = system_network([this] { wake_signal_.ring(); });
  TableClient client_;
};

/// The median and the 99th percentile, in milliseconds.
std::pair<double, double> time_turns(OrdinaryTable& table, const std::function<void()>& between) {
  std::vector<double> times;
  for (const Time end = time_now() + 15s; time_now() < end; std::this_thread::sleep_for(15ms)) {
    between();
    times.push_back(table.time_a_turn().count() * 1000);
  }
  std::ranges::sort(times);
  return {times[times.size() / 2], times[times.size() * 99 / 100]};
}

void beside(benchmark::State& state, const Neighbours& kind) {
  for ([[maybe_unused]] const auto pass : state) {
    keep_to_core(0);
    const test::RealServer server;
    keep_to_core(1);
    OrdinaryTable table{server.address()};
    const auto [idle_median, idle_late] = time_turns(table, [] {});

    const auto network = system_network([] {});
    std::list<Neighbour> neighbours;
    while (std::ssize(neighbours) < kind.tables) neighbours.emplace_back(*network, server.address(), kind);
    int messages = 0;
    const auto [median, late] = time_turns(table, [&] {
      for (Neighbour& neighbour : neighbours) messages += neighbour.keep_up();
    });
    state.counters = {{"median_ms", median},
                      {"p99_ms", late},
                      {"idle_median_ms", idle_median},
                      {"idle_p99_ms", idle_late},
                      {"p99_of_idle", late / idle_late},
                      {"neighbours_messages", messages}};
  }
}

wire::Setup four_experts() {
  wire::Setup setup = test::setup_of(test::rules_of("strategy", "decks=4 hand=13"), "cccc");
  for (wire::Place& place : setup.seats) place.level = ComputerLevel::expert;
  return setup;
}

}  // namespace
}  // namespace war

// NOLINTNEXTLINE(bugprone-exception-escape): a failure is to end the run, and say why.
int main(int argc, char** argv) {
  using namespace war;
  allow_many_connections();
  for (const auto& [name, kind] : std::vector<std::pair<const char*, Neighbours>>{
           {"sevens_recalled", {1, test::all_sevens(), 30}},
           {"ten_tables_of_experts", {10, four_experts()}},
           {"flood_of_sevens", {499, test::all_sevens(), 30}},
           {"flood_of_instant_levels",
            {499, test::setup_of(test::rules_of("strategy", "decks=4 hand=13"), "cccc")}}})
    benchmark::RegisterBenchmark(name, beside, kind)->Iterations(1)->Unit(benchmark::kSecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
