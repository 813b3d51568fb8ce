#include "app/game/game_activity.hpp"

#include "app/preferences/read_aloud.hpp"
#include "view/game_result.hpp"
#include "view/speech.hpp"

namespace war {
namespace {

constexpr int presses_to_learn = 3;
constexpr int rounds_with_key_hints = 3;

Speed changed_by(Speed speed, int steps) { return static_cast<Speed>(static_cast<int>(speed) + steps); }

/// With trunks everybody runs out at about the same time, so nobody is left waiting.
SeatSet people_knocked_out(const SeatState& state) {
  SeatSet seats;
  if (state.table.settings().won_cards == WonCards::trunk) return seats;
  for (const Seat seat : state.table.table())
    seats.insert_if(state.table.seat(seat).out && !seated_player_at(state, seat).player.is_computer(), seat);
  return seats;
}

Phrase own_result_in(const SeatState& state, const AppContext& context) {
  if (!state.quiz || !state.quiz->solved()) return "";
  const PlayerId solver = seated_player_at(state, state.quiz->solved()->seat).player.id();
  return any_is_read_to(context, {&solver, 1}) ? spoken_verdict(state) : "";
}

}  // namespace

GameScene GameActivity::scene() const {
  GameScene scene = table_.scene_for(screen_.viewer());
  scene.match = table_.game_number();
  scene.hand = screen_.hand();
  scene.typed = pad_.typed();
  scene.steps = step_buttons();
  // Several people need to be told whose key is whose, and a newcomer to a hand what its keys are.
  const bool has_own_keys = has_hands(scene.state) ? !scene.newcomers.empty() : scene.state.people.size() > 1;
  scene.shows_hints = has_own_keys ? scene.state.table.result().rounds < rounds_with_key_hints
                                   : !context_.preferences.knows_turning && !has_hands(scene.state);
  scene.shows_result = table_.shows_end() && !hides_result_;
  scene.offer = offer_for(scene.state);
  return scene;
}

Control GameActivity::button(const char* id, const Phrase& name, Action action, bool stands_out) const {
  return {
      .id = id, .name = name, .command = Command{action}, .enabled = can({action}), .stands_out = stands_out};
}

std::optional<TableOffer> GameActivity::offer_for(const SeatState& state) const {
  if (is_over(state)) {
    if (!hides_result_) return std::nullopt;
    return TableOffer{announce_end(state).headline,
                      {button("result", tr("Result"), Action::show_result, true)}};
  }
  const SeatSet out = people_knocked_out(state).without(left_out_);
  if (out.empty() || is_looking_back(state) || !can({Action::finish_now})) return std::nullopt;
  return TableOffer{is_only_you(out, state.seated_players)
                        ? tr("You are out. Deal again?")
                        : tr_n("{names} is out. Deal again?", "{names} are out. Deal again?", out.size(),
                               names_of(out, state.seated_players)),
                    {button("play-on", tr("Carry on"), Action::decline_offer),
                     button("count", tr("Count the cards"), Action::finish_now, true)}};
}

void GameActivity::show(Screen& screen) const {
  if (table_.has_game()) {
    screen.game = scene();
    screen.spoken = spoken(*screen.game);
    screen.recap = recap_of(*screen.game);
    screen.next_step = next_step_in(*screen.game);
    screen.selection = spoken_selection(*screen.game);
    screen.own_result = own_result_in(screen.game->state, context_);
  }
  table_.show(screen);
}

void GameActivity::tick() {
  table_.tick();
  follow();
}

void GameActivity::wait() {
  table_.wait();
  follow();
}

void GameActivity::follow() {
  if (!table_.has_game()) return;
  const bool is_new_game = game_number_ != table_.game_number();
  game_number_ = table_.game_number();
  if (is_new_game) {
    screen_ = {};
    left_out_ = {};
  }
  table_.follow(screen_);
  if (is_new_game || !table_.shows_end()) hides_result_ = false;
  if (is_new_game || table_.open_quiz() == nullptr) pad_ = {};
}

Command GameActivity::as_pressed(Command command) const {
  const Action action = command.action;
  if (!table_.guards_play() || table_.is_on(action)) return command;
  if (action == Action::round) return {Action::battle};
  if (const auto left = table_.moment_left(); left && action == Action::to_end) return {Action::go_to, *left};
  const bool skips = action == Action::to_war || action == Action::to_end || action == Action::autoplay;
  if (skips && table_.can({Action::refuse_skip})) return {Action::refuse_skip};
  return command;
}

Shortcut GameActivity::shortcut_for(const CommandInfo& info) const {
  if (as_pressed({info.action}).action != info.action) return {};
  const bool is_arrow = info.shortcut.key == Key::left || info.shortcut.key == Key::right;
  return is_arrow && table_.has_choices() ? info.alternative : info.shortcut;
}

std::vector<Control> GameActivity::step_buttons() const {
  std::vector<Control> steps;
  for (const Action action : step_actions) {
    const Command pressed = as_pressed({action});
    const bool has_entry = pressed.action != Action::go_to && pressed.action != Action::refuse_skip;
    const CommandInfo& info = info_of(has_entry ? pressed.action : action);
    steps.push_back(
        {.id = ControlId{"step"} / info_of(action).id,
         .role = action == Action::autoplay ? Role::toggle : Role::button,
         .name = pressed.action == Action::go_to ? tr("Back to the latest round") : tr_msgid(info.label),
         .command = pressed,
         .enabled = pressed.action != Action::refuse_skip && can(pressed),
         .on = table_.is_on(action),
         .aside = by_device(name_of(shortcut_for(info)), "")});
  }
  return steps;
}

std::optional<Command> GameActivity::command_for(Shortcut shortcut, bool held,
                                                 std::optional<Command> usual) const {
  if (!table_.has_game()) return std::nullopt;
  if (can({Action::type}) && AnswerPad::takes(shortcut, table_.open_quiz()->question()))
    return held ? std::nullopt : std::optional{Command{Action::type, shortcut.key}};
  if (!shortcut.ctrl && !shortcut.alt && table_.has_choices()) {
    if (auto command = screen_.command_for(shortcut.key, held)) return command;
  }
  if (!usual || usual->action == Action::turn || usual->action == Action::back || !table_.guards_play())
    return usual;
  // A held key may run through what has been played already, but it must not play for anybody.
  if (held && !table_.moment_left()) return std::nullopt;
  return as_pressed(*usual);
}

int GameActivity::last_war() const {
  const std::vector<int>& wars = table_.war_rounds();
  const auto later = std::ranges::lower_bound(wars, table_.round_shown());
  return later == wars.begin() ? 0 : *std::prev(later);
}

bool GameActivity::can(const Command& command) const {
  const std::optional<ShownHand>& hand = screen_.hand();
  const bool can_lay = hand && hand->playable;
  switch (command.action) {
    case Action::select:
    case Action::lay: return can_lay;
    case Action::hint: return can_lay && table_.can(command);
    case Action::uncover: return hand && hand->covered;
    case Action::cards_played: return has_hands(table_.rules().settings());
    case Action::back:
    case Action::to_deal: return table_.round_shown() > 0;
    case Action::back_to_war: return last_war() > 0;
    case Action::faster: return context_.preferences.speed != Speed::instant;
    case Action::slower: return context_.preferences.speed != Speed::slow;
    case Action::set_speed:
    case Action::decline_offer: return true;
    case Action::show_result: return table_.shows_end() && hides_result_;
    case Action::hide_result: return table_.shows_end() && !hides_result_;
    case Action::go_alone:
    case Action::stop_lesson: return false;
    default: return table_.can(command);
  }
}

CommandState GameActivity::state_of(const Command& command) const {
  if (!table_.has_game()) return {false};
  const Action action = command.action;
  // Against the computer a pile may be tapped as fast as one likes. Among people, each tap is for one battle.
  const bool is_for_this_turn = action == Action::type || action == Action::lay ||
                                action == Action::uncover || (action == Action::turn && table_.guards_play());
  return {can(command), table_.is_on(action), is_for_this_turn ? table_.changes() : 0};
}

void GameActivity::execute(const Command& command) {
  Speed& speed = context_.preferences.speed;
  switch (command.action) {
    case Action::refuse_skip:
      return context_.notices.news(tr("To skip ahead, use the Play menu."), Notice::Topic::game);
    case Action::faster: speed = changed_by(speed, 1); return;
    case Action::slower: speed = changed_by(speed, -1); return;
    case Action::set_speed: speed = std::get<Speed>(command.argument); return;
    case Action::show_result: hides_result_ = false; return;
    case Action::hide_result: hides_result_ = true; return;
    case Action::decline_offer: left_out_ = people_knocked_out(scene().state); return;
    case Action::battle:
    case Action::round:
    case Action::turn: note_turning(); return table_.execute(command);
    case Action::uncover: return screen_.uncover();
    case Action::select:
      if (const Card* const card = std::get_if<Card>(&command.argument)) return screen_.select(*card);
      return screen_.move_selection(std::get<Key>(command.argument));
    case Action::lay: return table_.play(screen_.hand()->seat, std::get<Card>(command.argument));
    case Action::type: return type(std::get<Key>(command.argument));
    case Action::back: screen_.cover(); return table_.go_back();
    case Action::back_to_war: return go_to({last_war()});
    case Action::to_deal: return go_to({});
    case Action::go_to: return go_to(std::get<Moment>(command.argument));
    default: return table_.execute(command);
  }
}

void GameActivity::note_turning() {
  if (!table_.has_choices() && ++turns_made_ >= presses_to_learn) context_.preferences.knows_turning = true;
}

void GameActivity::type(Key key) {
  const Quiz& quiz = *table_.open_quiz();
  if (const std::optional<Move> move = pad_.type(key, quiz)) table_.play(quiz.question().seat, *move);
}

void GameActivity::go_to(Moment moment) {
  screen_.cover();  // It may be another player's turn there.
  table_.go_to(moment);
  // The result would cover the graph that is being dragged.
  hides_result_ = table_.shows_end();
}

}  // namespace war
