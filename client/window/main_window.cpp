#include "window/main_window.hpp"

#include "app/narration.hpp"
#include "window/look/theme.hpp"
#include "window/panels/practice_panel.hpp"
#include "window/panels/timeline_bar.hpp"

namespace war {
namespace {

/// For where the display does not set the pace itself. A little short, so as not to fight one that does.
constexpr Seconds frame_time{1.0 / 65};

}  // namespace

MainWindow::MainWindow(App& app, std::optional<float> scale)
    : app_(app),
      window_(app.preferences(), scale),
      imgui_(window_.handle()),
      cards_(std::move(first_page_), app.preferences()),
      menu_bar_(app),
      router_(app, menu_bar_),
      table_(app),
      notices_(app.notices()),
      dialogs_(app, cards_, speaker_) {}

Time MainWindow::next_frame() const {
  if (window_.minimised()) return never;
  if (window_.has_events() || router_.busy() || fonts_.stale()) return {};
  const bool changed = dialogs_.busy() || table_.is_behind() || app_.chances() != drawn_chances_;
  const Time due = changed ? Time{} : std::min(table_.next_change(drawn_at_), notices_.next_change());
  return std::max(due, drawn_at_ + frame_time);
}

void MainWindow::step() {
  const Time page_check = loading_ ? Time{std::chrono::steady_clock::now()} + frame_time : never;
  // More input waits with the desktop until this is dealt with, so a resize cannot overtake the clicks before
  // it.
  if (!window_.has_events()) wait_for_events(std::min({next_frame(), app_.next_tick(), page_check}));
  const Time now = std::chrono::steady_clock::now();
  app_.tick(now);
  if (window_.minimised()) {
    // Only the request to close can come, and ImGui need not hear of it.
    while (window_.has_events()) static_cast<void>(router_.route(window_.events()));
  } else if (now >= next_frame()) {
    // Frames that only feed waiting input to ImGui need not be seen, so typing is not held to the display's
    // pace.
    do {
      build_frame(now);
    } while ((window_.has_events() || fonts_.stale()) && !app_.quitting() &&
             std::chrono::steady_clock::now() < now + frame_time);
    window_.present();
    window_.agree_with(app_.preferences());
  }
  window_.set_title(window_title(app_.match()));
  // A frame after the last page, which may be sharper than the one on the screen.
  if (std::exchange(loading_, cards_.load_ahead()) && !loading_) window_.events().emplace_back(Exposed{});
}

void MainWindow::build_frame(Time now) {
  const FrameInput input = router_.route(window_.events());
  const Preferences& preferences = app_.preferences();
  const Point size = window_.size();
  const ScreenLayout screen = lay_out_screen(size, window_.scale(), preferences);
  if (std::exchange(themed_for_, screen.scale) != screen.scale) apply_theme(screen.scale);
  fonts_.prepare(screen.scale, screen.text_scale);
  table_.follow(now);
  drawn_at_ = now;
  drawn_chances_ = app_.chances();

  imgui_.begin_frame(size, input);
  const Widgets widgets{fonts_};
  {
    const Scope font = widgets.in_face(Face::body);
    const std::function<void()> chosen = menu_bar_.draw(widgets);
    const std::vector<Command> commands = draw_game(widgets, screen, now);
    notices_.draw(widgets, screen, now);
    dialogs_.draw(widgets);
    // Only now, so that nothing changes the game while it is being drawn.
    if (chosen) app_.attempt(chosen);
    for (const Command& command : commands) app_.execute(command);
  }
  ImGui::Render();
  for (const Sound sound : table_.motion().take_sounds(now))
    speaker_.play(sound, preferences.muted || app_.autopilot().rushing() ? 0 : preferences.volume);
}

std::vector<Command> MainWindow::draw_game(const Widgets& widgets, const ScreenLayout& screen, Time now) {
  std::vector<Command> commands;
  const auto note = [&](const std::optional<Command>& command) {
    if (command) commands.push_back(*command);
  };
  const Match& match = app_.match();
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
