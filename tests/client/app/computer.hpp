// A family's computer, on which the app can be started again and again, and twice at once.
#pragma once

#include <atomic>
#include <thread>

#include "app/app.hpp"
#include "app/machine/disk_store.hpp"
#include "app/machine/thread_jobs.hpp"
#include "support/failing_disk.hpp"
#include "support/process.hpp"

namespace war::test {

inline constexpr Time morning{Seconds{1000}};

/// A thread may end its job before the next line runs, so a test of the time between holds the jobs back.
class HeldJobs final : public Jobs {
 public:
  void hold() { held_ = true; }
  void release() { held_ = false; }

  [[nodiscard]] std::unique_ptr<Job> start(Work work) override {
    return threads_.start([this, work = std::move(work)] {
      if (!held_) return work();
      std::this_thread::yield();
      return Slice::more;
    });
  }

 private:
  std::atomic<bool> held_ = false;
  ThreadJobs threads_;
};

class Computer {
 public:
  /// Its calendar is `ahead` of the real one.
  explicit Computer(std::chrono::hours ahead = {}, Host host = Host::desktop) : ahead_(ahead), host_(host) {}
  /// Its calendar stands at noon of that day when it is made.
  explicit Computer(Day today)
      : Computer(std::chrono::floor<std::chrono::hours>(today + std::chrono::hours{13} - wall_time_now())) {}

  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return scratch_ / name;
  }
  [[nodiscard]] FailingDisk& disk() { return disk_; }
  [[nodiscard]] HeldJobs& jobs() { return jobs_; }

  [[nodiscard]] std::vector<std::filesystem::path> autosaves() const {
    auto files = files_in(scratch_ / "data/games");
    std::erase_if(files, [](const auto& file) { return file.extension() != ".war"; });
    return files;
  }

  [[nodiscard]] std::unique_ptr<App> start(Opening opening = {}) const {
    return std::make_unique<App>(Surroundings{{scratch_.path(), scratch_ / "data", scratch_ / "config"},
                                              registry_,
                                              store_,
                                              documents_,
                                              jobs_,
                                              host_,
                                              "",
                                              [this] { return wall_time_now() + ahead_; }},
                                 std::move(opening), morning);
  }

  /// A null name is the computer.
  [[nodiscard]] std::unique_ptr<App> start(const Game& game,
                                           const std::vector<const char*>& names = {}) const {
    ChosenGame chosen{game.rules(), game.start(), {}};
    for (const char* const name : names)
      chosen.names.push_back(name != nullptr ? std::optional{Name{name}} : std::nullopt);
    chosen.names.resize(game.start().seats());
    return start(chosen);
  }

 private:
  std::chrono::hours ahead_;
  Host host_;
  Scratch scratch_;
  Registry registry_ = built_in_variants();
  FailingDisk disk_;
  mutable DiskStore store_{disk_};
  mutable DiskDocuments documents_{disk_};
  mutable HeldJobs jobs_;
};

/// With its secrets.
[[nodiscard]] inline const Match& match_of(const App& app) { return dynamic_cast<const Match&>(app.match()); }

[[nodiscard]] inline int rounds_of(const App& app) { return app.match().moment().rounds; }

inline void give(App& app, std::initializer_list<Action> actions) {
  for (const Action action : actions) app.execute({action});
}

/// Presses a key for each character, with "\n" for Enter.
inline void press(App& app, std::string_view keys) {
  for (const char key : keys) app.execute(app.command_for({key == '\n' ? Key::enter : key_of(key)}).value());
}

[[nodiscard]] inline bool has_notice(App& app, std::string_view part) {
  return std::ranges::any_of(app.notices().all(),
                             [&](const Notice& notice) { return contains(notice.text, part); });
}

/// Lets the app take up what its jobs have done, until `condition` holds.
[[nodiscard]] inline bool in_time(App& app, Time now, const std::function<bool()>& condition) {
  return eventually([&] {
    app.tick(now);
    return condition();
  });
}

[[nodiscard]] inline std::vector<LeftGame> left_games(App& app) {
  const UnfinishedGames games = app.unfinished_games();
  if (!eventually([&] { return !games.searching(); })) throw std::runtime_error("the search did not end");
  return games.found();
}

[[nodiscard]] inline Record record_of(App& app, const char* name) {
  app.household().refresh();
  const Records records = app.household().list().records_of(app.household().find_or_add(Name{name}).id());
  return records.empty() ? Record{} : records.begin()->second;
}

[[nodiscard]] inline std::size_t answers_by(App& app, const char* name) {
  const Player* const player = app.household().list().find(Name{name});
  if (player == nullptr) throw std::runtime_error(std::string{"nobody is called "} + name);
  return app.household().workbooks().of_player(player->id()).entries().size();
}

/// The answer's time is a second.
inline void answer_for(App& app, PlayerId id, int typed = 2) {
  app.household().note(id, {Seat::one, Fact{Skill::adding, {1, 1}}, typed, typed == 2, Seconds{1}});
}

}  // namespace war::test
