// war-server under load, beside a bare WebSocket echo on the same library. Each runs in a process of its own,
// on one core, and this one plays all the devices on another.
#include <benchmark/benchmark.h>

#include <fstream>
#include <iostream>
#include <list>
#include <utility>
// Boost 1.74 uses <utility> without including it.
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "../client/tables/local_server.hpp"
#include "../client/tables/real_server.hpp"
#include "cores.hpp"
#include "net/server/system.hpp"

namespace war {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using namespace std::chrono_literals;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;
using Clock = std::chrono::steady_clock;

/// One end of a WebSocket.
class Line {
 public:
  using Stream =
      beast::websocket::stream<asio::basic_stream_socket<Tcp, asio::io_context::executor_type>, false>;

  explicit Line(asio::io_context& io) : stream_(io.get_executor()) { stream_.auto_fragment(false); }

  [[nodiscard]] Stream& stream() { return stream_; }
  /// Messages are small, and answered one at a time, so this never waits.
  void say(std::string_view message) { stream_.write(asio::buffer(message)); }

  [[nodiscard]] std::string hear() {
    inbox_.clear();
    stream_.read(inbox_);
    return std::string{heard()};
  }

  void listen(std::function<void(std::string_view)> take) {
    take_ = std::move(take);
    read();
  }

 private:
  [[nodiscard]] std::string_view heard() const {
    return {static_cast<const char*>(inbox_.data().data()), inbox_.size()};
  }

  void read() {
    inbox_.clear();
    stream_.async_read(inbox_, beast::bind_front_handler(&Line::on_read, this));
  }

  void on_read(Failure failure, std::size_t /*size*/) {
    if (failure) throw std::runtime_error("a connection was lost");
    take_(heard());
    read();
  }

  Stream stream_;
  beast::flat_buffer inbox_;
  std::function<void(std::string_view)> take_;
};

void run_echo(int connections) {
  asio::io_context io{1};
  Tcp::acceptor acceptor{io, {asio::ip::address_v4::loopback(), 0}};
  std::cout << "Listening on http://127.0.0.1:" << acceptor.local_endpoint().port() << "/\n" << std::flush;
  std::list<Line> lines;
  while (std::ssize(lines) < connections) {
    Line& line = lines.emplace_back(io);
    acceptor.accept(line.stream().next_layer());
    line.stream().next_layer().set_option(Tcp::no_delay{true});
    line.stream().accept();
    line.listen([&line](std::string_view message) { line.say(message); });
  }
  io.run();
}

double peak_megabytes_of(const test::Process& process) {
  std::ifstream status{"/proc/" + std::to_string(process.id()) + "/status"};
  double kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes * 1024 / 1e6;
}

/// One that outlasts any run.
std::uint64_t long_deal() {
  for (std::uint64_t deal = 1;; ++deal) {
    Game game = test::deal_of(deal);
    game.play_out();
    if (game.position().rounds > 2000) return deal;
  }
}

enum class Target { echo, server };

/// Two devices that move by turns. From the server both hear of each move; from the echo, only its sender.
class Pair {
 public:
  Pair(asio::io_context& io, Target target, const ServerAddress& server, int number, const wire::Setup& setup)
      : target_(target), host_(io), guest_(io), timer_(io) {
    for (Line* const line : {&host_, &guest_}) {
      line->stream().next_layer().connect({asio::ip::address_v4::loopback(), server.port()});
      line->stream().next_layer().set_option(Tcp::no_delay{true});
      // As a proxy would, since one address may not open so many tables.
      line->stream().set_option(
          beast::websocket::stream_base::decorator{[number](beast::websocket::request_type& request) {
            request.set("X-Forwarded-For", "192.0.2." + std::to_string(number % 250));
          }});
      line->stream().handshake(server.authority(), "/socket");
    }
    if (target == Target::server) sit_down(setup);
  }

  /// With no `period`, each move follows the last at once.
  void start(Clock::time_point first, Clock::duration period, std::vector<Clock::duration>& delays) {
    due_ = first;
    period_ = period;
    for (const Seat seat : all_seats(2))
      line_of(seat).listen([this, seat, &delays](std::string_view news) { hear(seat, news, delays); });
    wait();
  }

 private:
  [[nodiscard]] Line& line_of(Seat seat) { return seat == Seat::one ? host_ : guest_; }
  [[nodiscard]] Seat mover() const { return seat_at(moves_ % 2); }

  template <class Kind>
  static Kind next_from(Line& line) {
    for (;;) {
      const wire::ServerMessage news = wire::decode_server_message(line.hear()).value();
      if (const Kind* const wanted = std::get_if<Kind>(&news)) return *wanted;
    }
  }

  void sit_down(const wire::Setup& setup) {
    host_.say(wire::encode_request(wire::Open{new_token(), setup}));
    guest_.say(wire::encode_request(wire::Knock{next_from<wire::Table>(host_).code, new_token()}));
    host_.say(wire::encode_request(
        wire::TableRequest{wire::TableAction::let_in, next_from<wire::Table>(host_).knocks.at(0).knock}));
    for (Line* const line : {&host_, &guest_}) static_cast<void>(next_from<wire::State>(*line));
  }

  void wait() {
    timer_.expires_at(due_);
    timer_.async_wait(beast::bind_front_handler(&Pair::move, this));
  }

  void move(Failure /*failure*/) {
    if (period_ == Clock::duration{}) due_ = Clock::now();
    awaited_ = target_ == Target::server ? 2 : 1;
    line_of(mover()).say(wire::encode_request(wire::Play{1, mover(), moves_ / 2 + 1}));
  }

  /// A delay counts from when the move was due, so that one slow answer cannot hide the moves that it held
  /// up.
  void hear(Seat seat, std::string_view news, std::vector<Clock::duration>& delays) {
    // Seating them all may take long enough for the first to be asked whether they are still there.
    if (news.starts_with(R"({"version":1,"type":"table")")) return;
    if (target_ == Target::server && !news.starts_with(R"({"version":1,"type":"state")"))
      throw std::runtime_error(std::string{news});
    if (target_ == Target::echo || seat != mover()) delays.push_back(Clock::now() - due_);
    if (--awaited_ > 0) return;
    ++moves_;
    due_ += period_;
    period_ == Clock::duration{} ? move({}) : wait();
  }

  Target target_;
  Line host_;
  Line guest_;
  asio::steady_timer timer_;
  Clock::time_point due_;
  Clock::duration period_{};
  int moves_ = 0;
  int awaited_ = 0;
};

struct Measured {
  double moves_a_second = 0;
  double late_milliseconds = 0;  // the 99th percentile
  double megabytes = 0;
};

Measured measure(Target target, int tables, Clock::duration period) {
  const Clock::duration length = period == Clock::duration{} ? 8s : 30s;
  const test::Scratch scratch;
  keep_to_core(0);
  const test::Process process{target == Target::echo
                                  ? std::vector<std::string>{program_folder() / "server_benchmarks", "--echo",
                                                             std::to_string(2 * tables)}
                                  : std::vector<std::string>{WAR_SERVER_PROGRAM, "--listen", "127.0.0.1:0",
                                                             "--data", scratch.path()}};
  keep_to_core(1);
  const ServerAddress server = test::address_told_by(process);
  const wire::Setup setup = test::setup_of(test::rules_of("classic"), "hg", long_deal());

  asio::io_context io{1};
  std::list<Pair> pairs;
  for (int number = 0; number < tables; ++number) pairs.emplace_back(io, target, server, number, setup);
  std::vector<Clock::duration> delays;
  const Clock::time_point start = Clock::now() + 200ms;
  for (int number = 0; Pair & pair : pairs) pair.start(start + period * number++ / tables, period, delays);
  io.run_until(start + length);

  const auto late = delays.begin() + std::ssize(delays) * 99 / 100;
  std::ranges::nth_element(delays, late);
  return {static_cast<double>(delays.size()) / Seconds{length}.count(), Seconds{*late}.count() * 1000,
          peak_megabytes_of(process)};
}

/// The arguments are the tables, and the milliseconds from one move at a table to the next.
void load(benchmark::State& state) {
  for ([[maybe_unused]] const auto pass : state) {
    const auto tables = static_cast<int>(state.range(0));
    const std::chrono::milliseconds period{state.range(1)};
    const Measured echo = measure(Target::echo, tables, period);
    const Measured server = measure(Target::server, tables, period);
    state.counters = {{"moves/s", server.moves_a_second},
                      {"echoes/s", echo.moves_a_second},
                      {"of_echo", server.moves_a_second / echo.moves_a_second},
                      {"p99_ms", server.late_milliseconds},
                      {"echo_p99_ms", echo.late_milliseconds},
                      {"MB", server.megabytes},
                      {"echo_MB", echo.megabytes}};
  }
}

}  // namespace
}  // namespace war

// NOLINTNEXTLINE(bugprone-exception-escape): a failure is to end the run, and say why.
int main(int argc, char** argv) {
  war::allow_many_connections();
  if (argc == 3 && std::string_view{argv[1]} == "--echo") {
    war::run_echo(std::stoi(argv[2]));
    return 0;
  }
  benchmark::RegisterBenchmark("paced", war::load)
      ->Args({2500, 1000})
      ->Args({9000, 2000})
      ->Iterations(1)
      ->Unit(benchmark::kSecond);
  benchmark::RegisterBenchmark("flat_out", war::load)
      ->Args({1000, 0})
      ->Iterations(1)
      ->Unit(benchmark::kSecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
