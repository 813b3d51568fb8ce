// What each command does. The window sends commands here and draws what it then finds; nothing in this
// library knows of ImGui or OpenGL, so all of it can be tested without a display.
#pragma once

#include "app/file_request.hpp"
#include "app/keeping/autosave.hpp"
#include "app/keeping/belongings.hpp"
#include "app/keeping/preference_file.hpp"
#include "app/keeping/rules_shelf.hpp"
#include "app/keeping/unfinished_games.hpp"
#include "app/machine/documents.hpp"
#include "app/odds/estimates.hpp"
#include "app/play/autopilot.hpp"
#include "app/play/computer_play.hpp"
#include "app/play/loading.hpp"
#include "app/play/result_pause.hpp"
#include "app/play/reviewing.hpp"
#include "app/prompt.hpp"
#include "app/school/school.hpp"
#include "options/game_options.hpp"
#include "war/os/process.hpp"
#include "war/text/dates.hpp"

namespace war {

struct Surroundings {
  os::UserFolders folders;
  const Registry& registry;
  Store& store;
  Documents& documents;
  Jobs& jobs;
  Host host = Host::desktop;
  std::string address{};  // of the page, in a browser that got it from a site
  Calendar calendar = wall_time_now;
  bool has_full_screen = true;
};

struct OpenedSave {
  std::filesystem::path path;
  Match match;
};

/// Throws an Error that names the file.
[[nodiscard]] OpenedSave open_save(const std::filesystem::path& path, const Registry& registry);

/// What to begin with: the game that was left, a new one, or a save.
using Opening = std::variant<std::monostate, ChosenGame, OpenedSave>;

class App {
 public:
  App(Surroundings surroundings, Opening opening, Time now);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  /// Saves everything.
  ~App();

  [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
  [[nodiscard]] const MatchView& match() const { return *match_; }
  /// Goes up whenever another match comes to the table.
  [[nodiscard]] int matches_begun() const { return matches_begun_; }
  [[nodiscard]] const Autopilot& autopilot() const { return autopilot_; }
  [[nodiscard]] Chances chances() const { return meter_.chances(); }
  [[nodiscard]] Preferences& preferences() { return preferences_.current(); }
  [[nodiscard]] const Preferences& preferences() const { return preferences_.current(); }
  [[nodiscard]] Household& household() { return household_; }
  [[nodiscard]] School& school() { return school_; }
  [[nodiscard]] const School& school() const { return school_; }
  [[nodiscard]] RulesShelf& shelf() { return shelf_; }
  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] Autosave& autosave() { return autosave_; }
  [[nodiscard]] UnfinishedGames unfinished_games() const {
    return {autosave_, match_->save(), surroundings_.jobs};
  }
  /// Every registered variant, then the household's own rules.
  [[nodiscard]] std::vector<Rules> all_rules() const;
  /// Of the game on the table, were it played to its end.
  [[nodiscard]] Pace pace() const {
    return {preferences().speed, match_->people().size(), preferences().practice};
  }
  /// Who sat where the last time, or someone against the computer.
  [[nodiscard]] std::vector<PlayerId> usual_seats();
  [[nodiscard]] bool quitting() const { return quitting_; }
  /// Asks no question, unlike Action::quit.
  void quit() { quitting_ = true; }
  /// Writes everything now. Returns why, if play or records would be lost by quitting.
  std::optional<std::string> keep_everything();

  /// Call it before each batch of commands, after a job has news, and no later than `next_tick()`.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// The command that a key stands for just now.
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held = false) const;
  /// What one press of a key or a button may do in place of `action`. With several people or with questions,
  /// only the menu can skip play.
  [[nodiscard]] Command as_pressed(Action action) const;
  /// The key for it just now: the arrows have other work while there is a hand, and some keys have none.
  [[nodiscard]] Shortcut shortcut_for(const CommandInfo& info) const;
  /// Whether the menus and the help should have it at all.
  [[nodiscard]] bool offers(const CommandInfo& info) const;
  [[nodiscard]] bool can(Action action) const;
  [[nodiscard]] bool is_on(Action action) const;
  /// It throws nothing: a failure becomes Prompt::failure.
  void execute(const Command& command);

  // The dialog that is open. Play waits while there is one.
  [[nodiscard]] Prompt prompt() const { return prompt_; }
  /// For Prompt::failure and Prompt::unsaved.
  [[nodiscard]] const std::string& failure() const { return failure_; }
  /// For Prompt::file.
  [[nodiscard]] const FileRequest& file_request() const { return file_request_; }
  void ask_for_file(FileUse use);
  /// For Prompt::loading, from 0 to 1.
  [[nodiscard]] float share_loaded() const { return arrival_ ? arrival_->loading->share() : 1; }
  /// For Prompt::review.
  [[nodiscard]] std::unique_ptr<Reviewing> review() const {
    return std::make_unique<Reviewing>(*match_, surroundings_.jobs);
  }
  void show(Prompt prompt) { prompt_ = prompt; }
  /// If the dialog that is open is one to come back to, it does when this one is dismissed.
  void show_over(Prompt prompt);
  /// Goes up with each class list or results file, which a dialog that is open must take up.
  [[nodiscard]] int files_taken() const { return files_taken_; }
  /// Also calls off a save that is loading.
  void dismiss();
  /// Runs `work`, and turns an Error into Prompt::failure.
  void attempt(const std::function<void()>& work);

  // These put another game on the table. An unfinished one that is in no file joins the unfinished games.
  /// The same players keep their running score and their time limit, unless there is another `occasion`.
  void start(const Rules& rules, const Start& start, const std::vector<Player>& players,
             std::optional<Occasion> occasion = {});
  /// With the same players, and the same deal if it is untouched.
  void change_rules(const Rules& rules);
  /// A save, a rules file, a backup, a class list or results. Throws Error, and the table is then as it was.
  void open(const std::filesystem::path& path, FileUse use = FileUse::open);
  /// Results that come together. Each file that cannot be used is reported, and does not stop the rest.
  void open_all(std::span<const std::filesystem::path> paths);
  /// One of the unfinished games. Throws Error.
  void carry_on(const std::filesystem::path& left_game);

  // These throw Error.
  void save_as(const std::filesystem::path& path);
  void use_file(FileUse use, const std::filesystem::path& path);

  /// For Prompt::strangers: the files that wait for it to be said who is who.
  [[nodiscard]] const Intake& intake() const { return intake_; }
  /// Takes them in. Throws Error.
  void place_strangers(const Placings& placings);
  /// Throws Error.
  void undo_merge();
  /// Whether a class's answers are only in a browser, which may clear them.
  [[nodiscard]] bool needs_export() const;

  /// With all that is kept about them. In games that are kept, a guest takes their seat.
  void remove_player(PlayerId id);

  // A lesson is played over the game on the table, which waits.
  /// Whether a lesson or pupil mode has put the game and the menu out of reach.
  [[nodiscard]] bool is_in_class() const;
  /// Throws Error.
  void begin_lesson(std::span<const PlayerId> pupils, const LessonPlan& plan);
  /// For whoever is at the screen, as a link does.
  void offer_lesson(const LessonPlan& plan);
  void stop_lesson();
  /// The PIN does, and for a teacher who has forgotten it, today's date as in 20261225.
  [[nodiscard]] bool opens_pupil_mode(std::string_view typed) const;
  /// Returns whether it took the text for a class list.
  bool paste(std::string_view text);

 private:
  /// How far a match has been played. The line tells it from one that came as far by other moves.
  struct Reach {
    Moment furthest;
    int line = 0;

    bool operator==(const Reach&) const = default;
  };

  /// What an autosave holds that can change.
  struct Progress {
    int match = 0;
    Moment moment;
    Reach reach;
    Help help{};
    std::vector<Player> players;
    Occasion occasion;
    bool over = false;

    bool operator==(const Progress&) const = default;
  };

  /// A save that is loading, and where it is from.
  struct Arrival {
    std::unique_ptr<Loading> loading;
    std::filesystem::path path;
    bool was_left = false;  // it is one of the unfinished games, not a file of the player's
  };

  [[nodiscard]] std::optional<Command> lesson_command_for(Shortcut shortcut, bool held) const;
  /// With no dialog open, opens the one that a lesson or pupil mode calls for.
  void settle_prompt();
  void offer_class(std::string_view bytes);
  /// Results may join others that wait. Anything else takes their place.
  void receive(Parcel parcel);
  /// Takes in what has been received, or asks who is who.
  void consider_intake();
  void welcome_players(const Save& save, const std::filesystem::path& file);
  [[nodiscard]] Rules with_own_name(const Rules& rules);
  [[nodiscard]] std::string export_for(FileUse use);
  [[nodiscard]] bool game_waits() const { return prompt_ != Prompt::none || is_in_class(); }

  void begin(Opening opening);
  void load(const Save& save, const std::filesystem::path& path, bool was_left);
  void seat_arrival();
  [[nodiscard]] bool is_worth_keeping() const;
  void clear_table();
  void put_on_table(Match match, const std::optional<std::filesystem::path>& file = {});
  void replace_match(Match match);
  void save();
  void bring_back(const Unpacked& unpacked);
  void remember_file(const std::filesystem::path& path);
  void write_document(const std::filesystem::path& path, std::string_view bytes);
  void ask_to_quit();
  void perform(const Command& command);
  void play(const Command& command);
  /// `pressed` is those of them whose press came just now.
  void turn(SeatSet seats, SeatSet pressed);
  void answer(Key key);
  void pause_on_result(SeatSet last_press);
  [[nodiscard]] bool guards_play() const;
  void look_back(const Command& command);
  void use_hand(const Command& command);
  void start_daily_deal();
  [[nodiscard]] bool arrows_choose() const;
  [[nodiscard]] bool computers_may_play() const;
  [[nodiscard]] bool asks_questions() const { return preferences().practice && !match_->people().empty(); }
  [[nodiscard]] Reach reach() const { return {match_->furthest(), match_->lines()}; }
  void after_play();
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] bool has_unkept_changes() const;
  void keep();

  Surroundings surroundings_;
  Notices notices_;
  WriteQueue writes_;
  PreferenceFile preferences_;
  Household household_;
  School school_{household_, preferences_.current(), surroundings_.jobs, surroundings_.calendar};
  RulesShelf shelf_;
  Autosave autosave_;
  ChanceMeter meter_;
  Autopilot autopilot_;
  ResultPause pause_;
  ComputerPlay computers_{surroundings_.jobs};
  Thinker adviser_{surroundings_.jobs};
  std::optional<UnfinishedGames> displaced_;  // looked for after a start that did not carry one on

  std::optional<Match> match_;  // always there, once constructed
  int matches_begun_ = 0;
  std::optional<GameId> counted_;
  bool try_noted_ = false;
  std::optional<std::filesystem::path> file_;
  Reach saved_to_file_;

  Prompt prompt_ = Prompt::none;
  Prompt beneath_ = Prompt::none;
  int files_taken_ = 0;
  Intake intake_;
  std::optional<Unpacked> unpacked_;  // the rest of a backup whose people are in `intake_`
  std::string failure_;
  FileRequest file_request_;
  std::optional<Arrival> arrival_;

  Time now_;
  Time kept_at_;
  Progress kept_;
  bool quitting_ = false;
};

}  // namespace war
