#include "window/main_window.hpp"

#include "app/school/lesson_words.hpp"
#include "window/look/theme.hpp"
#include "window/panels/practice_panel.hpp"
#include "window/panels/timeline_bar.hpp"

namespace war {
namespace {

/// For where the display does not set the pace itself. A little short, so as not to fight one that does.
constexpr Seconds frame_time{1.0 / 65};

ScreenUse use_of(const App& app) {
  if (app.is_in_class() || app.school().linked()) return ScreenUse::lesson;
  return app.match().has_hands() && !app.match().people().empty() ? ScreenUse::game_with_hand
                                                                  : ScreenUse::game;
}

}  // namespace

MainWindow::MainWindow(App& app, const Machine& machine, DecodingPage first_page)
    : app_(app),
      surface_(machine.surface),
      speaker_(machine.speaker),
      fonts_(machine.fonts),
      imgui_(machine),
      cards_(std::move(first_page), app.surroundings().jobs, app.preferences()),
      menu_bar_(app),
      table_(app),
      lesson_(app),
      notices_(app.notices()),
      dialogs_(app, cards_, machine),
      router_(app, surface_, menu_bar_, table_, dialogs_) {}

Time MainWindow::next_frame() const {
  if (surface_.hidden()) return never;
  if (redraw_ || !surface_.events().empty() || router_.busy() || fonts_.stale()) return {};
  const bool changed = table_.is_behind() || lesson_.is_behind() || app_.chances() != drawn_chances_;
  const Time due = changed ? Time{}
                           : std::min({table_.next_change(drawn_at_), lesson_.next_change(drawn_at_),
                                       notices_.next_change(), dialogs_.next_change(drawn_at_)});
  return std::max(due, drawn_at_ + frame_time);
}

Time MainWindow::next_step() const { return std::min(next_frame(), app_.next_tick()); }

void MainWindow::step(Time now) {
  const InputEvents& events = surface_.events();
  app_.tick(now);
  if (surface_.hidden()) {
    // Only the request to close can come, and ImGui need not hear of it.
    while (!events.empty() && !app_.quitting()) static_cast<void>(router_.route());
  } else if (now >= next_frame()) {
    // Frames that only feed input to ImGui, or measure a dialog, need not be seen.
    do {
      build_frame(now);
    } while ((!events.empty() || router_.busy() || fonts_.stale()) && !app_.quitting() &&
             std::chrono::steady_clock::now() < now + frame_time);
    cards_.choose_levels();
    compat::render();
    surface_.present();
    surface_.agree_with(app_.preferences());
    tell_screen_reader(now);
    redraw_ = false;
  }
  const LessonPlay* const lesson = app_.school().lesson();
  if (const std::string title = lesson != nullptr ? window_title(*lesson) : window_title(app_.match());
      std::exchange(title_, title) != title)
    surface_.set_title(title);
  if (cards_.load_ahead()) redraw_ = true;
}

void MainWindow::tell_screen_reader(Time now) {
  // Not before the eye could have seen it, nor for every step of a rush.
  if (now < table_.motion().verdict_time() || app_.autopilot().rushing()) return;
  const LessonPlay* const lesson = app_.school().lesson();
  std::string words = lesson != nullptr ? spoken(*lesson) : spoken(table_.motion().target(), app_.match());
  if (app_.prompt() == Prompt::pupil) words = "Who are you?";
  if (const auto notices = app_.notices().all();
      !notices.empty() && notices.front().kind != Notice::Kind::news)
    words += " " + notices.front().text;
  if (app_.prompt() == Prompt::failure) words = app_.failure();
  if (std::exchange(spoken_, words) != words) surface_.announce(words);
}

void MainWindow::build_frame(Time now) {
  const FrameInput input = router_.route();
  const Preferences& preferences = app_.preferences();
  const ScreenUse use = use_of(app_);
  const ScreenLayout screen =
      lay_out_screen(surface_.size(), surface_.scale(), preferences, surface_.pointing(), use);
  if (std::exchange(themed_for_, screen.sizing) != screen.sizing) apply_theme(screen.sizing);
  fonts_.prepare(screen.sizing);
  table_.follow(now);
  const int volume = preferences.muted || app_.autopilot().rushing() ? 0 : preferences.volume;
  if (const auto sound = lesson_.follow()) speaker_.play(*sound, volume);
  drawn_at_ = now;
  drawn_chances_ = app_.chances();

  imgui_.begin_frame(input, now);
  const Widgets widgets{fonts_, imgui_, screen.sizing};
  {
    const Scope font = widgets.in_face(Face::body);
    std::function<void()> chosen;
    std::vector<Command> commands;
    if (use != ScreenUse::lesson) {
      chosen = menu_bar_.draw(widgets, screen.menu);
      if (!screen.sizing.compact || !dialogs_.is_showing()) commands = draw_game(widgets, screen, now);
    } else if (const auto command = lesson_.draw(widgets, cards_, screen, now)) {
      commands.push_back(*command);
    }
    notices_.draw(widgets, screen, now);
    dialogs_.draw(widgets);
    // Only now, so that nothing changes the game while it is being drawn.
    if (chosen) app_.attempt(chosen);
    for (const Command& command : commands) app_.execute(command);
  }
  imgui_.end_frame();
  for (const Sound sound : table_.take_sounds(now)) speaker_.play(sound, volume);
}

std::vector<Command> MainWindow::draw_game(const Widgets& widgets, const ScreenLayout& screen, Time now) {
  std::vector<Command> commands;
  const auto note = [&](const std::optional<Command>& command) {
    if (command) commands.push_back(*command);
  };
  const MatchView& match = app_.match();
  const Preferences& preferences = app_.preferences();
  const Snapshot& told = table_.motion().told(now);
  note(table_.draw(widgets, cards_, screen, now));
  note(draw_timeline_bar(widgets, app_, told, screen.timeline));
  // The two share one place, and a question comes first.
  if (preferences.practice && (match.asking() || !preferences.show_log)) {
    note(draw_practice_panel(widgets, match, screen.side));
  } else if (preferences.show_log) {
    note(log_.draw(widgets, match, last_round_told(match, told), screen.side));
  }
  return commands;
}

}  // namespace war
