#include "systems/browser/page.hpp"

#include <limits>

#include "app/files/exports.hpp"
#include "options/link.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

Phrase phrase_of(const std::runtime_error& error) {
  if (const auto* const usage = dynamic_cast<const UsageError*>(&error)) return usage->phrase();
  const auto* const own = dynamic_cast<const Error*>(&error);
  return own != nullptr ? own->phrase() : error.what();
}

Time now() { return std::chrono::steady_clock::now(); }
Time milliseconds_ago(double age) { return now() - Seconds{age / 1000}; }

}  // namespace

Page::Page(const Js& browser)
    : store_(browser["storage"]),
      files_(browser["files"]),
      canvas_(browser["screen"]),
      fonts_(browser["letter"]),
      speaker_(browser["sound"]),
      field_(browser["field"]),
      network_(browser["connect"]),
      languages_(browser["languages"]),
      voice_(browser["voice"]),
      accessibility_(browser["accessibility"]),
      wake_lock_(browser["wakeLock"]) {}

void Page::start(const std::string& address, const std::string& query, bool is_framed) {
  const Platform platform{{{}, "data", "config"},
                          registry_,
                          store_,
                          files_,
                          jobs_,
                          Host::browser,
                          address,
                          wall_time_now,
                          canvas_.has_full_screen(),
                          network_.is_there() && !address.empty() ? &network_ : nullptr,
                          nullptr,
                          &languages_};
  try {
    const LinkedGame linked = parse_query(query, registry_);
    app_ = std::make_unique<App>(platform, linked.game ? Opening{*linked.game} : Opening{}, now());
    if (linked.lesson) app_->school().offer_lesson(linked.lesson);
    if (linked.invitation) app_->accept_invitation(address + "?" + *linked.invitation);
    // A portal adds keys of its own to its frame's address.
    if (!linked.unknown_keys.empty() && !is_framed)
      notices().problem(tr("War does not know {key} in the address, and has left it out.",
                           in_quotes(linked.unknown_keys.front())));
  } catch (const std::runtime_error& error) {
    app_ = std::make_unique<App>(platform, Opening{}, now());
    notices().problem(
        joined({tr("The address could not be used, so here is an ordinary game."), phrase_of(error)}, " "));
  }
  if (needs_export(app_->context()) && !app_->school().is_in_class() && !app_->school().offered())
    notices().news(tr("Some answers have not been backed up. Game > Backup keeps them safe."),
                   Notice::Topic::backup);
  const Credits credits{
      {{verbatim("Emscripten, musl, libc++"), verbatim("MIT; Apache 2.0")}, {"liblzma", tr("public domain")}},
      tr("Nothing that you do here leaves this device, but your name, picture and moves at a table that you "
         "share with other devices, and your answers in a live class. The libraries' notices come with the "
         "page, in a file called licences or at the end of its source.")};
  app_->context().services = {&canvas_, &files_, credits, &wake_lock_};
  set_context(true);
}

void Page::set_context(bool there) {
  window_.reset();
  if (there)
    window_ = std::make_unique<MainWindow>(
        *app_, Machine{canvas_, *graphics_, fonts_, speaker_, &field_, &voice_, &accessibility_}, jobs_,
        start_decoding(Png::backs, jobs_));
}

void Page::step() {
  needs_step_ = false;
  if (store_failing_ != store_.failure().has_value()) {
    store_failing_ = store_.failure().has_value();
    if (store_failing_) {
      notices().unsaved(
          tr("Until it works, Game > Backup is the way to keep your games. ({reason})", *store_.failure()));
    } else {
      notices().saved_again();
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
  if (needs_step_ || store_failing_ != store_.failure().has_value()) return 0;
  const Time due = std::min(window_ ? window_->next_step() : app_->next_tick(), store_.next_tick());
  return due == never ? std::numeric_limits<double>::infinity() : std::max(1000 * (due - now()).count(), 0.0);
}

void Page::work() {
  for (const Time until = now() + Seconds{0.005}; jobs_.busy() && now() < until;)
    needs_step_ = jobs_.run_slice() || needs_step_;
  store_.tick(now());
}

bool Page::keep_everything() {
  app_->saved_games().keep_everything();
  store_.tick(now());
  const bool has_played = app_->table().game_number() > 1 || app_->table().match().furthest() != Moment{};
  return store_.failure() && has_played;
}

void Page::tell(const std::string& news) {
  notices().news(news);
  needs_step_ = true;
}

void Page::warn(const std::string& problem) {
  notices().problem(problem);
  needs_step_ = true;
}

bool Page::press(const PageKey& key) {
  KeyPressed press = translate_key(key);
  press.made_at = milliseconds_ago(key.age);
  const Shortcut shortcut = press.shortcut;
  const bool in_popup = app_->dialog_id() != DialogId::none || (window_ && compat::open_popups() > 0);
  const bool opens_menu = shortcut.alt && std::ranges::any_of(menu_titles, [&](const MenuTitle& title) {
                            return key_of(title.letter) == shortcut.key;
                          });
  const bool for_widgets = in_popup && press.widget_key && !shortcut.ctrl && !shortcut.alt;
  const std::optional<Command> command = app_->command_for(shortcut, false);
  const bool is_ours = command && (!app_->school().is_in_class() || app_->state_of(*command).enabled);
  // A screen reader's element on the table has no focus of ImGui's, so the browser presses it.
  if (key.on_control && !in_popup && (shortcut.key == Key::enter || shortcut.key == Key::space)) return false;
  if (!for_widgets && !opens_menu && !is_ours) return false;
  // Enter on a phone's own keyboard is no sign of a real one, but Tab is.
  if (!in_popup || press.widget_key == ImGuiKey_Tab) canvas_.note_use_of(Pointing::mouse);
  canvas_.add(press);
  return true;
}

void Page::move_mouse(float x, float y) {
  canvas_.note_use_of(Pointing::mouse);
  canvas_.add(MouseMoved{Point{x, y}});
}

void Page::set_button(bool down, double age) {
  canvas_.add(ButtonChanged{down, false, milliseconds_ago(age)});
}

void Page::touch(int finger, Touched::Stage stage, float x, float y, double age) {
  canvas_.note_use_of(Pointing::touch);
  canvas_.add(Touched{finger, stage, {x, y}, milliseconds_ago(age)});
}

bool Page::paste(const std::string& text) {
  const Command paste{Action::paste, text};
  const bool is_taken = app_->state_of(paste).enabled;
  app_->execute(paste);
  redraw();
  return is_taken;
}

Js Page::place_of(const std::string& id) const {
  const ControlNode* const node = window_ ? window_->controls().with(ControlId{id}) : nullptr;
  if (node == nullptr) return Js::null();
  return Js::array(std::vector{centre_of(node->box).x, centre_of(node->box).y});
}

/// Nobody has opened the ones that ask who the pupil is, so there is nothing behind them to go back to.
int Page::dialogs_open() const {
  const DialogStack& dialogs = app_->context().dialogs;
  return dialogs.count() - (dialogs.has(DialogId::pupil) || dialogs.has(DialogId::attending) ? 1 : 0);
}

void Page::open() {
  app_->execute({Action::open_files, files_.received()});
  files_.forget();
  redraw();
}

}  // namespace war
