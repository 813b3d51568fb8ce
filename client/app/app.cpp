#include "app/app.hpp"

#include "app/challenges/dialogs.hpp"
#include "app/challenges/ladder.hpp"
#include "app/classroom/dialogs.hpp"
#include "app/files/dialogs.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/house_rules/dialogs.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/menus/dialogs.hpp"
#include "app/menus/menus.hpp"
#include "app/odds/dialogs.hpp"
#include "app/online/dialogs.hpp"
#include "app/players/dialogs.hpp"
#include "app/settings/dialogs.hpp"
#include "app/settings/read_aloud.hpp"

namespace war {
namespace {

/// The preference that an action switches on and off, or null.
bool Preferences::*switch_for(Action action) {
  switch (action) {
    case Action::log: return &Preferences::show_log;
    case Action::chances: return &Preferences::show_chances;
    case Action::mute: return &Preferences::muted;
    case Action::cards_played: return &Preferences::show_played;
    case Action::full_screen: return &Preferences::full_screen;
    default: return nullptr;
  }
}

}  // namespace

OpenedSave open_save(const std::filesystem::path& path, const Registry& registry) {
  auto [save, timeline] = read_and_resume(path, registry);
  return {os::tidy_path(path), {std::move(timeline), save}};
}

App::App(Surroundings surroundings, Opening opening, Time now) : device_{std::move(surroundings), now} {
  if (auto* const opened = std::get_if<OpenedSave>(&opening)) {
    const Save save = opened->match.save();
    library_.begin_with(std::move(opened->match), opened->path);
    if (!school_.is_in_class()) arrivals_.welcome_players(opened->path.filename().string(), save);
  } else if (const auto* const chosen = std::get_if<ChosenGame>(&opening)) {
    library_.begin_with(chosen_match(device_, *chosen));
  } else {
    library_.begin_with_last_game();
  }

  if (std::holds_alternative<std::monostate>(opening) || school_.is_in_class())
    school_.carry_on_interrupted();
  may_go_back_ = std::holds_alternative<std::monostate>(opening);
  matches_seen_ = table_.matches_begun();
  remote_.begin(std::holds_alternative<std::monostate>(opening) && shows_game() && is_playing());
  table_.wait();
  settle();
  library_.tick();
}

void App::accept_invitation(const std::string& link) {
  may_go_back_ = false;
  device_.prompts.attempt([&] { follow_link(device_, remote_, school_, link); });
  settle();
}

const GameActivity& App::game() const {
  const RemoteTable* const remote = remote_.current();
  return remote != nullptr && remote->has_scene() ? *remote : static_cast<const GameActivity&>(table_);
}

const Activity& App::activity() const {
  if (school_.lesson() != nullptr) return *school_.lesson();
  return remote_.current() != nullptr ? *remote_.current() : static_cast<const Activity&>(table_);
}

Activity& App::activity() {
  if (school_.lesson() != nullptr) return *school_.lesson();
  return remote_.current() != nullptr ? *remote_.current() : static_cast<Activity&>(table_);
}

bool App::reads_aloud() const {
  if (school_.pupil() != nullptr) return school_.pupil()->is_read_to();
  if (teaching_.current() != nullptr) return false;
  // Until a child has said who they are, it may be any of them.
  if (school_.lesson() == nullptr && !shows_game()) return !device_.preferences.read_aloud.empty();
  return any_is_read_to(device_, activity().listeners());
}

// NOLINTNEXTLINE(bugprone-exception-escape): the constructor has put a match on the table.
App::~App() {
  teaching_.keep();
  library_.keep_everything();
  device_.prompts.clear();  // their jobs may be using the owners
}

void App::tick(Time now) {
  device_.now = now;
  device_.writes.tick(now);
  device_.languages.follow();
  if (!std::exchange(has_ticked_, true)) {
    const bool goes_back = may_go_back_ && can_reach_servers(device_) && !school_.offered();
    if (goes_back && shows_game()) device_.prompts.attempt([this] { teaching_.carry_on(); });
    device_.prompts.attempt([this] { teaching_.carry_on_closing(); });
    school_.carry_on_class(goes_back && teaching_.current() == nullptr);
  }
  follow_servers();
  follow_up();
  device_.prompts.tick();
  settle();
  is_playing() && shows_game() && remote_.current() == nullptr ? table_.tick() : table_.wait();
  if (Activity* const lesson = school_.lesson()) is_playing() ? lesson->tick() : lesson->wait();
  settle();
  library_.tick();
  stay_awake_if_needed();
}

void App::stay_awake_if_needed() {
  const bool shows_board = school_.pupil() != nullptr && school_.pupil()->stay().is_board;
  const bool hosts = remote_.current() != nullptr && remote_.current()->seat().is_hosted_here;
  const bool is_needed = teaching_.current() != nullptr || shows_board || hosts;
  if (device_.fittings.wake_lock == nullptr || is_needed == stays_awake_) return;
  stays_awake_ = is_needed;
  device_.fittings.wake_lock->hold(is_needed);
}

void App::follow_servers() {
  remote_.tick();
  device_.prompts.attempt([this] { teaching_.tick(); });
  if (school_.pupil() != nullptr) school_.pupil()->tick();
}

Time App::next_tick() const {
  const bool is_ticked = is_playing() && (shows_game() || school_.lesson() != nullptr);
  return std::min({library_.next_tick(), device_.writes.next_tick(), remote_.next_tick(),
                   teaching_.next_tick(), school_.pupil() != nullptr ? school_.pupil()->next_tick() : never,
                   is_ticked ? activity().next_tick() : never});
}

void App::settle() {
  const LessonPlay* const lesson = school_.lesson();
  // Whatever else has come to the screen takes its place.
  if (std::exchange(matches_seen_, table_.matches_begun()) != table_.matches_begun() || !shows_game())
    remote_.step_away();
  const RemoteTable* const remote = remote_.current();
  if (lesson != nullptr || remote != nullptr) table_.stop_autoplay();
  if (!shows_game()) teaching_.step_away();
  ClassPupil* const pupil = school_.pupil();
  // A pause covers whatever the pupil has opened.
  if (pupil != nullptr && pupil->showing() != ClassPupil::Showing::lesson &&
      !device_.prompts.has(Prompt::attending))
    open_attending(device_, school_, teaching_);
  if (!is_playing()) return;
  if (teaching_.current() != nullptr) return open_live_class(device_, *teaching_.current());
  if (remote != nullptr && remote->is_in_lobby()) open_table(device_, remote_);
  if (lesson != nullptr && lesson->has_ended())
    pupil != nullptr ? open_lesson_over(device_, *pupil) : open_lesson_over(device_, school_, exchange_);
  if (lesson == nullptr && !shows_game()) open_pupil_choice(device_, school_);
}

std::optional<Command> App::command_for(Shortcut shortcut, bool held) const {
  if (shortcut.key == Key::escape) return held ? std::nullopt : std::optional{Command{Action::escape}};
  auto usual = war::command_for(shortcut, held, device_.surroundings.host);
  if (usual && usual->action == Action::full_screen && !device_.surroundings.has_full_screen) usual.reset();
  return activity().command_for(shortcut, held, usual);
}

CommandState App::state_of(const Command& command) const {
  const Preferences& preferences = device_.preferences;
  switch (command.action) {
    case Action::quit:
    case Action::escape:
    case Action::dismiss_notice:
    case Action::fit_window:
    case Action::language:
    case Action::say_again:
    case Action::lack_voice:
    case Action::open_files: return {};
    // Under a dialog, the clock stands still anyway.
    case Action::wait_for_voice: return {is_playing()};
    case Action::read_aloud:
      return {school_.pupil() == nullptr && !activity().listeners().empty(), reads_aloud()};
    case Action::use: return {!is_playing(), false, device_.prompts.turn()};
    case Action::paste: return {exchange_.takes_paste(std::get<std::string>(command.argument))};
    case Action::mute: return {true, preferences.muted};
    case Action::full_screen:
      return {device_.surroundings.has_full_screen && !preferences.pupil_mode, preferences.full_screen};
    default: break;
  }
  if (school_.is_in_class())
    return school_.lesson() != nullptr && is_playing() ? school_.lesson()->state_of(command)
                                                       : CommandState{false};
  if (command.action == Action::join && !can_reach_servers(device_)) return {false};
  const CommandState state = activity().state_of(command);
  const auto flag = switch_for(command.action);
  return flag != nullptr ? CommandState{state.enabled, preferences.*flag} : state;
}

void App::execute(const Command& command) {
  device_.prompts.then(command);
  follow_up();
  device_.languages.follow();
  table_.follow();
  follow_servers();
  follow_up();
  settle();
}

void App::follow_up() {
  for (std::vector<Command> commands; !(commands = device_.prompts.take_follow_ups()).empty();) {
    for (const Command& next : commands) {
      if (state_of(next).enabled) device_.prompts.attempt([&] { route_or_ask(next); });
    }
  }
}

void App::route_or_ask(const Command& command) {
  const Match& match = table_.match();
  if (&activity() != &table_ || !would_forfeit(match, command)) return route(command);
  ask_to_forfeit(device_, match.occasion().challenge, command.action, [this, command] {
    if (state_of(command).enabled) route(command);
  });
}

void App::route(const Command& command) {
  Preferences& preferences = device_.preferences;
  const Match& match = table_.match();
  if (const auto flag = switch_for(command.action))
    return static_cast<void>(preferences.*flag = !(preferences.*flag));
  if (remote_.current() != nullptr && route_to(*remote_.current(), command)) return;
  switch (command.action) {
    case Action::use: return device_.prompts.use(std::get<Use>(command.argument));
    case Action::escape: return escape();
    case Action::dismiss_notice: return device_.notices.dismiss(std::get<Notice>(command.argument));
    case Action::refresh_rules: return device_.shelf.refresh();
    case Action::fit_window: return fit_to(preferences, std::get<WindowShape>(command.argument));
    case Action::quit: return ask_to_quit(device_, library_, [this] { quit(); });

    case Action::play_again: return play_again();
    case Action::restart: return library_.start(restarted(match));
    case Action::daily_deal: return play_todays_deal(device_, library_);
    case Action::ladder: return open_ladder(device_, library_);
    case Action::calendar: return open_calendar(device_, library_);
    case Action::change_rules:
      return library_.start(under_rules(library_.home(), std::get<Rules>(command.argument)));

    case Action::open: return exchange_.ask_for(FileUse::open);
    case Action::save: return exchange_.save();
    case Action::save_as: return exchange_.save_as();
    case Action::paste: return exchange_.paste(std::get<std::string>(command.argument));
    case Action::open_files:
      if (school_.is_in_class()) return device_.notices.news(tr("Files cannot be opened just now."));
      return exchange_.open_all(std::get<Paths>(command.argument));

    case Action::new_game: return open_new_game(device_, library_, remote_);
    case Action::join: return open_join(device_, remote_, school_);
    case Action::numbered_deal: return open_numbered_deal(device_, library_);
    case Action::unfinished_games: return open_games(device_, library_, exchange_, remote_);
    case Action::transfer: return open_transfer(device_, exchange_, arrivals_);
    case Action::link: return open_game_link(device_, match);
    case Action::players: return open_players(device_, library_);
    case Action::house_rules: return open_house_rules(device_, library_, table_.pace());
    case Action::odds: return open_odds(device_, library_, table_.pace());
    case Action::review: return open_review(device_, match);
    case Action::preferences: return open_preferences(device_, game());
    case Action::language: return open_languages(device_);
    case Action::read_aloud: return set_read_to(device_, activity().listeners(), !reads_aloud());
    case Action::say_again: return static_cast<void>(++recaps_);
    case Action::wait_for_voice: return activity().put_off(std::get<Seconds>(command.argument));
    case Action::lack_voice:
      return device_.notices.news(
          tr("This device has no voice for this language, so nothing can be read aloud. Its own settings may "
             "offer one."));
    case Action::how_to_play: return open_how_to_play(device_, game());
    case Action::about: return open_about(device_);
    case Action::menu: return open_menu(device_, *this);
    case Action::lesson: return open_lesson_choice(device_, school_);
    case Action::classroom: return open_classroom(device_, exchange_, arrivals_);
    case Action::pupil_mode: return open_pupil_mode(device_, school_);
    case Action::open_class: return open_class_opening(device_, teaching_);
    case Action::stop_lesson: return ask_to_stop_lesson();

    default: return activity().execute(command);
  }
}

bool App::route_to(RemoteTable& table, const Command& command) {
  switch (command.action) {
    case Action::link:
    case Action::table: open_table(device_, remote_); return true;
    case Action::cheer: open_cheers(device_, table); return true;
    case Action::review: open_review(device_, table); return true;
    case Action::save:
    case Action::save_as: exchange_.save_as(table.finished().value().save()); return true;
    case Action::play_again: table.execute(command); return true;
    default: return false;
  }
}

void App::play_again() {
  const Match& match = table_.match();
  const Challenge challenge = match.occasion().challenge;
  if (challenge == Challenge::daily) return open_calendar(device_, library_);
  if (challenge == Challenge::ladder && match_winner(match)) return open_ladder(device_, library_);
  library_.start(game_after(match));
}

void App::escape() {
  if (!is_playing()) return device_.prompts.escape();
  if (const auto notices = device_.notices.all(); !notices.empty())
    return device_.notices.dismiss(notices.front());
  if (school_.lesson() != nullptr) return ask_to_stop_lesson();
  device_.preferences.full_screen = false;
}

void App::ask_to_stop_lesson() {
  school_.pupil() != nullptr ? open_stop_lesson(device_, *school_.pupil())
                             : open_stop_lesson(device_, school_);
}

Screen App::screen() {
  Screen screen{.preferences = device_.preferences, .form = device_.prompts.form()};
  screen.notices = device_.notices.all();
  screen.language = language_of(device_);
  screen.recaps = recaps_;
  screen.news = device_.notices.added();
  screen.reads_aloud = reads_aloud();
  remote_.current() != nullptr ? remote_.current()->show(screen) : table_.show(screen);
  if (!shows_game() || teaching_.current() != nullptr) screen.game.reset();
  if (const Activity* const lesson = school_.lesson()) lesson->show(screen);
  if (const ClassPupil* const pupil = school_.pupil()) pupil->show(screen);
  if (const LiveClass* const live = teaching_.current()) {
    screen.news += live->news();
    screen.spoken = screen.recap = screen.form ? screen.form->title : "";
    screen.title = title_for(live->kept().code);
  }
  if (screen.form && !screen.form->spoken.empty()) screen.spoken = screen.recap = screen.form->spoken;
  return screen;
}

std::vector<MenuGroup> App::contents_of(Menu menu) const {
  return menu_contents(menu, device_, game(), *this);
}

}  // namespace war
