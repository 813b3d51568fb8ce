// What each command does. The window sends commands here and draws what it then finds; nothing in this
// library knows of ImGui or OpenGL, so all of it can be tested without a display.
#pragma once

#include "app/keeping/autosave.hpp"
#include "app/keeping/household.hpp"
#include "app/keeping/preference_file.hpp"
#include "app/keeping/rules_shelf.hpp"
#include "app/odds/estimates.hpp"
#include "app/play/autopilot.hpp"
#include "options/game_options.hpp"
#include "war/os/process.hpp"

namespace war {

struct Surroundings {
  os::UserFolders folders;
  const Registry& registry;
  const os::Disk& disk;
  std::function<void()> wake;  // called from any thread when there is something new to draw
};

struct OpenedSave {
  std::filesystem::path path;
  Match match;
};

/// Throws an Error that names the file.
[[nodiscard]] OpenedSave open_save(const std::filesystem::path& path, const Registry& registry);

/// What to begin with: the game that was left, a new one, or a save.
using Opening = std::variant<std::monostate, ChosenGame, OpenedSave>;

enum class Prompt {
  none,
  new_game,
  numbered_deal,
  open,
  save_as,
  export_practice,
  leave_game,
  failure,
  players,
  house_rules,
  odds,
  preferences,
  how_to_play,
  about,
};

class App {
 public:
  App(Surroundings surroundings, Opening opening, Time now);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  /// Saves everything.
  ~App();

  [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
  [[nodiscard]] const Match& match() const { return *match_; }
  /// Goes up whenever another match comes to the table.
  [[nodiscard]] int matches_begun() const { return matches_begun_; }
  [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }
  [[nodiscard]] const Autopilot& autopilot() const { return autopilot_; }
  [[nodiscard]] Chances chances() const { return meter_.chances(); }
  [[nodiscard]] Preferences& preferences() { return preferences_.current(); }
  [[nodiscard]] const Preferences& preferences() const { return preferences_.current(); }
  [[nodiscard]] Household& household() { return household_; }
  [[nodiscard]] RulesShelf& shelf() { return shelf_; }
  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] std::vector<LeftGame> left_games() { return autosave_.left_games(); }
  /// Every registered variant, then the household's own rules.
  [[nodiscard]] std::vector<Rules> all_rules() const;
  /// Who sat where the last time, or someone against the computer.
  [[nodiscard]] std::vector<PlayerId> usual_seats();
  [[nodiscard]] bool quitting() const { return quitting_; }

  /// Call it before each batch of commands, and no later than `next_tick()`.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// The command that a key stands for just now.
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held = false) const;
  [[nodiscard]] bool can(Action action) const;
  [[nodiscard]] bool is_on(Action action) const;
  /// It throws nothing: a failure becomes Prompt::failure.
  void execute(const Command& command);

  // The dialog that is open. Play waits while there is one.
  [[nodiscard]] Prompt prompt() const { return prompt_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }
  void show(Prompt prompt) { prompt_ = prompt; }
  /// Also calls off whatever was waiting for an answer to Prompt::leave_game.
  void dismiss();
  /// Runs `work`, and turns an Error into Prompt::failure.
  void attempt(const std::function<void()>& work);

  // These put another game on the table. If that would lose an unfinished one, Prompt::leave_game comes
  // first.
  void start(const Rules& rules, const Start& start, const std::vector<Player>& players);
  /// With the same players, and the same deal if it is untouched.
  void change_rules(const Rules& rules);
  /// A save, or a rules file. Throws Error, and the table is then as it was.
  void open(const std::filesystem::path& path);
  /// The answer to Prompt::leave_game. Throws Error if the save fails.
  void leave_game(bool save_first);

  /// Swaps the game on the table for one of `left_games()`, among which it stays. Throws Error.
  void carry_on(const std::filesystem::path& left_game);
  /// Throws Error.
  void save_as(const std::filesystem::path& path);

 private:
  /// What an autosave holds that can change.
  struct Progress {
    int match = 0;
    Moment moment;
    Moment furthest;
    std::vector<Player> players;

    bool operator==(const Progress&) const = default;
  };

  void begin(Opening opening);
  void put_on_table(Match match, std::optional<std::filesystem::path> file = {});
  void replace_match(Match match, std::optional<std::filesystem::path> file = {});
  void go_on_leaving();
  void save();
  void perform(const Command& command);
  void play(const Command& command);
  void look_back(const Command& command);
  void after_play();
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] bool has_unkept_changes() const;
  void keep();

  Surroundings surroundings_;
  Notices notices_;
  BackgroundWriter writer_;
  PreferenceFile preferences_;
  Household household_;
  RulesShelf shelf_;
  Autosave autosave_;
  ChanceMeter meter_;
  Autopilot autopilot_;

  std::optional<Match> match_;  // always there, once constructed
  int matches_begun_ = 0;
  bool counted_ = false;
  std::optional<std::filesystem::path> file_;
  Moment saved_to_file_;

  Prompt prompt_ = Prompt::none;
  std::string failure_;
  std::optional<Match> next_match_;  // waits for an answer to Prompt::leave_game
  std::optional<std::filesystem::path> next_file_;

  Time now_;
  Time kept_at_;
  Progress kept_;
  bool quitting_ = false;
};

}  // namespace war
