// What happens at the table: its commands, and the passing of time.
#include "app/game/local_table.hpp"

#include <fmt/format.h>

#include "app/challenges/announcements.hpp"
#include "app/game/results.hpp"
#include "view/narration.hpp"
#include "view/opponents.hpp"
#include "view/speech.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

int last_war(const Match& match) { return war_before(match.shown().round(), match.timeline().war_rounds()); }

}  // namespace

void LocalTable::seat(Match match) {
  Preferences& preferences = context_.preferences;
  match_ = std::move(match);
  match_->rename_from(context_.household.list());
  // Questions that were switched on for one game do not follow to the next, unless that has sums too.
  preferences.practice = match_->match_info().questions.value_or(
      preferences.practice && (matches_begun_ == 0 || has_sums(match_->rules().settings())));
  match_->set_questions(preferences.practice);
  match_->pass_empty_battles();
  match_->resume_questions(context_.now);
  was_fresh_ = !match_->has_begun();
  if (match_->has_hands() && was_fresh_ && context_.household.has_tried(*match_)) match_->note_help();
  ++matches_begun_;
  screen_ = {};
  screen_.follow(*match_);
  pad_ = {};
  pause_ = {};
  counted_.reset();
  try_noted_ = false;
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

GameScene LocalTable::scene() const {
  const Autoplay autoplay = autopilot_.rushing()      ? Autoplay::rushing
                            : is_on(Action::autoplay) ? Autoplay::paced
                                                      : Autoplay::off;
  GameScene scene{match_->state_for(screen_.viewer()),
                  matches_begun_,
                  screen_.hand(),
                  pad_.typed(),
                  meter_.chances(),
                  autoplay,
                  &match_->timeline().rounds(),
                  &match_->timeline().war_rounds()};
  if (match_->has_hands()) scene.state.seated_players = with_opponents(scene.state.seated_players);
  scene.billing = billing_of(*match_);
  scene.steps = step_buttons();
  return scene;
}

void LocalTable::show(Screen& screen) const {
  screen.game = scene();
  screen.title = window_title(
      {title_of(match_->rules()), deal_text(match_->start()), tr("round {round}", match_->moment().rounds)});
  screen.spoken = spoken(*screen.game);
  screen.recap = recap_of(*screen.game);
}

std::vector<PlayerId> LocalTable::listeners() const {
  if (match_->asking()) return {match_->player(match_->quiz()->question().seat).id()};
  std::vector<PlayerId> ids;
  for (const Seat seat : match_->people()) ids.push_back(match_->player(seat).id());
  return ids;
}

bool LocalTable::guards_play() const {
  const Snapshot table = match_->shown();
  SeatSet still_in;
  for (const Seat seat : match_->people()) {
    if (!table.seat(seat).out) still_in.insert(seat);
  }
  return !still_in.empty() && !match_->over() && (match_->people().size() > 1 || match_->asks_questions());
}

Command LocalTable::as_pressed(Action action) const {
  if (!guards_play() || is_on(action)) return {action};
  if (action == Action::round) return {Action::battle};
  if (action == Action::to_end && match_->looking_back()) return {Action::go_to, match_->furthest()};
  const bool skips = action == Action::to_war || action == Action::to_end || action == Action::autoplay;
  return {skips ? Action::stray : action};
}

std::optional<Command> LocalTable::command_for(Shortcut shortcut, bool held,
                                               std::optional<Command> usual) const {
  const auto once = [&](const Command& command) { return held ? std::nullopt : std::optional{command}; };
  if (match_->asking() && AnswerPad::takes(shortcut, match_->quiz()->question()))
    return once({Action::type, shortcut.key});
  if (!shortcut.ctrl && !shortcut.alt && arrows_choose()) {
    if (auto command = screen_.command_for(shortcut.key, held)) return command;
  }
  if (!usual || usual->action == Action::turn || usual->action == Action::back || !guards_play())
    return usual;
  return once(as_pressed(usual->action));
}

bool LocalTable::can(Action action) const {
  const std::optional<ShownHand>& hand = screen_.hand();
  switch (action) {
    case Action::hint:
    case Action::select:
    case Action::lay: return hand && hand->playable;
    case Action::uncover: return hand && hand->covered;
    case Action::cards_played: return match_->has_hands();
    case Action::review:
      return match_->has_hands() && match_->timeline().finished() && !match_->people().empty();
    case Action::open_hands: return match_->people().size() > 1;
    case Action::play_again: return match_->over() && !pause_.is_on(context_.now);
    case Action::finish_now: return !match_->timeline().finished() && match_->furthest().rounds > 0;
    case Action::battle:
    case Action::round:
    case Action::turn: return match_->can_go_on() && !match_->asking();
    case Action::to_war:
    case Action::to_end:
    case Action::autoplay: return match_->can_go_on();
    case Action::type: return match_->asking();
    case Action::back:
    case Action::to_deal: return match_->shown().round() > 0;
    case Action::back_to_war: return last_war(*match_) > 0;
    case Action::faster: return context_.preferences.speed != Speed::instant;
    case Action::slower: return context_.preferences.speed != Speed::slow;
    case Action::restart: return match_->match_info().challenge != Challenge::ladder;
    case Action::table:
    case Action::cheer:
    case Action::take_seat:
    case Action::go_alone:
    case Action::stop_lesson: return false;
    default: return true;
  }
}

bool LocalTable::is_on(Action action) const {
  if (action == Action::practice) return match_->match_info().questions == true;
  if (action == Action::open_hands) return match_->match_info().open_hands;
  return action == Action::autoplay && autopilot_.mode() == Autopilot::Mode::autoplay;
}

CommandState LocalTable::state_of(const Command& command) const {
  const Action action = command.action;
  // Against the computer a pile may be tapped as fast as one likes. Among people, each tap is for one battle.
  const bool is_for_this_turn = action == Action::type || action == Action::lay ||
                                action == Action::uncover || (action == Action::turn && guards_play());
  return {can(action), is_on(action), is_for_this_turn ? match_->changes() : 0};
}

void LocalTable::execute(const Command& command) {
  Preferences& preferences = context_.preferences;
  switch (command.action) {
    case Action::stray: return context_.notices.news(tr("To skip ahead, use the Play menu."));
    case Action::finish_now: autopilot_.stop(); return match_->finish_now();
    case Action::faster:
    case Action::slower: return change_speed(preferences, command.action);
    case Action::practice: return match_->set_questions(preferences.practice = !is_on(Action::practice));
    case Action::open_hands:
      return match_->set_open_hands(preferences.open_hands = !is_on(Action::open_hands));
    case Action::uncover: return screen_.uncover();
    case Action::select: return screen_.move_selection(std::get<Key>(command.argument));
    case Action::hint: match_->note_help(); return adviser_.begin(*match_, Level::expert);
    case Action::lay:
      autopilot_.stop();
      match_->play(screen_.hand()->seat, std::get<Card>(command.argument), context_.now);
      return;
    case Action::type: return answer(std::get<Key>(command.argument));
    case Action::battle:
    case Action::turn:
    case Action::round:
    case Action::to_war:
    case Action::to_end:
    case Action::autoplay: return play(command);
    case Action::back:
    case Action::back_to_war:
    case Action::to_deal:
    case Action::go_to: return look_back(command);
    default: return;
  }
}

void LocalTable::play(const Command& command) {
  using Mode = Autopilot::Mode;
  const bool was_autoplay = is_on(Action::autoplay);
  if (autopilot_.rushing()) autopilot_.stop();
  if (match_->awaits_computer() && command.action != Action::autoplay) computers_.hurry();
  SeatSet turning = match_->game().position().table;
  switch (command.action) {
    case Action::autoplay: autopilot_.engage(was_autoplay ? Mode::off : Mode::autoplay, *match_); break;
    case Action::to_war: autopilot_.engage(Mode::to_war, *match_); break;
    case Action::to_end: autopilot_.engage(Mode::to_end, *match_); break;
    case Action::turn:
      if (!match_->people().contains(std::get<Seat>(command.argument))) return;
      turning = {};
      turning.insert(std::get<Seat>(command.argument));
      [[fallthrough]];
    case Action::battle: return pause_.is_on(context_.now) ? pause_.hold_back(turning) : turn(turning);
    default: do { match_->turn(turning, context_.now);
      } while (is_mid_round(match_->game().position().phase) && !match_->asking() &&
               match_->timeline().can_advance());
      return;
  }
  // The first slice of a rush is most often all of it, and the next key should find it done.
  tick();
}

void LocalTable::turn(SeatSet seats) {
  const bool guarded = guards_play() && !match_->has_hands();
  const Moment before = match_->moment();
  match_->turn(seats, context_.now);
  if (!guarded || match_->moment() == before) return;
  const Seconds motion =
      motion_time(context_.preferences.speed) * (followed_a_tie(*match_) ? slower_in_war : 1);
  pause_.begin(context_.now + motion + reading_time);
}

void LocalTable::answer(Key key) {
  const Seat seat = match_->quiz()->question().seat;
  const std::optional<Move> move = pad_.type(key, *match_->quiz());
  if (!move) return;
  if (const auto first = match_->play(seat, *move, context_.now))
    context_.household.note(match_->player(seat).id(), *first);
}

void LocalTable::look_back(const Command& command) {
  pause_ = {};
  autopilot_.stop();
  screen_.cover();
  switch (command.action) {
    case Action::back: return match_->go_back();
    case Action::back_to_war: return match_->go_to({last_war(*match_), 0});
    case Action::to_deal: return match_->go_to({});
    default: return match_->go_to(std::get<Moment>(command.argument));
  }
}

/// With nobody to play against, they stop and go as autoplay does.
bool LocalTable::computers_may_play() const {
  return !match_->people().empty() || autopilot_.mode() != Autopilot::Mode::off || computers_.hurried();
}

void LocalTable::tick() {
  const Speed speed = context_.preferences.speed;
  if (autopilot_.tick(*match_, speed, context_.now)) {
    context_.notices.problem(match_->timeline().full()
                                 ? tr("The game has grown too long to keep, and stops here.")
                                 : tr_n("Stopped after {count} round with no end in sight.",
                                        "Stopped after {count} rounds with no end in sight.",
                                        patience_for(*match_)));
  }
  match_->pass_empty_battles();
  if (const auto seats = pause_.release(context_.now)) turn(*seats);
  if (computers_may_play()) computers_.tick(*match_, speed, autopilot_.rushing(), context_.now);
  // Now, or the last frame to be drawn would be part of a rush, whose words are not spoken.
  if (match_->over()) autopilot_.stop();
  follow();
}

void LocalTable::wait() {
  match_->stop_clock();
  pause_ = {};
  follow();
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
  const auto you = std::ranges::find_if(players, is_stand_in, &Player::name);
  if (you == players.end() || !is_listed(you->id()) || context_.dialogs.has(DialogId::strangers)) return;
  if (match_->has_begun()) return household.put_to_use(std::array{you->id()});
  if (household.list().known_as(you->id()) != nullptr) return;
  const Player* const listed = household.list().find(you->name());
  const Player heir = listed != nullptr ? *listed : household.first_or_add();
  if (std::ranges::count(players, heir.id(), &Player::id) > 0) return;
  *you = heir;
  match_->reseat(players);
}

void LocalTable::follow() {
  Household& household = context_.household;
  match_->pass_empty_battles();
  match_->keep_time(context_.now);
  follow_placeholder();
  match_->rename_from(household.list());
  screen_.follow(*match_);
  if (!match_->asking()) pad_ = {};
  if (const auto card = adviser_.answer(*match_)) {
    screen_.show_hint(*card);
    adviser_.forget();
  }
  if (!try_noted_ && match_->has_hands() && match_->has_begun()) {
    try_noted_ = true;
    note_try();
  }
  // Who is to get the record may still be an open question.
  if (match_->over() && !context_.dialogs.has(DialogId::strangers) &&
      std::exchange(counted_, match_->lines()) != match_->lines())
    record_result(context_, *match_);
  if (!context_.preferences.show_chances) {
    meter_.switch_off();
  } else if (!autopilot_.rushing()) {
    match_->has_hands() ? meter_.watch(match_->game().view(screen_.viewer())) : meter_.watch(match_->game());
  }
}

}  // namespace war
