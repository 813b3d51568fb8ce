#include "window/main_window.hpp"

#include "window/look/imgui_style.hpp"
#include "window/panels/practice_panel.hpp"
#include "window/panels/timeline_bar.hpp"

namespace war {
namespace {

/// For where the display does not set the pace itself. A little short, so as not to fight one that does.
constexpr Seconds frame_time{1.0 / 65};

bool asks_questions(const Screen& screen) {
  return screen.game && screen.game->state.match_info.questions == true;
}

ScreenUse use_of(const Screen& screen) {
  if (!screen.game) return ScreenUse::lesson;
  return has_hands(screen.game->state) && !screen.game->state.people.empty() ? ScreenUse::game_with_hand
                                                                             : ScreenUse::game;
}

bool is_rushing(const Screen& screen) { return screen.game && screen.game->autoplay == Autoplay::rushing; }

}  // namespace

MainWindow::MainWindow(Controller& app, const Machine& machine, Jobs& jobs, DecodingPage first_page)
    : app_(app),
      machine_(machine),
      cards_(std::move(first_page), machine.graphics, jobs, screen_.preferences) {}

void MainWindow::read_screen() {
  screen_ = app_.screen();
  if (machine_.surface.reduces_motion()) screen_.preferences.reduced_motion = true;
  if (machine_.surface.pointing() == Pointing::touch) screen_.language = screen_.language.by_touch();
}

Time MainWindow::next_frame() const {
  if (machine_.surface.hidden()) return never;
  if (redraw_ || changes_drawn_ != screen_.changes || !machine_.surface.events().empty() || router_.busy() ||
      fonts_.stale())
    return {};
  const Time due = std::min({table_.next_change(screen_, drawn_at_), lesson_.next_change(screen_, drawn_at_),
                             notices_.next_change(screen_), dialogs_.next_change(screen_, drawn_at_)});
  return std::max(due, drawn_at_ + frame_time);
}

Time MainWindow::next_step() const {
  return std::min({next_frame(), app_.next_tick(), narrator_.next_step()});
}

void MainWindow::step(Time now) {
  Surface& surface = machine_.surface;
  const auto began = std::chrono::steady_clock::now();
  const DialogId dialog_id = app_.dialog_id();
  app_.tick(now);
  narrator_.listen(now);
  const std::string_view language = screen_.language.info().tag;
  read_screen();
  is_screen_unused_ = true;
  redraw_ = redraw_ || screen_.language.info().tag != language || app_.dialog_id() != dialog_id;
  if (surface.hidden()) {
    // Only the request to close can come, and ImGui need not hear of it.
    while (!surface.events().empty() && !app_.quitting()) static_cast<void>(router_.route(now));
  } else if (now >= next_frame()) {
    // Frames that only feed input to ImGui, or measure a dialog, need not be seen.
    do {
      build_frame(now);
    } while ((!surface.events().empty() || router_.busy() || fonts_.stale() || redraw_) && !app_.quitting() &&
             std::chrono::steady_clock::now() < began + frame_time);
    cards_.choose_levels();
    machine_.graphics.render();
    surface.present();
    router_.note_shown(now + (std::chrono::steady_clock::now() - began));
    if (const WindowShape shape = surface.agree_with(shape_in(screen_.preferences));
        shape != shape_in(screen_.preferences))
      app_.execute({Action::fit_window, shape});
    // Not before the eye could have seen it, nor for every step of a rush.
    const bool is_settled = table_.is_settled(screen_, now) && !is_rushing(screen_);
    // After a command, the tree is still that of the screen before.
    if (!redraw_) narrator_.tell(screen_, output_.tree, is_settled, router_.presses(), now);
  }
  // The title has the round, which must not run ahead of the cards. A new game's comes at once.
  const bool may_retitle =
      surface.hidden() || table_.is_settled(screen_, now) || screen_.game->state.table.round() == 0;
  if (const std::string title = screen_.language(screen_.title); title_ != title && may_retitle) {
    title_ = title;
    surface.set_title(title);
  }
  is_screen_unused_ = false;
  if (cards_.load_ahead()) redraw_ = true;
}

void MainWindow::build_frame(Time now) {
  Surface& surface = machine_.surface;
  const bool has_input = !surface.events().empty();
  const FrameInput input = router_.route(now);
  if (has_input || !is_screen_unused_) read_screen();
  is_screen_unused_ = false;
  const ScreenLayout layout =
      lay_out_screen(surface.size(), surface.scale(), screen_.preferences, surface.pointing(),
                     use_of(screen_), asks_questions(screen_), notices_.height_wanted());
  if (themed_for_ != layout.sizing) {
    themed_for_ = layout.sizing;
    style_imgui(layout.sizing);
  }
  if (fonts_.prepare(layout.sizing, screen_.language)) machine_.graphics.upload_fonts();
  table_.follow(screen_, now);
  drawn_at_ = now;
  changes_drawn_ = screen_.changes;

  imgui_.begin_frame(input, now);
  output_.tree.clear();
  output_.asked = input.asked;
  output_.takes_keys.reset();
  draw({fonts_, screen_.language, imgui_, layout.sizing, app_, output_}, layout, now);
  output_.tree.set_layers(compat::open_popups());
  imgui_.end_frame();
  play_sounds(now);

  // Only now, so that nothing changes while it is being drawn.
  redraw_ = !output_.commands.empty();
  for (const Command& command : std::exchange(output_.commands, {})) {
    if (const Use* const use = std::get_if<Use>(&command.argument);
        use != nullptr && std::holds_alternative<std::string>(use->value))
      router_.note_typing();
    app_.execute(command);
  }
  if (redraw_) read_screen();
}

void MainWindow::draw(const Widgets& widgets, const ScreenLayout& layout, Time now) {
  const Scope font = widgets.in_face(Face::body);
  const bool has_bar = screen_.game && !layout.sizing.compact;
  notices_.place(widgets, screen_, layout, has_bar ? menu_bar_.spare() : Box{}, now);
  widgets.tell(screen_.title, Role::heading);
  if (!screen_.form) widgets.tell(as_sentences({screen_.recap, screen_.next_step}));
  if (screen_.game) {
    output_.tree.enter(Pane::menu);
    menu_bar_.draw(widgets, screen_.game->state, screen_.reads_aloud, layout.menu, notices_);
    if (!dialogs_.covers_all(screen_, layout.sizing)) draw_game(widgets, layout, now);
  } else {
    output_.tree.enter(Pane::lesson);
    draw_lesson(widgets, cards_, screen_, layout, now);
  }
  output_.tree.enter(Pane::notice);
  notices_.draw_strip(widgets);
  output_.tree.enter(Pane::dialog);
  dialogs_.draw(widgets, cards_, screen_);
}

void MainWindow::draw_game(const Widgets& widgets, const ScreenLayout& layout, Time now) {
  const GameScene& game = *screen_.game;
  const int last_round = table_.last_round_told(game.state, now);
  output_.tree.enter(Pane::table);
  table_.draw(widgets, cards_, screen_, layout, now);
  const auto is_covered = [&](Box part) {
    return table_.shows_result(screen_, now) && contains(layout.result, centre_of(part));
  };
  output_.tree.enter(Pane::timeline);
  if (!is_covered(layout.timeline))
    draw_timeline_bar(widgets, game, screen_.preferences.speed, last_round, layout.timeline);
  output_.tree.enter(Pane::side);
  if (is_covered(layout.side)) return;
  // The two share one place, and a question comes first. On a phone the hand has it between questions.
  if (shares_panel(layout) && !is_asking(game.state)) return;
  if (asks_questions(screen_) && (is_asking(game.state) || !screen_.preferences.show_log)) {
    // A question has the numbers of cards that may not have turned yet.
    if (is_asking(game.state) && !table_.is_settled(screen_, now)) {
      const Scope empty_panel = fixed_window("practice", layout.side);
      return;
    }
    draw_practice_panel(widgets, game, layout.side);
  } else if (screen_.preferences.show_log) {
    log_.draw(widgets, game, last_round, layout.side);
  }
}

void MainWindow::play_sounds(Time now) {
  const Preferences& preferences = screen_.preferences;
  std::vector<Sound> sounds = table_.take_sounds(now);
  if (const auto sound = lesson_.follow(screen_)) sounds.push_back(*sound);
  // A new volume is heard once its slider has been let go.
  if (!compat::is_editing() && last_heard_volume_ != preferences.volume) {
    last_heard_volume_ = preferences.volume;
    if (screen_.form) sounds.push_back(Sound::flip);
  }
  for (const Sound sound : sounds)
    machine_.speaker.play(sound, preferences.muted || is_rushing(screen_) ? 0 : preferences.volume);
}

}  // namespace war
