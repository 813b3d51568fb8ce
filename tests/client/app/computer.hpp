// A family's computer, on which the app can be started again and again, and twice at once.
#pragma once

#include <atomic>
#include <thread>

#include "app/app.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/files/exports.hpp"
#include "app/game/new_games.hpp"
#include "app/preferences/languages.hpp"
#include "support/failing_disk.hpp"
#include "support/process.hpp"
#include "view/narration.hpp"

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
  void pass(std::chrono::minutes time) { ahead_ += time; }
  // These two are for the apps that are started from now on.
  void connect_to(Network& network) { network_ = &network; }
  void take_languages_from(LanguageSource& languages) { languages_ = &languages; }

  [[nodiscard]] std::vector<std::filesystem::path> autosaves() const {
    auto files = files_in(scratch_ / "data/games");
    std::erase_if(files, [](const auto& file) { return file.extension() != ".war"; });
    return files;
  }

  [[nodiscard]] std::unique_ptr<App> start(Opening opening = {}) const {
    return std::make_unique<App>(Platform{{scratch_.path(), scratch_ / "data", scratch_ / "config"},
                                          registry_,
                                          store_,
                                          documents_,
                                          jobs_,
                                          host_,
                                          "",
                                          [this] { return wall_time_now() + ahead_; },
                                          true,
                                          network_,
                                          nullptr,
                                          languages_},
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
  std::chrono::minutes ahead_;
  Host host_;
  Network* network_ = nullptr;
  mutable BuiltInLanguages built_in_{{}};
  LanguageSource* languages_ = &built_in_;
  Scratch scratch_;
  Registry registry_ = built_in_variants();
  FailingDisk disk_;
  mutable DiskStore store_{disk_};
  mutable DiskDocuments documents_{disk_};
  mutable HeldJobs jobs_;
};

/// With its secrets.
[[nodiscard]] inline const Match& match_of(App& app) { return app.table().match(); }
[[nodiscard]] inline Emblem emblem_at(App& app, Seat seat) {
  return seated_player_at(app.local_game().scene().state, seat).emblem;
}
[[nodiscard]] inline bool can(const App& app, Action action) { return app.state_of({action}).enabled; }
[[nodiscard]] inline bool is_on(const App& app, Action action) { return app.state_of({action}).on; }
[[nodiscard]] inline bool is_rushing(App& app) {
  return app.local_game().scene().autoplay == Autoplay::rushing;
}
[[nodiscard]] inline int rounds_of(App& app) { return match_of(app).moment().rounds; }

inline void give(App& app, std::initializer_list<Action> actions) {
  for (const Action action : actions) app.execute({action});
}

/// Presses a key for each character, with "\n" for Enter.
inline void press(App& app, std::string_view keys) {
  for (const char key : keys) {
    if (const auto command = app.command_for({key == '\n' ? Key::enter : key_of(key)}, false))
      app.execute(*command);
  }
}

inline void dismiss(App& app) { app.execute({Action::escape}); }
inline void change_rules(App& app, const Rules& rules) { app.execute({Action::change_rules, rules}); }

inline void start_game(App& app, const Rules& rules, const Start& start, const std::vector<Player>& players,
                       const MatchInfo& match_info = {}) {
  app.saved_games().start(new_match(rules, start, players, match_info));
}

/// Throws Error, where a command would show it.
inline void use_file(App& app, FileUse use, const std::filesystem::path& path) {
  app.import_export().use_file(use, path);
  app.local_game().follow();
}

inline void open_file(App& app, const std::filesystem::path& path) { use_file(app, FileUse::open, path); }

[[nodiscard]] inline std::vector<Newcomer> strangers_at(App& app) {
  const auto pending = app.importer().waiting();
  return pending ? pending->batch.strangers(app.context().household.list()) : std::vector<Newcomer>{};
}

inline void place_strangers(App& app, const IdentityChoices& identities) {
  app.importer().take_in(*app.importer().waiting(), identities);
  app.local_game().follow();
}

[[nodiscard]] inline ClassProgress report_of(App& app) {
  ClassProgress report{};
  RunningTask task{report_task(app.context(), [&](const ClassProgress& made) { report = made; }),
                   app.context().platform.jobs};
  if (!eventually([&] { return task.ready(); })) throw std::runtime_error("the report was not made");
  task.finish();
  return report;
}

/// Of the dialog on top.
[[nodiscard]] inline std::vector<Control> controls_of(App& app) {
  const Form form = app.screen().form.value();
  std::vector<Control> controls = form.footer;
  for (const Part& part : form.parts) {
    if (const auto* const group = std::get_if<Controls>(&part))
      controls.insert(controls.end(), group->items.begin(), group->items.end());
  }
  return controls;
}

[[nodiscard]] inline Control control_of(App& app, const ControlId& id) {
  for (const Control& control : controls_of(app)) {
    if (control.id == id) return control;
  }
  throw std::runtime_error("the dialog has no " + id.text());
}

/// Presses a control of the dialog on top, or gives it a text or a number.
inline void use(App& app, const ControlId& id, const decltype(Use::value)& value = {}) {
  if (!control_of(app, id).enabled) throw std::runtime_error(id.text() + " is disabled");
  app.execute({Action::use, Use{id, value}});
}

/// Types in a field, and presses Enter.
inline void enter(App& app, const ControlId& id, const std::string& text) {
  use(app, id, text);
  use(app, id);
}

/// The sentences of the dialog on top, and its error.
[[nodiscard]] inline std::string words_of(App& app) {
  const Form form = app.screen().form.value();
  const Language& language = language_of(app.context());
  std::string words = language(form.title) + "\n";
  for (const Part& part : form.parts) {
    if (const auto* const sentence = std::get_if<Words>(&part)) words += language(sentence->text) + "\n";
  }
  return words + language(form.error);
}

/// What a screen reader is told.
[[nodiscard]] inline std::string spoken_by(App& app) {
  return language_of(app.context()).aloud()(app.screen().spoken);
}

inline void choose_language(App& app, const char* tag) {
  give(app, {Action::language});
  use(app, ControlId{"language"} / tag);
}

[[nodiscard]] inline ControlId tile_of(App& app, const char* name) {
  return ControlId{"player"} /
         static_cast<std::uint64_t>(app.context().household.find_or_add(Name{name}).id());
}

inline void remove_player(App& app, PlayerId id) {
  give(app, {Action::players});
  for (const ControlId& control : {ControlId{"player"} / static_cast<std::uint64_t>(id), ControlId{"delete"},
                                   ControlId{"delete"}, ControlId{"close"}})
    use(app, control);
}

[[nodiscard]] inline bool has_notice(App& app, std::string_view part) {
  return std::ranges::any_of(app.context().notices.all(), [&](const Notice& notice) {
    return contains(language_of(app.context())(notice.text), part);
  });
}

/// Lets the app take up what its jobs have done, until `condition` holds.
[[nodiscard]] inline bool in_time(App& app, Time now, const std::function<bool()>& condition) {
  return eventually([&] {
    app.tick(now);
    return condition();
  });
}

[[nodiscard]] inline std::vector<LeftGame> left_games(App& app) {
  const UnfinishedGames games = app.saved_games().unfinished_games();
  if (!eventually([&] { return !games.searching(); })) throw std::runtime_error("the search did not end");
  return games.found();
}

[[nodiscard]] inline Record record_of(App& app, const char* name) {
  app.context().household.refresh();
  const Records records =
      app.context().household.list().records_of(app.context().household.find_or_add(Name{name}).id());
  return records.empty() ? Record{} : records.begin()->second;
}

[[nodiscard]] inline std::size_t answers_by(App& app, const char* name) {
  const Player* const player = app.context().household.list().find(Name{name});
  if (player == nullptr) throw std::runtime_error(std::string{"nobody is called "} + name);
  return app.context().household.workbooks().of_player(player->id()).entries().size();
}

/// The answer's time is a second.
inline void answer_for(App& app, PlayerId id, int typed = 2) {
  app.context().household.note(id, {Seat::one, Fact{Skill::adding, {1, 1}}, typed, typed == 2, Seconds{1}});
}

}  // namespace war::test
