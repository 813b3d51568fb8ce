// The app's life: starting, keeping things as time passes, and ending.
#include "app/app.hpp"

#include "war/text/words.hpp"

namespace war {
namespace {

/// With the write itself, well inside the second of play that a crash may cost.
constexpr Seconds keeping_interval{0.25};

}  // namespace

App::App(Surroundings surroundings, Opening opening, Time now)
    : surroundings_(std::move(surroundings)),
      writes_(surroundings_.store, surroundings_.jobs, notices_),
      preferences_(surroundings_.folders.config / "preferences.toml", writes_),
      household_(surroundings_.folders.data, writes_, surroundings_.calendar),
      shelf_(surroundings_.folders.config / "rules", surroundings_.registry, writes_),
      autosave_(surroundings_.folders.data / "games", surroundings_.registry, writes_),
      meter_(surroundings_.jobs),
      now_(now) {
  const bool carries_on = std::holds_alternative<std::monostate>(opening);
  begin(std::move(opening));
  if (!carries_on) displaced_.emplace(autosave_, match_->save(), surroundings_.jobs);
  settle_prompt();
  keep();
}

App::~App() { keep_everything(); }

std::optional<std::string> App::keep_everything() {
  // Once more even if nothing changed, which marks the game as the latest.
  kept_ = {};
  keep();
  writes_.finish();
  const bool at_risk =
      household_.has_unwritten() || (autosave_.is_unwritten() && is_worth_keeping()) ||
      (writes_.failure() && std::ranges::any_of(autosave_.others(), [](const LeftFile& file) {
         return file.unwritten.has_value();
       }));
  return at_risk ? writes_.failure() : std::nullopt;
}

void App::ask_to_quit() {
  // Asked twice, it goes.
  const auto cause = prompt_ == Prompt::unsaved ? std::nullopt : keep_everything();
  if (!cause) return quit();
  arrival_.reset();
  failure_ = *cause;
  show_over(Prompt::unsaved);
}

std::vector<Rules> App::all_rules() const {
  std::vector<Rules> rules;
  for (const auto& variant : surroundings_.registry.variants()) rules.emplace_back(variant);
  for (const HouseRules& house : shelf_.all()) rules.push_back(house.rules);
  return rules;
}

std::vector<PlayerId> App::usual_seats() {
  const std::vector<PlayerId>& seats = preferences().seats;
  const auto known = [&](PlayerId id) {
    return id == PlayerId::computer || household_.list().find(id) != nullptr;
  };
  if (seats.size() >= fewest_seats && std::ranges::all_of(seats, known)) return seats;
  return {household_.first_or_add().id(), PlayerId::computer};
}

void App::tick(Time now) {
  now_ = now;
  writes_.tick(now);
  if (arrival_ && arrival_->loading->ready()) attempt([this] { seat_arrival(); });
  if (displaced_ && !displaced_->searching()) {
    if (const auto left = std::ssize(displaced_->found()); left > 0)
      notices_.news(counted(left, "other game") + " left unfinished: see Game > Unfinished games.");
    displaced_.reset();
  }
  if (!game_waits() && autopilot_.tick(*match_, preferences().speed, preferences().practice, now)) {
    notices_.problem(match_->timeline().full() ? "The game has grown too long to keep, and stops here."
                                               : "Stopped after " + counted(patience_for(*match_), "round") +
                                                     " with no end in sight.");
  }
  if (game_waits()) match_->stop_clock();
  if (const auto seats = pause_.release(now); seats && !game_waits()) turn(*seats, {});
  if (computers_may_play())
    computers_.tick(*match_, preferences().speed, asks_questions(), autopilot_.rushing(), now);
  if (const auto card = adviser_.answer(*match_)) {
    match_->show_hint(*card);
    adviser_.forget();
  }
  match_->rename_from(household_.list());
  after_play();
  if (now >= kept_at_ + keeping_interval && has_unkept_changes()) keep();
}

/// With nobody to play against, they stop and go as autoplay does.
bool App::computers_may_play() const {
  return !game_waits() &&
         (!match_->people().empty() || autopilot_.mode() != Autopilot::Mode::off || computers_.hurried());
}

Time App::next_tick() const {
  return std::min({has_unkept_changes() ? kept_at_ + keeping_interval : never, writes_.next_tick(),
                   pause_.next_due(),
                   computers_may_play() ? computers_.next_due(*match_, autopilot_.rushing()) : never,
                   game_waits() ? never : autopilot_.next_due(*match_, preferences().speed)});
}

void App::after_play() {
  match_->set_open_hands(preferences().open_hands);
  match_->set_questions(preferences().practice);
  match_->keep_time(now_);
  settle_prompt();
  if (!match_->timeline().moves().empty() && !std::exchange(try_noted_, true)) household_.note_try(*match_);
  // Who is to get the record may still be an open question.
  if (match_->over() && !intake_.has(Origin::save) && std::exchange(counted_, match_->id()) != match_->id())
    household_.count(*match_);
  if (!preferences().show_chances) {
    meter_.switch_off();
  } else if (!autopilot_.rushing()) {
    match_->has_hands() ? meter_.watch(match_->view()) : meter_.watch(match_->game());
  }
}

App::Progress App::progress() const {
  return {matches_begun_,    match_->moment(),   reach(),       match_->help(),
          match_->players(), match_->occasion(), match_->over()};
}

bool App::has_unkept_changes() const { return kept_ != progress() || preferences_.changed(); }

void App::keep() {
  kept_at_ = now_;
  // The empty table that waits for a long game must not pass for the latest game itself.
  const bool stands_in = arrival_ && match_->timeline().furthest() == Moment{};
  if (std::exchange(kept_, progress()) != progress() && !stands_in) autosave_.write(match_->save());
  preferences_.write_changes();
}

void App::show_over(Prompt prompt) {
  if (prompt_ == Prompt::classroom || prompt_ == Prompt::lesson_over) beneath_ = prompt_;
  prompt_ = prompt;
}

void App::dismiss() {
  // What a dialog was about goes with it.
  if (prompt_ == Prompt::lesson_over) school_.clear_lesson();
  if (prompt_ == Prompt::pupil) school_.link({});
  if (prompt_ == Prompt::class_list) school_.forget_offer();
  prompt_ = std::exchange(beneath_, Prompt::none);
  arrival_.reset();
  settle_prompt();
}

void App::attempt(const std::function<void()>& work) {
  try {
    return work();
  } catch (const Error& error) {
    failure_ = error.what();
  } catch (const std::bad_alloc&) {
    failure_ = "there is not enough memory for that";
  }
  arrival_.reset();
  // Those who are still to be placed must not be lost to one bad file among many.
  if (prompt_ == Prompt::strangers) beneath_ = prompt_;
  show_over(Prompt::failure);
}

}  // namespace war
