// The app holds the features, and routes each command and each tick to the current mode. Nothing in this
// library knows of ImGui or OpenGL, so all of it can be tested without a display.
#pragma once

#include "app/modes/game_modes.hpp"
#include "app/modes/school_modes.hpp"
#include "options/game_options.hpp"

namespace war {

struct OpenedSave {
  std::filesystem::path path;
  Match match;
};

/// Throws an Error that names the file.
[[nodiscard]] OpenedSave open_save(const std::filesystem::path& path, const Registry& registry);

/// What to begin with: whatever was left, a new game, or a save.
using Opening = std::variant<std::monostate, ChosenGame, OpenedSave>;

class App final : public Controller {
 public:
  App(Platform platform, Opening opening, Time now);
  /// Saves everything.
  ~App() override;

  void tick(Time now) override;
  [[nodiscard]] Time next_tick() const override;
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  void note_press() override;
  [[nodiscard]] Screen screen() override;
  [[nodiscard]] std::vector<MenuGroup> contents_of(Menu menu) const override;
  [[nodiscard]] DialogId dialog_id() const override { return features_.context.dialogs.top(); }
  [[nodiscard]] bool quitting() const override { return quitting_; }

  // For the system that runs it. The window cannot reach these.
  /// Asks no question, unlike Action::quit.
  void quit() { quitting_ = true; }
  [[nodiscard]] AppContext& context() { return features_.context; }
  [[nodiscard]] LocalTable& table() { return features_.table; }
  [[nodiscard]] GameActivity& local_game() { return features_.local_game; }
  [[nodiscard]] SavedGames& saved_games() { return features_.saved_games; }
  [[nodiscard]] Importer& importer() { return features_.importer; }
  [[nodiscard]] ImportExport& import_export() { return features_.import_export; }
  [[nodiscard]] School& school() { return features_.school; }
  [[nodiscard]] RemoteTables& remote_tables() { return features_.remote_tables; }
  [[nodiscard]] Teaching& teaching() { return features_.teaching; }
  /// For the link or the code of a table or a class that War was started with. A failure is shown in a
  /// dialog.
  void accept_invitation(const std::string& link);

 private:
  /// This alone decides which mode the app is in.
  [[nodiscard]] Mode& mode() const;
  [[nodiscard]] bool is_in(const Mode& one) const { return &mode() == &one; }
  void route(const Command& command);
  void run_follow_ups();
  void go_back_to_live_class();
  /// These go on in every mode.
  void tick_connections();
  void settle();
  void update_wake_lock();

  Features features_;
  AppContext& context_ = features_.context;
  // A mode has no state of its own, so asking for the current one changes nothing.
  mutable LocalGameMode local_game_mode_{features_};
  mutable RemoteGameMode remote_game_mode_{features_};
  mutable LessonMode lesson_mode_{features_};
  mutable ClassPupilMode class_pupil_mode_{features_};
  mutable TeacherMode teacher_mode_{features_};
  /// Whether to go back to a live class. It waits for the first tick, since a link may have led elsewhere.
  bool may_go_back_ = false;
  bool has_ticked_ = false;
  bool holds_wake_lock_ = false;
  int recaps_ = 0;
  int last_game_number_ = 0;
  bool quitting_ = false;
};

}  // namespace war
