// Lessons against a shuffled deck, and the class screen of a large school.
#include <benchmark/benchmark.h>

#include <cmath>
#include <numeric>
#include <thread>

#include "../client/maths/simulated_pupil.hpp"
#include "app/app.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/files/exports.hpp"
#include "records/results_file.hpp"
#include "support/helpers.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

/// A model, and no evidence about children. The chance of recalling a fact halves with each of its
/// half-lives, counted in questions. Seeing the answer lengthens the half-life, and more so the nearer the
/// fact was to being forgotten.
class ForgetfulLearner {
 public:
  /// `first_half_life` is that of a fact seen once.
  ForgetfulLearner(double first_half_life, DealNumber seed)
      : first_half_life_(first_half_life), random_(seed) {}

  [[nodiscard]] double recall_of(const Fact& fact) const {
    const auto found = memories_.find(fact);
    return found == memories_.end() ? 0.2 : std::exp2((found->second.seen - now_) / found->second.half_life);
  }

  bool answer(const Fact& fact) {
    const double recall = recall_of(fact);
    const bool right = static_cast<double>(random_.below(1000)) < 1000 * recall;
    const auto [memory, is_new] = memories_.try_emplace(fact, Memory{first_half_life_, 0});
    if (!is_new) memory->second.half_life *= right ? 2 + 4 * (1 - recall) : 1.3;
    memory->second.seen = now_++;
    return right;
  }

  bool spend_a_question() {
    ++now_;
    return true;
  }

  /// A night is as bad as twenty questions.
  void sleep() { now_ += 20; }

 private:
  struct Memory {
    double half_life;
    double seen;
  };

  double first_half_life_;
  RandomStream random_;
  std::map<Fact, Memory> memories_;
  double now_ = 0;
};

/// The questions that it took.
struct Learning {
  double cup = 0;         // to win the level's cup
  double remembered = 0;  // for the learner to recall four fifths of it the next day
  double recall = 0;      // not questions: the share that they recall on the day after the cup
};

double recall_of(const MathsLevel& level, const ForgetfulLearner& learner) {
  const std::vector<Fact> facts = level.facts();
  double sum = 0;
  for (const Fact& fact : facts) sum += learner.recall_of(fact);
  return sum / static_cast<double>(facts.size());
}

/// A lesson of twenty a day. `shuffled` goes through the whole level, shuffled afresh each time.
void learn(Learning& total, const MathsLevel& level, ForgetfulLearner learner, DealNumber seed,
           bool shuffled) {
  constexpr int questions = 20;
  bool has_cup = false;
  bool remembered = false;
  Workbook workbook;
  RandomStream random{seed};
  const std::vector<Fact> facts = level.facts();
  std::vector<Fact> deck;
  for (Day today = test::first_day; !has_cup || !remembered; ++today) {
    Lesson game{
        opening_for({{level}}), {Memory{workbook, usual_answer_time, today}}, DealNumber{random.draw()}};
    for (int question = 0; question < questions; ++question) {
      game.deal();
      if (deck.empty()) random.shuffle(std::span{deck = facts});
      const Fact fact = shuffled ? deck.back() : test::fact_of(game, Seat::one);
      deck.pop_back();
      // They are ready for the level, so they know what comes before it.
      const bool right =
          std::ranges::count(facts, fact) > 0 ? learner.answer(fact) : learner.spend_a_question();
      game.note(Seat::one, right, 3s);
      game.settle();
      workbook.add({today + question * 10s, fact, 0, right, 3s});
    }
    learner.sleep();
    if (!remembered) total.remembered += questions;
    remembered = remembered || recall_of(level, learner) >= 0.8;
    if (has_cup) continue;
    total.cup += questions;
    has_cup = Memory{workbook, usual_answer_time, today}.cup_for(level).has_value();
    if (has_cup) total.recall += recall_of(level, learner);
  }
}

void against_a_shuffled_deck(benchmark::State& state, Topic topic) {
  constexpr int learners = 20;
  Learning tutored;
  Learning shuffled;
  while (state.KeepRunning()) {
    for (int number = 0; number < learners; ++number) {
      const ForgetfulLearner learner{static_cast<double>(state.range(0)), DealNumber{1000} + number};
      learn(tutored, MathsLevel{topic}, learner, DealNumber{} + number, false);
      learn(shuffled, MathsLevel{topic}, learner, DealNumber{} + number, true);
    }
  }
  state.counters["recall_after_cup"] = tutored.recall / learners;
  for (const auto& [name, goal] :
       {std::pair{std::string{"cup"}, &Learning::cup}, {"remembered", &Learning::remembered}}) {
    state.counters[name] = tutored.*goal / learners;
    state.counters[name + "_shuffled"] = shuffled.*goal / learners;
    state.counters[name + "_ratio"] = tutored.*goal / shuffled.*goal;
  }
}

void two_levels(benchmark::State& state) {
  const std::vector<MathsLevel> path = level_path();
  RandomStream random;
  while (state.KeepRunning()) {
    // The easiest level against the hardest, the next against the next, and so on.
    std::vector<double> shares(path.size() / 2);
    for (std::size_t step = 0; step < shares.size(); ++step)
      shares[step] = test::first_pupils_share(path[step], path[path.size() - 1 - step], 80, 1000, random);
    state.counters["least"] = std::ranges::min(shares);
    state.counters["most"] = std::ranges::max(shares);
  }
}

void set_too_high(benchmark::State& state) {
  const std::vector<MathsLevel> path = level_path();
  RandomStream random;
  while (state.KeepRunning()) {
    std::vector<double> shares;
    for (std::size_t knows = 2; knows < path.size(); ++knows) {
      for (std::size_t set = knows + 5; set < path.size(); ++set)
        shares.push_back(test::share_in_third_lesson(knows, path[set], random));
    }
    state.counters["least"] = std::ranges::min(shares);
    state.counters["mean"] = std::reduce(shares.begin(), shares.end()) / static_cast<double>(shares.size());
  }
}

template <class Work>
double seconds_for(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
}

/// 100 answers on each of 200 days a year for five years, at a new level every 50 days, up to today.
Workbook five_years_of_answers() {
  Workbook workbook;
  RandomStream random;
  for (int day = 0; day < 1000; ++day) {
    const std::vector<Fact> facts =
        MathsLevel{static_cast<Topic>(day / 50 % all_topics.size()), Tables{}.set()}.facts();
    WallTime when = day_of(wall_time_now()) - std::chrono::days{(999 - day) * 365 / 200} + 9h;
    const AnswerId sitting{random.draw()};
    for (int answer = 0; answer < 100; ++answer) {
      const Fact& fact = facts[random.below(facts.size())];
      const std::chrono::milliseconds time{1000 + random.below(8000)};
      workbook.add({when += 10s, fact, answer_to(fact.skill(), fact.terms()), random.below(10) > 0, time,
                    id_after(sitting, answer)});
    }
  }
  return workbook;
}

void large_school(benchmark::State& state) {
  constexpr int pupils = 200;
  const test::Scratch folder;
  const Registry registry = built_in_variants();
  const os::Disk disk;
  DiskStore store{disk};
  DiskDocuments documents{disk};
  ThreadJobs jobs;
  App app{{{folder.path(), folder / "data", folder / "config"}, registry, store, documents, jobs}, {}, {}};
  const std::string answers = encode(five_years_of_answers());
  std::vector<std::filesystem::path> files;
  for (int pupil = 0; pupil < pupils; ++pupil) {
    files.push_back(app.context().household.workbooks().path_of(
        app.context().household.add(Name{"Pupil " + std::to_string(pupil)}).id()));
    store.write(files.back(), answers);
  }

  const auto finish = [&](Task task) {
    RunningTask running{std::move(task), jobs};
    while (!running.ready()) std::this_thread::sleep_for(1ms);
    running.finish();
  };
  const auto look = [](const ClassProgress& report) { benchmark::DoNotOptimize(common_misses(report, 8)); };
  std::vector<double> openings;
  double reading = 0;
  while (state.KeepRunning()) {
    openings.push_back(seconds_for([&] { finish(report_task(app.context(), look)); }));
    reading += seconds_for([&] {
      for (const auto& file : files)
        benchmark::DoNotOptimize(unframe(practice_format, store.read(file, practice_format.largest)).size());
    });
  }
  std::ranges::sort(openings);
  state.counters["open_s"] = openings[openings.size() / 2];
  state.counters["open/reading"] = std::reduce(openings.begin(), openings.end()) / reading;
  state.counters["answers_MB"] = static_cast<double>(answers.size()) * pupils / 1e6;
  for (const auto& [name, use] : {std::pair{"backup", FileUse::export_everything},
                                  {"results", FileUse::export_results},
                                  {"csv", FileUse::export_answers}}) {
    state.counters[std::string{name} + "_s"] = seconds_for(
        [&, use = use] { finish(export_task(app.context(), app.saved_games(), use, folder / "export")); });
    state.counters[std::string{name} + "_MB"] = static_cast<double>(file_size(folder / "export")) / 1e6;
  }
}

/// Each file has one more lesson of the same pupil.
double seconds_to_merge(int files) {
  constexpr int answers_in_a_lesson = 20;
  const Player pupil{PlayerId{7}, Name{"Ann"}};
  std::vector<std::string> results;
  for (int file = 0; file < files; ++file) {
    Workbook lesson;
    for (int answer = 1; answer <= answers_in_a_lesson; ++answer)
      lesson.add({wall_time_now() - std::chrono::days{file}, Fact{Skill::adding, {answer, 1}}, 2, true,
                  std::chrono::seconds{2}, id_after(AnswerId{1}, file * 100'000 + answer)});
    results.push_back(encode(Results{{pupil, {}, encode(lesson)}}));
  }
  const test::Scratch folder;
  const os::Disk disk;
  DiskStore store{disk};
  ThreadJobs jobs;
  Notices notices;
  WriteQueue writes{store, jobs, notices};
  Household household{folder.path(), writes};
  return seconds_for([&] {
    ImportBatch batch;
    for (std::size_t file = 0; file < results.size(); ++file)
      batch.add(import_of_results(std::to_string(file), results[file]));
    benchmark::DoNotOptimize(household.take_in(batch).new_answers);
  });
}

void many_files(benchmark::State& state) {
  double few = 0;
  double many = 0;
  while (state.KeepRunning()) {
    few += seconds_to_merge(30);
    many += seconds_to_merge(300);
  }
  state.counters["300/30"] = many / few;
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  for (const Topic topic : {Topic::add_10, Topic::tables, Topic::take_20}) {
    const std::string name = "learning/" + std::string{all_topics.at(static_cast<std::size_t>(topic)).id};
    benchmark::RegisterBenchmark(name.c_str(), against_a_shuffled_deck, topic)
        ->Arg(8)
        ->Arg(30)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
  }
  benchmark::RegisterBenchmark("two_levels", two_levels)->Iterations(1)->Unit(benchmark::kSecond);
  benchmark::RegisterBenchmark("set_too_high", set_too_high)->Iterations(1)->Unit(benchmark::kSecond);
  benchmark::RegisterBenchmark("large_school", large_school)->Iterations(7)->Unit(benchmark::kSecond);
  benchmark::RegisterBenchmark("many_files", many_files)->Iterations(20)->Unit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
