#include "app/game/local_table.hpp"

#include "app/challenges/ladder.hpp"
#include "app/game/results.hpp"
#include "view/narration.hpp"
#include "view/opponents.hpp"

namespace war {

void LocalTable::start(Match match) {
  Preferences& preferences = context_.preferences;
  match_ = std::move(match);
  context_.notices.withdraw(Notice::Topic::game);
  match_->rename_from(context_.household.list());
  // Questions that were switched on for one game do not follow to the next, unless that has sums too.
  preferences.practice = match_->match_info().questions.value_or(
      preferences.practice && (game_number_ == 0 || has_sums(match_->rules().settings())));
  match_->set_questions(preferences.practice);
  match_->pass_empty_battles();
  match_->resume_questions(context_.now);
  was_fresh_ = !match_->has_begun();
  if (match_->has_hands() && was_fresh_ && context_.household.has_tried(*match_)) match_->note_help();
  ++game_number_;
  pause_ = {};
  recorded_line_.reset();
  try_noted_ = false;
  ties_passed_.clear();
  record_news_ = {};
  newcomers_ = {};
  for (const Seat seat : match_->has_hands() ? match_->people() : SeatSet{})
    newcomers_.insert_if(is_new_to_hands(context_.household.list(), match_->player(seat).id()), seat);
  computers_.reset();
  adviser_.forget();
  meter_.switch_off();
  const bool plays_itself = match_->people().empty() && !match_->looking_back();
  autopilot_.engage(plays_itself ? Autopilot::Mode::autoplay : Autopilot::Mode::off, *match_,
                    context_.now + battle_time(preferences.speed));
}

void LocalTable::reseat(std::vector<Player> players) {
  match_->reseat(std::move(players));
  match_->rename_from(context_.household.list());
}

GameScene LocalTable::scene_for(std::optional<Seat> viewer) const {
  GameScene scene{.state = match_->state_for(viewer),
                  .chances = meter_.chances(),
                  .autoplay = is_on(Action::autoplay) ? Autoplay::paced : Autoplay::off,
                  .rounds = &match_->timeline().rounds(),
                  .war_rounds = &war_rounds(),
                  .challenge_title = challenge_title(*match_),
                  .newcomers = newcomers_,
                  .record_news = record_news_,
                  .aces_dealt = match_->aces_dealt()};
  if (!ties_passed_.empty() && ties_passed_.front().round() == scene.state.table.round())
    scene.ties_passed = ties_passed_;
  if (autopilot_.rushing()) scene.autoplay = Autoplay::rushing;
  if (match_->has_hands()) scene.state.seated_players = with_opponents(scene.state.seated_players);
  return scene;
}

void LocalTable::show(Screen& screen) const {
  screen.title = window_title(
      {title_of(match_->rules()), deal_text(match_->start()), tr("round {round}", match_->moment().rounds)});
}

std::vector<PlayerId> LocalTable::listeners() const {
  if (match_->asking()) return {match_->player(match_->quiz()->question().seat).id()};
  std::vector<PlayerId> ids;
  for (const Seat seat : match_->people()) ids.push_back(match_->player(seat).id());
  return ids;
}

void LocalTable::put_off(Seconds time) {
  // The window asks after the voice several times within this.
  constexpr Seconds after_the_voice{0.4};
  match_->put_off_question(time);
  if (autopilot_.mode() == Autopilot::Mode::off) computers_.hold_until(context_.now + after_the_voice);
}

bool LocalTable::guards_play() const {
  const Snapshot table = match_->shown();
  SeatSet still_in;
  for (const Seat seat : match_->people()) {
    if (!table.seat(seat).out) still_in.insert(seat);
  }
  return !still_in.empty() && !match_->over() && (match_->people().size() > 1 || match_->asks_questions());
}

bool LocalTable::can(const Command& command) const {
  switch (command.action) {
    case Action::review:
      return match_->has_hands() && match_->timeline().finished() && !match_->people().empty();
    case Action::open_hands: return match_->people().size() > 1;
    case Action::play_again: return match_->over();
    case Action::finish_now: return !match_->timeline().finished() && match_->furthest().rounds > 0;
    case Action::battle:
    case Action::round:
    case Action::turn: return match_->can_go_on() && !match_->asking();
    case Action::to_war:
    case Action::to_end:
    case Action::autoplay: return match_->can_go_on();
    case Action::type: return match_->asking();
    case Action::restart: return match_->match_info().challenge != Challenge::ladder;
    case Action::table:
    case Action::cheer:
    case Action::take_seat: return false;
    default: return true;
  }
}

bool LocalTable::is_on(Action action) const {
  if (action == Action::practice) return match_->match_info().questions == true;
  if (action == Action::open_hands) return match_->match_info().open_hands;
  return action == Action::autoplay && autopilot_.mode() == Autopilot::Mode::autoplay;
}

void LocalTable::execute(const Command& command) {
  Preferences& preferences = context_.preferences;
  switch (command.action) {
    case Action::finish_now:
      autopilot_.stop();
      context_.notices.withdraw(Notice::Topic::game);
      return match_->finish_now();
    case Action::practice:
      preferences.practice = !is_on(Action::practice);
      return match_->set_questions(preferences.practice);
    case Action::open_hands:
      preferences.open_hands = !is_on(Action::open_hands);
      return match_->set_open_hands(preferences.open_hands);
    case Action::hint: match_->note_help(); return adviser_.begin(*match_, ComputerLevel::expert);
    case Action::battle:
    case Action::turn:
    case Action::round:
    case Action::to_war:
    case Action::to_end:
    case Action::autoplay: return play_on(command);
    default: return;
  }
}

void LocalTable::play_on(const Command& command) {
  using Mode = Autopilot::Mode;
  const bool was_autoplay = is_on(Action::autoplay);
  context_.notices.withdraw(Notice::Topic::game);
  ties_passed_.clear();
  if (autopilot_.rushing()) autopilot_.stop();
  if (match_->awaits_computer() && command.action != Action::autoplay) computers_.hurry();
  SeatSet turning = keyed_seats();
  switch (command.action) {
    case Action::autoplay: autopilot_.engage(was_autoplay ? Mode::off : Mode::autoplay, *match_); break;
    case Action::to_war: autopilot_.engage(Mode::to_war, *match_); break;
    case Action::to_end: autopilot_.engage(Mode::to_end, *match_); break;
    case Action::round: return play_round();
    case Action::turn:
      if (!match_->people().contains(std::get<Seat>(command.argument))) return;
      turning = {};
      turning.insert(std::get<Seat>(command.argument));
      [[fallthrough]];
    default:
      if (pause_.is_on(context_.now)) return pause_.hold_back(turning);
      return turn(turning);
  }
  // The first slice of a rush is most often all of it, and the next key should find it done.
  tick();
}

void LocalTable::play_round() {
  const SeatSet everyone = keyed_seats();
  match_->turn(everyone, context_.now);
  while (is_mid_round(match_->game().position().phase) && !match_->asking() &&
         match_->timeline().can_advance()) {
    if (!match_->has_hands()) ties_passed_.push_back(match_->shown());
    match_->turn(everyone, context_.now);
  }
}

void LocalTable::turn(SeatSet seats) {
  const bool guarded = guards_play() && !match_->has_hands();
  const Moment before = match_->moment();
  match_->turn(seats, context_.now);
  if (!guarded || match_->moment() == before) return;
  const Speed speed = context_.preferences.speed;
  const Seconds motion =
      context_.preferences.reduced_motion ? motion_time(speed) : motion_time(match_->shown(), speed);
  pause_.begin(context_.now + motion + reading_time);
}

void LocalTable::play(Seat seat, const Move& move) {
  if (std::holds_alternative<Card>(move)) autopilot_.stop();
  if (const auto first_answer = match_->play(seat, move, context_.now))
    record_answer(context_, seated_player_at(match_->state_for({}), seat), *first_answer);
}

void LocalTable::go_to(Moment moment) {
  pause_ = {};
  ties_passed_.clear();
  autopilot_.stop();
  context_.notices.withdraw(Notice::Topic::game);
  match_->go_to(moment);
}

void LocalTable::go_back() {
  pause_ = {};
  ties_passed_.clear();
  autopilot_.stop();
  context_.notices.withdraw(Notice::Topic::game);
  match_->go_back();
}

/// With nobody to play against, they stop and go as autoplay does.
bool LocalTable::computers_may_play() const {
  return !match_->people().empty() || autopilot_.mode() != Autopilot::Mode::off || computers_.hurried();
}

void LocalTable::tick() {
  const Speed speed = context_.preferences.speed;
  if (autopilot_.tick(*match_, speed, context_.now)) {
    context_.notices.problem(
        match_->timeline().full()
            ? tr("The game has grown too long to keep, and stops here.")
            : tr_n("Stopped after {count} round with no end in sight.",
                   "Stopped after {count} rounds with no end in sight.", patience_for(*match_)),
        Notice::Topic::game);
  }
  match_->pass_empty_battles();
  if (const auto seats = pause_.release(context_.now)) turn(*seats);
  if (computers_may_play()) computers_.tick(*match_, speed, autopilot_.rushing(), context_.now);
  // Now, or the last frame to be drawn would be part of a rush, whose words are not spoken.
  if (match_->over()) autopilot_.stop();
}

void LocalTable::wait() {
  match_->stop_clock();
  pause_ = {};
}

Time LocalTable::next_tick() const {
  return std::min({pause_.next_due(),
                   computers_may_play() ? computers_.next_due(*match_, autopilot_.rushing()) : never,
                   autopilot_.next_due(*match_, context_.preferences.speed)});
}

void LocalTable::note_try() {
  // Another copy of this deal may have been played while this one lay untouched.
  if (was_fresh_ && context_.household.has_tried(*match_)) match_->note_help();
  context_.household.note_try(*match_);
}

/// A restore, here or in another window, may have taken away the placeholder that sits at an untouched table.
void LocalTable::follow_placeholder() {
  Household& household = context_.household;
  std::vector<Player> players = match_->players();
  const auto you = std::ranges::find_if(players, is_placeholder, &Player::name);
  if (you == players.end() || !is_listed(you->id()) || context_.dialogs.has(DialogId::strangers)) return;
  if (match_->has_begun()) return household.put_to_use(std::array{you->id()});
  if (household.list().known_as(you->id()) != nullptr) return;
  const Player* const listed = household.list().find(you->name());
  const Player heir = listed != nullptr ? *listed : household.first_or_add();
  if (std::ranges::count(players, heir.id(), &Player::id) > 0) return;
  *you = heir;
  match_->reseat(players);
}

void LocalTable::follow(SharedScreen& screen) {
  Household& household = context_.household;
  match_->pass_empty_battles();
  match_->keep_time(context_.now);
  follow_placeholder();
  match_->rename_from(household.list());
  screen.follow(*match_);
  if (const auto card = adviser_.answer(*match_)) {
    screen.show_hint(*card);
    adviser_.forget();
  }
  if (!try_noted_ && match_->has_hands() && match_->has_begun()) {
    try_noted_ = true;
    note_try();
  }
  // Who is to get the record may still be an open question.
  if (match_->over() && !context_.dialogs.has(DialogId::strangers) && recorded_line_ != match_->lines()) {
    recorded_line_ = match_->lines();
    record_news_ = record_result(context_, *match_);
  }
  if (!context_.preferences.show_chances) return meter_.switch_off();
  if (autopilot_.rushing()) return;
  if (match_->has_hands()) return meter_.watch(match_->game().view(screen.viewer()));
  meter_.watch(match_->game());
}

}  // namespace war
