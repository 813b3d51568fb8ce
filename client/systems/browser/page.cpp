#include "systems/browser/page.hpp"

#include <limits>

#include "options/link.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

Time now() { return std::chrono::steady_clock::now(); }

}  // namespace

Page::Page(const Js& browser)
    : store_(browser["storage"]),
      files_(browser["files"]),
      canvas_(browser["screen"]),
      fonts_(browser["letter"]),
      speaker_(browser["sound"]),
      field_(browser["field"]) {}

void Page::start(const std::string& address, const std::string& query) {
  const Surroundings surroundings{
      {{}, "data", "config"},   registry_, store_, files_, jobs_, Host::browser, address, wall_time_now,
      canvas_.has_full_screen()};
  try {
    const LinkedGame linked = parse_query(query, registry_);
    app_ = std::make_unique<App>(surroundings, linked.game ? Opening{*linked.game} : Opening{}, now());
    if (linked.lesson) app_->offer_lesson(*linked.lesson);
    if (!linked.unknown_keys.empty())
      app_->notices().problem("War does not know " + in_quotes(linked.unknown_keys.front()) +
                              " in the address, and has left it out.");
  } catch (const std::runtime_error& error) {
    app_ = std::make_unique<App>(surroundings, Opening{}, now());
    app_->notices().problem(std::string{"The address could not be used, so here is an ordinary game. "} +
                            error.what());
  }
  if (app_->needs_export() && !app_->is_in_class())
    app_->notices().news("Some answers have not been backed up. Game > Export everything keeps them safe.");
  set_context(true);
}

void Page::set_context(bool there) {
  window_.reset();
  if (!there) return;
  const Credits credits{
      {{"DejaVu fonts", "Bitstream Vera; Arev"}, {"Emscripten, musl, libc++", "MIT; Apache 2.0"}},
      "Nothing that you do here leaves this device. The libraries' notices come with the "
      "page, in a file called licences or at the end of its source."};
  window_ = std::make_unique<MainWindow>(*app_, Machine{canvas_, fonts_, speaker_, &files_, &field_, credits},
                                         start_decoding(Png::backs, jobs_));
}

void Page::step() {
  has_news_ = false;
  if (std::exchange(store_failing_, store_.failure().has_value()) != store_.failure().has_value()) {
    if (store_failing_) {
      app_->notices().unsaved("Until it works, Game > Export everything is the way to keep your games. (" +
                              *store_.failure() + ")");
    } else {
      app_->notices().saved_again();
    }
  }
  if (window_) {
    window_->step(now());
  } else {
    canvas_.events().clear();
    app_->tick(now());
  }
  store_.tick(now());
}

double Page::time_to_step() const {
  if (has_news_ || store_failing_ != store_.failure().has_value()) return 0;
  const Time due = std::min(window_ ? window_->next_step() : app_->next_tick(), store_.next_tick());
  return due == never ? std::numeric_limits<double>::infinity() : std::max(1000 * (due - now()).count(), 0.0);
}

void Page::work() {
  for (const Time until = now() + Seconds{0.005}; jobs_.busy() && now() < until;)
    has_news_ = jobs_.run_slice() || has_news_;
  store_.tick(now());
}

bool Page::keep_everything() {
  app_->keep_everything();
  store_.tick(now());
  const bool has_played = app_->matches_begun() > 1 || app_->match().furthest() != Moment{};
  return store_.failure() && has_played;
}

void Page::tell(const std::string& news) { app_->notices().news(news); }

bool Page::press(const PageKey& key) {
  const KeyPressed press = translate_key(key);
  const Shortcut shortcut = press.shortcut;
  const bool in_popup = app_->prompt() != Prompt::none || (window_ && compat::open_popups() > 0);
  const bool opens_menu = shortcut.alt && std::ranges::any_of(menu_titles, [&](const MenuTitle& title) {
                            return key_of(title.letter) == shortcut.key;
                          });
  const bool for_widgets = in_popup && press.widget_key && !shortcut.ctrl && !shortcut.alt;
  if (!for_widgets && !opens_menu && shortcut.key != Key::escape && !app_->command_for(shortcut))
    return false;
  // Enter on a phone's own keyboard is no sign of a real one.
  if (!in_popup) canvas_.note_use_of(Pointing::mouse);
  canvas_.add(press);
  return true;
}

void Page::move_mouse(float x, float y) {
  canvas_.note_use_of(Pointing::mouse);
  canvas_.add(MouseMoved{Point{x, y}});
}

void Page::touch(int finger, Touched::Stage stage, float x, float y) {
  canvas_.note_use_of(Pointing::touch);
  canvas_.add(Touched{finger, stage, {x, y}});
}

bool Page::paste(const std::string& text) {
  redraw();
  return app_->paste(text);
}

void Page::open() {
  app_->attempt([&] { app_->open_all(files_.received()); });
  files_.forget();
  redraw();
}

}  // namespace war
