// Each command: whether it can be given, and what it does.
#include "app/app.hpp"

namespace war {
namespace {

/// The preference that an action switches on and off, or null.
bool Preferences::*switch_for(Action action) {
  switch (action) {
    case Action::practice: return &Preferences::practice;
    case Action::open_hands: return &Preferences::open_hands;
    case Action::log: return &Preferences::show_log;
    case Action::chances: return &Preferences::show_chances;
    case Action::mute: return &Preferences::muted;
    case Action::full_screen: return &Preferences::full_screen;
    default: return nullptr;
  }
}

Prompt prompt_for(Action action) {
  switch (action) {
    case Action::new_game: return Prompt::new_game;
    case Action::numbered_deal: return Prompt::numbered_deal;
    case Action::link: return Prompt::link;
    case Action::unfinished_games: return Prompt::unfinished_games;
    case Action::players: return Prompt::players;
    case Action::house_rules: return Prompt::house_rules;
    case Action::odds: return Prompt::odds;
    case Action::cards_played: return Prompt::cards_played;
    case Action::review: return Prompt::review;
    case Action::preferences: return Prompt::preferences;
    case Action::how_to_play: return Prompt::how_to_play;
    case Action::about: return Prompt::about;
    case Action::menu: return Prompt::menu;
    case Action::lesson: return Prompt::lesson;
    case Action::classroom: return Prompt::classroom;
    case Action::pupil_mode: return Prompt::pupil_mode;
    case Action::stop_lesson: return Prompt::stop_lesson;
    default: return Prompt::none;
  }
}

/// The last war that ended before the round on show, or 0.
int last_war(const Match& match) {
  const std::vector<int>& wars = match.timeline().war_rounds();
  const auto later = std::ranges::lower_bound(wars, match.shown().round());
  return later == wars.begin() ? 0 : *std::prev(later);
}

}  // namespace

std::optional<Command> App::command_for(Shortcut shortcut, bool held) const {
  if (school_.lesson() != nullptr) return lesson_command_for(shortcut, held);
  const Key key = shortcut.key;
  const bool plain = !shortcut.ctrl && !shortcut.alt;
  const auto once = [&](const Command& command) { return held ? std::nullopt : std::optional{command}; };
  if (plain && is_for_answers(key) && match_->asking()) return once({Action::type, key});
  if (plain && (key == Key::enter || key == Key::space) && can(Action::uncover))
    return once({Action::uncover});
  if (plain && arrows_choose()) {
    if (key == Key::left || key == Key::right) return Command{Action::pick, key};
    if (is_digit(key) || key == Key::enter) return once({Action::pick, key});
  }
  const auto command = war::command_for(shortcut, held, surroundings_.host);
  if (command && command->action == Action::full_screen && !surroundings_.has_full_screen)
    return std::nullopt;
  if (!command || command->action == Action::turn || !guards_play()) return command;
  return command->action == Action::back ? command : once(as_pressed(command->action));
}

bool App::guards_play() const {
  SeatSet still_in;
  for (const Seat seat : match_->people()) {
    if (!match_->shown().seat(seat).out) still_in.insert(seat);
  }
  return !still_in.empty() && !match_->over() && (match_->people().size() > 1 || asks_questions());
}

Command App::as_pressed(Action action) const {
  if (!guards_play() || is_on(action)) return {action};
  if (action == Action::round) return {Action::battle};
  if (action == Action::to_end && match_->looking_back()) return {Action::go_to, match_->furthest()};
  const bool skips = action == Action::to_war || action == Action::to_end || action == Action::autoplay;
  return {skips ? Action::stray : action};
}

bool App::arrows_choose() const {
  return match_->has_hands() && !match_->people().empty() && !match_->over();
}

Shortcut App::shortcut_for(const CommandInfo& info) const {
  if (as_pressed(info.action).action != info.action) return {};
  const bool is_arrow = info.shortcut.key == Key::left || info.shortcut.key == Key::right;
  return is_arrow && arrows_choose() ? info.alternative : info.shortcut;
}

bool App::offers(const CommandInfo& info) const {
  return (!info.needs_hands || match_->has_hands()) &&
         (info.action != Action::full_screen || surroundings_.has_full_screen);
}

bool App::can(Action action) const {
  if (action == Action::full_screen && !surroundings_.has_full_screen) return false;
  if (action == Action::lesson_key || action == Action::stop_lesson)
    return school_.lesson() != nullptr && prompt_ == Prompt::none;
  if (is_in_class())
    return action == Action::quit || action == Action::mute ||
           (action == Action::full_screen && !preferences().pupil_mode);
  const std::optional<ShownHand>& hand = match_->hand();
  switch (action) {
    case Action::hint:
    case Action::pick:
    case Action::lay: return hand && hand->playable;
    case Action::uncover: return hand && hand->covered;
    case Action::cards_played: return match_->has_hands();
    case Action::review:
      return match_->has_hands() && match_->timeline().finished() && !match_->people().empty();
    case Action::open_hands: return match_->people().size() > 1;
    case Action::play_again: return match_->game().over();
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
    case Action::faster: return preferences().speed != Speed::instant;
    case Action::slower: return preferences().speed != Speed::slow;
    default: return true;
  }
}

bool App::is_on(Action action) const {
  if (const auto flag = switch_for(action)) return preferences().*flag;
  return action == Action::autoplay && autopilot_.mode() == Autopilot::Mode::autoplay;
}

void App::execute(const Command& command) {
  if (!can(command.action)) return;
  attempt([&] { perform(command); });
  after_play();
}

void App::perform(const Command& command) {
  const Action action = command.action;
  const Game& game = match_->game();
  if (const auto flag = switch_for(action)) preferences().*flag = !(preferences().*flag);
  if (prompt_for(action) != Prompt::none) prompt_ = prompt_for(action);
  switch (action) {
    case Action::stray: return notices_.news("To skip ahead, use the Play menu.");
    case Action::finish_now: autopilot_.stop(); return match_->finish_now();
    case Action::play_again:
      if (pause_.is_on(now_)) return;
      return start(game.rules(), Start{random_deal(), game.start().seats()}, match_->players());
    case Action::daily_deal: return start_daily_deal();
    case Action::restart:
      if (match_->has_hands()) return start(game.rules(), game.start(), match_->players());
      // It keeps its id: played again to the same end, it is still the same game.
      return replace_match(
          {Timeline{game.rules(), game.start()},
           match_->players(),
           match_->id(),
           Help::none,
           {match_->occasion().time_limit, {}, match_->occasion().games_won, preferences().practice}});
    case Action::open: return ask_for_file(FileUse::open);
    case Action::save: return save();
    case Action::save_as: return ask_for_file(FileUse::save);
    case Action::export_everything: return ask_for_file(FileUse::export_everything);
    case Action::bring_back: return ask_for_file(FileUse::bring_back);
    case Action::export_results: return ask_for_file(FileUse::export_results);
    case Action::lesson_key: return school_.press(std::get<Key>(command.argument), now_);
    case Action::quit: return ask_to_quit();
    case Action::faster:
    case Action::slower:
      preferences().speed =
          static_cast<Speed>(static_cast<int>(preferences().speed) + (action == Action::faster ? 1 : -1));
      break;
    case Action::practice: return match_->skip_questions();
    case Action::hint:
    case Action::pick:
    case Action::lay:
    case Action::uncover: return use_hand(command);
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
    default: break;
  }
}

void App::play(const Command& command) {
  using Mode = Autopilot::Mode;
  const bool practice = asks_questions();
  const bool was_autoplay = is_on(Action::autoplay);
  if (autopilot_.rushing()) autopilot_.stop();
  if (match_->awaits_computer() && command.action != Action::autoplay) computers_.hurry();
  SeatSet turning = match_->shown().table();
  switch (command.action) {
    case Action::autoplay: autopilot_.engage(was_autoplay ? Mode::off : Mode::autoplay, *match_); break;
    case Action::to_war: autopilot_.engage(Mode::to_war, *match_); break;
    case Action::to_end: autopilot_.engage(Mode::to_end, *match_); break;
    case Action::turn:
      if (!match_->people().contains(std::get<Seat>(command.argument))) return;
      turning = {};
      turning.insert(std::get<Seat>(command.argument));
      [[fallthrough]];
    case Action::battle: return pause_.is_on(now_) ? pause_.hold_back(turning) : turn(turning, turning);
    default: do { match_->turn(turning, practice, now_);
      } while (is_mid_round(match_->game().position().phase) && !match_->asking() &&
               match_->timeline().can_advance());
      return;
  }
  // The first slice of a rush is most often all of it, and the next key should find it done.
  tick(now_);
}

void App::turn(SeatSet seats, SeatSet pressed) {
  const bool guarded = guards_play() && !match_->has_hands();
  const Moment before = match_->moment();
  match_->turn(seats, asks_questions(), now_);
  if (guarded && match_->moment() != before) pause_on_result(pressed);
}

void App::answer(Key key) {
  if (const auto first = match_->type(key, now_)) household_.note(match_->player(first->seat).id(), *first);
  // Space also turns the cards, and Enter deals again.
  if (!match_->asking() && (key == Key::space || match_->over()))
    pause_.begin(match_->shown().table(), now_ + reading_time);
}

void App::pause_on_result(SeatSet last_press) {
  const bool followed_a_tie = match_->shown().ties() > (match_->game().at_war() ? 1 : 0);
  const Seconds motion = motion_time(preferences().speed) * (followed_a_tie ? slower_in_war : 1);
  pause_.begin(last_press, now_ + motion + reading_time);
}

void App::use_hand(const Command& command) {
  if (command.action == Action::uncover) return match_->uncover();
  if (command.action == Action::hint) {
    match_->note_help();
    return adviser_.begin(*match_, Level::hard);
  }
  const std::optional<Card> card = command.action == Action::pick
                                       ? match_->pick(std::get<Key>(command.argument))
                                       : std::get<Card>(command.argument);
  if (!card) return;
  autopilot_.stop();
  match_->lay(*card, asks_questions(), now_);
}

void App::look_back(const Command& command) {
  pause_ = {};
  autopilot_.stop();
  switch (command.action) {
    case Action::back: return match_->go_back();
    case Action::back_to_war: return match_->go_to({last_war(*match_), 0});
    case Action::to_deal: return match_->go_to({});
    default: return match_->go_to(std::get<Moment>(command.argument));
  }
}

}  // namespace war
