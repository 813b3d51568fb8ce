#include "app/app.hpp"

#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/menus/menus.hpp"
#include "app/modes/common_commands.hpp"
#include "app/online/dialogs.hpp"

namespace war {

OpenedSave open_save(const std::filesystem::path& path, const Registry& registry) {
  auto [save, timeline] = read_and_resume(path, registry);
  return {os::tidy_path(path), {std::move(timeline), save}};
}

App::App(Platform platform, Opening opening, Time now)
    : features_{std::move(platform), now}, may_go_back_(std::holds_alternative<std::monostate>(opening)) {
  if (auto* const opened = std::get_if<OpenedSave>(&opening)) {
    const Save save = opened->match.save();
    saved_games().begin_with(std::move(opened->match), opened->path);
    if (!school().is_in_class()) importer().welcome_players(opened->path.filename().string(), save);
  } else if (const auto* const chosen = std::get_if<ChosenGame>(&opening)) {
    saved_games().begin_with(chosen_match(context_, *chosen));
  } else {
    saved_games().begin_with_last_game();
  }

  if (may_go_back_ || school().is_in_class()) school().carry_on_interrupted();
  last_game_number_ = table().game_number();
  remote_tables().begin(may_go_back_ && is_in(local_game_mode_) && features_.context.dialogs.count() == 0);
  local_game().wait();
  settle();
  saved_games().tick();
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has put a match on the table.
App::~App() {
  teaching().keep();
  saved_games().keep_everything();
  context_.dialogs.clear();  // Their jobs may be using the features.
}

Mode& App::mode() const {
  const School& school = features_.school;
  if (school.pupil() != nullptr) return class_pupil_mode_;
  if (school.is_in_class() || school.offered()) return lesson_mode_;
  if (features_.teaching.current() != nullptr) return teacher_mode_;
  if (features_.remote_tables.current() != nullptr) return remote_game_mode_;
  return local_game_mode_;
}

void App::accept_invitation(const std::string& link) {
  may_go_back_ = false;
  context_.dialogs.attempt([&] { follow_link(context_, remote_tables(), school(), link); });
  settle();
}

void App::tick(Time now) {
  context_.now = now;
  context_.writes.tick(now);
  context_.languages.follow();
  if (!has_ticked_) go_back_to_live_class();
  has_ticked_ = true;
  tick_connections();
  run_follow_ups();
  context_.dialogs.tick();
  settle();
  if (!is_in(local_game_mode_)) local_game().wait();
  mode().tick();
  settle();
  saved_games().tick();
  update_wake_lock();
}

Time App::next_tick() const {
  const ClassPupil* const pupil = features_.school.pupil();
  return std::min({mode().next_tick(), features_.saved_games.next_tick(), context_.writes.next_tick(),
                   features_.remote_tables.next_tick(), features_.teaching.next_tick(),
                   pupil != nullptr ? pupil->next_tick() : never});
}

void App::go_back_to_live_class() {
  const bool goes_back = may_go_back_ && can_reach_servers(context_) && !school().offered();
  if (goes_back && !school().is_in_class()) context_.dialogs.attempt([this] { teaching().carry_on(); });
  context_.dialogs.attempt([this] { teaching().carry_on_closing(); });
  school().carry_on_class(goes_back && !is_in(teacher_mode_));
}

void App::tick_connections() {
  remote_tables().tick();
  context_.dialogs.attempt([this] { teaching().tick(); });
  if (school().pupil() != nullptr) school().pupil()->tick();
}

void App::settle() {
  // A new game on this device's own table takes the place of a remote one.
  if (last_game_number_ != table().game_number()) {
    last_game_number_ = table().game_number();
    remote_tables().step_away();
    local_game().follow();
  }
  if (!is_in(teacher_mode_)) context_.notices.withdraw(Notice::Topic::live_class);
  if (!is_in(remote_game_mode_)) context_.notices.withdraw(Notice::Topic::connection);
  if (!is_in(local_game_mode_) && !is_in(remote_game_mode_)) {
    context_.notices.withdraw(Notice::Topic::game);
    context_.notices.withdraw(Notice::Topic::kept_games);
  }
  mode().settle();
}

void App::update_wake_lock() {
  const bool is_needed = mode().needs_wake_lock();
  if (context_.services.wake_lock == nullptr || is_needed == holds_wake_lock_) return;
  holds_wake_lock_ = is_needed;
  context_.services.wake_lock->hold(is_needed);
}

std::optional<Command> App::command_for(Shortcut shortcut, bool held) const {
  if (shortcut.key == Key::escape) return held ? std::nullopt : std::optional{Command{Action::escape}};
  auto usual = war::command_for(shortcut, held, context_.platform.host);
  if (usual && usual->action == Action::full_screen && !context_.platform.has_full_screen) usual.reset();
  return mode().command_for(shortcut, held, usual);
}

CommandState App::state_of(const Command& command) const { return state_in_mode(command, features_, mode()); }

void App::execute(const Command& command) {
  context_.dialogs.then(command);
  run_follow_ups();
  context_.languages.follow();
  local_game().follow();
  tick_connections();
  run_follow_ups();
  settle();
}

void App::note_press() {
  if (RemoteTable* const table = remote_tables().current()) table->client().note_press(context_.now);
}

void App::run_follow_ups() {
  std::vector<Command> commands = context_.dialogs.take_follow_ups();
  while (!commands.empty()) {
    for (const Command& command : commands) {
      if (state_of(command).enabled) context_.dialogs.attempt([&] { route(command); });
    }
    commands = context_.dialogs.take_follow_ups();
  }
}

void App::route(const Command& command) {
  switch (command.action) {
    case Action::quit: return ask_to_quit(context_, saved_games(), [this] { quit(); });
    case Action::menu: return open_menu(context_, *this);
    case Action::say_again: ++recaps_; return;
    default: return execute_in_mode(command, features_, mode());
  }
}

Screen App::screen() {
  Screen screen{.preferences = context_.preferences, .form = context_.dialogs.form()};
  screen.notices = context_.notices.all();
  screen.language = language_of(context_);
  screen.recaps = recaps_;
  screen.changes = context_.notices.changes();
  screen.reads_aloud = mode().reads_aloud();
  mode().show(screen);
  if (const std::optional<Form>& form = screen.form) {
    if (!form->spoken.empty()) screen.spoken = form->spoken;
    screen.recap = form->spoken.empty() ? form->title : form->spoken;
    screen.next_step = form->next_step;
    screen.reads_aloud = screen.reads_aloud || form->reads_aloud;
  }
  return screen;
}

std::vector<MenuGroup> App::contents_of(Menu menu) const {
  return menu_contents(menu, context_, mode().game(), *this);
}

}  // namespace war
