// The app holds its owners, and routes each command and each tick to the one whose business it is. Nothing in
// this library knows of ImGui or OpenGL, so all of it can be tested without a display.
#pragma once

#include "app/files/exchange.hpp"
#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"
#include "app/online/remote_tables.hpp"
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
  App(Surroundings surroundings, Opening opening, Time now);
  /// Saves everything.
  ~App() override;

  void tick(Time now) override;
  [[nodiscard]] Time next_tick() const override;
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  [[nodiscard]] Screen screen() override;
  [[nodiscard]] std::vector<MenuGroup> contents_of(Menu menu) const override;
  [[nodiscard]] Prompt prompt() const override { return device_.prompts.top(); }
  [[nodiscard]] bool quitting() const override { return quitting_; }

  // For the system that runs it. The window cannot reach these.
  /// Asks no question, unlike Action::quit.
  void quit() { quitting_ = true; }
  [[nodiscard]] Device& device() { return device_; }
  [[nodiscard]] CardTable& table() { return table_; }
  [[nodiscard]] Library& library() { return library_; }
  [[nodiscard]] Arrivals& arrivals() { return arrivals_; }
  [[nodiscard]] Exchange& exchange() { return exchange_; }
  [[nodiscard]] School& school() { return school_; }
  [[nodiscard]] RemoteTables& remote_tables() { return remote_; }
  [[nodiscard]] Teaching& teaching() { return teaching_; }
  /// For the link or the code of a table or a class that War was started with. A failure is shown in a
  /// dialog.
  void accept_invitation(const std::string& link);

 private:
  [[nodiscard]] bool is_playing() const { return prompt() == Prompt::none; }
  [[nodiscard]] bool shows_game() const { return !school_.is_in_class() && !school_.offered(); }
  /// The game that is on the screen, or would be but for a lesson or a lobby.
  [[nodiscard]] const GameActivity& game() const;
  [[nodiscard]] const Activity& activity() const;
  [[nodiscard]] Activity& activity();
  void route_or_ask(const Command& command);
  void route(const Command& command);
  /// Returns whether the command means something else at a table on a server, and has been dealt with.
  bool route_to(RemoteTable& table, const Command& command);
  void play_again();
  [[nodiscard]] bool reads_aloud() const;
  void escape();
  void ask_to_stop_lesson();
  void follow_up();
  /// After a command or a tick.
  void follow_servers();
  /// After a command or a tick: what the dialogs have left to do, and any dialog that is now called for.
  void settle();
  /// While this device teaches, shows a board or is a table's server.
  void stay_awake_if_needed();

  Device device_;
  CardTable table_{device_};
  Library library_{device_, table_};
  Arrivals arrivals_{device_, table_, library_};
  Exchange exchange_{device_, library_, arrivals_};
  School school_{device_};
  RemoteTables remote_{device_};
  Teaching teaching_{device_};
  /// Whether to go back to a live class. It waits for the first tick, since a link may have led elsewhere.
  bool may_go_back_ = false;
  bool has_ticked_ = false;
  bool stays_awake_ = false;
  int recaps_ = 0;
  int matches_seen_ = 0;  // of those that have come to the device's own table
  bool quitting_ = false;
};

}  // namespace war
