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
      notices_(surroundings_.wake),
      writer_({surroundings_.disk, notices_}),
      preferences_(surroundings_.folders.config / "preferences.toml", notices_),
      household_(surroundings_.folders.data, {surroundings_.disk, notices_}),
      shelf_(surroundings_.folders.config / "rules", surroundings_.registry, {surroundings_.disk, notices_}),
      autosave_(surroundings_.folders.data / "games", surroundings_.registry, writer_, notices_),
      meter_(surroundings_.wake),
      now_(now) {
  begin(std::move(opening));
  if (const auto left = left_games(); !left.empty()) {
    notices_.news(counted(std::ssize(left), "other game") + " left unfinished: see Game > Unfinished games.");
  }
  keep();
}

App::~App() {
  // Once more even if nothing changed: the last write may have failed, and this marks the game as the latest.
  kept_ = {};
  keep();
  household_.retry();
  writer_.finish();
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
  return {household_.anyone().id(), PlayerId::computer};
}

void App::tick(Time now) {
  now_ = now;
  if (prompt_ == Prompt::none && autopilot_.tick(*match_, preferences().speed, preferences().practice, now)) {
    notices_.problem(match_->timeline().can_advance()
                         ? "Stopped after " + counted(default_max_rounds, "round") + " with no end in sight."
                         : "A game stops at " + counted(most_kept_rounds, "round") + ".");
  }
  match_->rename_from(household_.list());
  after_play();
  if (now >= kept_at_ + keeping_interval && has_unkept_changes()) keep();
}

Time App::next_tick() const {
  return std::min(has_unkept_changes() ? kept_at_ + keeping_interval : never,
                  prompt_ == Prompt::none ? autopilot_.next_due(*match_, preferences().speed) : never);
}

void App::after_play() {
  if (match_->game().over() && !std::exchange(counted_, true)) household_.count(*match_);
  if (!preferences().show_chances) {
    meter_.switch_off();
  } else if (!autopilot_.rushing()) {
    meter_.watch(match_->game());
  }
}

App::Progress App::progress() const {
  return {matches_begun_, match_->game().moment(), match_->timeline().furthest(), match_->players()};
}

bool App::has_unkept_changes() const { return kept_ != progress() || preferences_.changed(); }

void App::keep() {
  kept_at_ = now_;
  if (std::exchange(kept_, progress()) != progress()) autosave_.write(match_->save());
  preferences_.write_changes(writer_);
}

void App::dismiss() {
  prompt_ = Prompt::none;
  next_match_.reset();
}

void App::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    dismiss();
    failure_ = error.what();
    prompt_ = Prompt::failure;
  }
}

}  // namespace war
