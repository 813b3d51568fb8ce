// A school's worth of live classes on one war-server, all from one address. Each teacher is a thread with a
// data folder of its own, and one more thread plays all the pupils.
#include <benchmark/benchmark.h>

#include <list>

#include "../client/tables/real_server.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/live_class/teaching.hpp"
#include "net/protocol/class_client.hpp"
#include "net/server/system.hpp"
#include "net/sockets/system_network.hpp"
#include "net/sockets/wake_signal.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

constexpr int classes = 30;
constexpr int pupils_in_a_class = 35;
constexpr int pupils_in_all = classes * pupils_in_a_class;
constexpr int earlier_answers = 2000;
constexpr int answers_each = 20;
constexpr Seconds between_answers{3};

/// Answers are numbered from 0 in the order in which they are due.
constexpr std::uint64_t first_id = 1'000'000;
Seconds due_after(std::uint64_t number) {
  return between_answers * static_cast<double>(number) / pupils_in_all;
}
Fact fact_for(int number) { return {Skill::adding, {1 + number % 9, 1}}; }

class Teacher {
 public:
  explicit Teacher(const ServerAddress& server) {
    std::vector<Name> names;
    names.reserve(pupils_in_a_class);
    Workbook past;
    for (int pupil = 0; pupil < pupils_in_a_class; ++pupil)
      names.emplace_back("Pupil " + std::to_string(pupil));
    for (int answer = earlier_answers; answer > 0; --answer)
      past.add({wall_time_now() - answer * 1h, fact_for(answer), 2, true, 2s});
    context_.household.add_class(names);
    for (const Player& pupil : context_.household.list().players())
      store_.write(context_.household.workbooks().path_of(pupil.id()), encode(past));
    teaching_.open({}, server);
    while (!teaching_.current()->is_open()) step();
    code_ = teaching_.current()->kept().code;
    thread_ = std::jthread{[this](const std::stop_token& stop) {
      while (!stop.stop_requested()) step();
      context_.writes.finish();
    }};
  }

  [[nodiscard]] const ClassCode& code() const { return code_; }

  /// Notes when each answer was found to be stored, and counts its copies in the files.
  void finish(std::vector<Time>& stored_at, std::vector<int>& copies) {
    thread_ = {};
    for (const auto& [number, time] : stored_) stored_at.at(number) = time;
    for (const Player& pupil : context_.household.list().players()) {
      const Workbook workbook = context_.household.workbooks().stored(pupil.id());
      for (const Workbook::Entry& entry : workbook.entries()) {
        if (entry.id != AnswerId::none) ++copies.at(static_cast<std::uint64_t>(entry.id) - first_id);
      }
    }
  }

 private:
  void step() {
    wake_signal_.wait(teaching_.next_tick());
    context_.writes.tick(context_.now = time_now());
    teaching_.tick();
    for (const LiveClass::Arrival& arrival : teaching_.current()->arrivals())
      stored_.emplace_back(static_cast<std::uint64_t>(arrival.answer.id) - first_id, time_now());
  }

  test::Scratch scratch_;
  WakeSignal wake_signal_;
  Registry registry_ = built_in_variants();
  os::Disk disk_;
  DiskStore store_{disk_};
  DiskDocuments documents_{disk_};
  ThreadJobs jobs_{[this] { wake_signal_.ring(); }};
  std::unique_ptr<Network> network_ = system_network([this] { wake_signal_.ring(); });
  AppContext context_{{.folders = {scratch_.path(), scratch_ / "data", scratch_ / "config"},
                       .registry = registry_,
                       .store = store_,
                       .documents = documents_,
                       .jobs = jobs_,
                       .network = network_.get()},
                      time_now()};
  Teaching teaching_{context_};
  ClassCode code_;
  std::vector<std::pair<std::uint64_t, Time>> stored_;
  std::jthread thread_;
};

/// It reports as a lesson does: once for the question, and once for its answer.
class Pupil {
 public:
  Pupil(Network& network, PupilSession session, int number)
      : session_(std::move(session)),
        class_client_(network, session_, wall_time_now, time_now()),
        number_(number) {}

  [[nodiscard]] bool is_at_rest() const { return class_client_.has_past() && session_.answers.empty(); }

  void tick() {
    class_client_.tick(time_now());
    if (class_client_.teacher_state() && session_.pick == 0) class_client_.pick(number_);
    if (std::exchange(heard_, class_client_.changes()) != class_client_.changes()) class_client_.report();
  }

  void answer(std::uint64_t number) {
    wire::LessonProgress& progress = session_.seating.value().progress;
    class_client_.give({{}, fact_for(progress.done), 2, true, 2s, AnswerId{first_id + number}});
    ++session_.totals.rights;
    ++progress.done;
    progress.question.reset();
    class_client_.report();
    progress.question = wire::sum_of(fact_for(progress.done));
    class_client_.report();
  }

 private:
  PupilSession session_;
  ClassClient class_client_;
  int number_;
  int heard_ = 0;
};

double late_milliseconds(std::vector<Seconds> delays) {
  const auto late = delays.begin() + std::ssize(delays) * 99 / 100;
  std::ranges::nth_element(delays, late);
  return late->count() * 1000;
}

/// The least that storing an answer can take: a file of that size, written and flushed. It runs beside the
/// rest.
std::jthread time_bare_writes(std::vector<Seconds>& delays) {
  return std::jthread{[&delays](const std::stop_token& stop) {
    const test::Scratch scratch;
    for (; !stop.stop_requested(); std::this_thread::sleep_for(100ms)) {
      const Time began = time_now();
      os::Disk{}.replace(scratch / "bare", std::string(std::size_t{6} * earlier_answers, 'x'));
      delays.push_back(time_now() - began);
    }
  }};
}

void come_to_rest(std::deque<Pupil>& pupils) {
  const auto all_rest = [&] {
    std::ranges::for_each(pupils, &Pupil::tick);
    return std::ranges::all_of(pupils, &Pupil::is_at_rest);
  };
  if (!test::eventually(all_rest)) throw std::runtime_error("a pupil is still waiting");
}

/// With the argument 1, the server is killed half way.
void school(benchmark::State& state) {
  for ([[maybe_unused]] const auto pass : state) {
    test::RealServer server;
    const std::unique_ptr<Network> network = system_network([] {});
    std::list<Teacher> teachers;
    std::deque<Pupil> pupils;
    while (teachers.size() < classes) teachers.emplace_back(server.address());
    for (int number = 1; number <= pupils_in_a_class; ++number) {
      for (const Teacher& teacher : teachers)
        pupils.emplace_back(*network, PupilSession{server.address().text(), teacher.code(), new_token()},
                            number);
    }
    come_to_rest(pupils);

    std::vector<Seconds> bare_delays;
    std::jthread bare = time_bare_writes(bare_delays);
    const std::size_t answers = pupils.size() * answers_each;
    const Time start = time_now();
    for (std::size_t number = 0; number < answers; ++number) {
      std::this_thread::sleep_until(start + due_after(number));
      if (state.range(0) == 1 && number == answers / 2) server.restart();
      // Each is looked at four times between its answers.
      for (std::size_t quarter = 0; quarter < 4; ++quarter)
        pupils[(number + quarter * pupils.size() / 4) % pupils.size()].tick();
      pupils[number % pupils.size()].answer(number);
    }
    come_to_rest(pupils);
    bare = {};

    std::vector<Time> stored_at(answers, never);
    std::vector<int> copies(answers);
    for (Teacher& teacher : teachers) teacher.finish(stored_at, copies);
    if (std::ranges::count(copies, 1) != std::ssize(copies))
      throw std::runtime_error("an answer was lost, or stored twice");
    // From when it was due, so that a slow pupil cannot hide a delay.
    std::vector<Seconds> delays(answers);
    for (std::size_t number = 0; number < answers; ++number)
      delays[number] = stored_at[number] - start - due_after(number);
    state.counters = {{"stored_once", static_cast<double>(answers)},
                      {"p99_ms", late_milliseconds(delays)},
                      {"bare_write_p99_ms", late_milliseconds(bare_delays)},
                      {"of_bare_write", late_milliseconds(delays) / late_milliseconds(bare_delays)}};
  }
}

}  // namespace
}  // namespace war

// NOLINTNEXTLINE(bugprone-exception-escape): a failure is to end the run, and say why.
int main(int argc, char** argv) {
  war::allow_many_connections();
  benchmark::RegisterBenchmark("school", war::school)
      ->Arg(0)
      ->Arg(1)
      ->Iterations(1)
      ->Unit(benchmark::kSecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
