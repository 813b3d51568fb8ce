#include "app/online/remote_table.hpp"

#include "app/game/results.hpp"
#include "app/online/company.hpp"
#include "view/narration.hpp"
#include "view/opponents.hpp"
#include "view/speech.hpp"

namespace war {

RemoteTable::RemoteTable(AppContext& context, KeptSeat seat, const TableClient::Greeting& greeting,
                         int& games)
    : GameActivity(context.dialogs),
      context_(context),
      games_(games),
      seat_(std::move(seat)),
      client_(*context.platform.network, context.platform.registry, ServerAddress{seat_.server}, greeting,
              context.now) {}

std::optional<Player> RemoteTable::own_player(Seat seat) const {
  const std::size_t place = seat_.players.size() == 1 ? 0 : index_of(seat);
  const Player* const player = keyed_seats().contains(seat) && place < seat_.players.size()
                                   ? context_.household.list().known_as(seat_.players[place])
                                   : nullptr;
  return player != nullptr ? std::optional{*player} : std::nullopt;
}

std::vector<PlayerId> RemoteTable::players() const {
  std::vector<PlayerId> ids;
  for (const Seat seat : all_seats(seats())) {
    const bool is_computer = client_.table()->setup.seats[index_of(seat)].who == wire::Who::computer;
    const std::optional<Player> own = own_player(seat);
    ids.push_back(is_computer ? PlayerId::computer : own ? own->id() : PlayerId::guest);
  }
  return ids;
}

Pace RemoteTable::pace() const {
  const wire::Table& table = client_.table().value();
  return {context_.preferences.speed, people_at(table).size(), table.setup.questions};
}

void RemoteTable::tick() {
  const Time now = context_.now;
  const int before = client_.changes() + playback_.changes();
  client_.tick(now);
  for (const wire::Refusal& objection : client_.take_objections())
    context_.notices.news(as_sentences({capitalised(wire::explain(objection))}));
  if (!client_.troubled_since()) has_warned_ = false;
  if (has_scene() && client_.troubled_since() && client_.was_refused() && !client_.refusal() &&
      !std::exchange(has_warned_, true))
    context_.notices.problem(
        as_sentences({capitalised(client_.trouble()), tr("War will keep trying, and no move is lost.")}));
  for (const Seat seat : all_seats(most_seats)) {
    if (now < cheers_[seat].until) continue;
    cheers_[seat] = {};
    ++news_;
  }
  for (const wire::Cheered& cheer : client_.take_cheers())
    cheers_[cheer.seat] = {cheer.cheer, now + Seconds{4}};
  if (client_.table()) follow_table(*client_.table());
  playback_.follow(client_, context_.preferences.speed, now);
  if (has_scene()) follow_game();
  if (client_.changes() + playback_.changes() != before) ++news_;
}

void RemoteTable::put_off(Seconds time) {
  spoken_ = {playback_.changes(), time + (spoken_.first == playback_.changes() ? spoken_.second : Seconds{})};
}

void RemoteTable::follow_table(const wire::Table& table) {
  seat_.code = table.code;
  seat_.knock.reset();
  Phrases names;
  for (const SeatedPlayer& seated_player : seated_players_at(table)) names.push_back(name_of(seated_player));
  seat_.game = language_of(context_)(title_of(rules()));
  seat_.names = language_of(context_)(one_against_another(names));
  if (game_ == table.game) return;
  game_ = table.game;
  ++games_;
  playback_ = {};
  screen_ = {};
  looking_at_.reset();
  finished_.reset();
  autoplay_ = has_counted_ = false;
}

void RemoteTable::follow_game() {
  if (context_.now >= autoplay_due()) execute({Action::battle});
  const SeatState& state = live();
  if (!is_asking(state)) pad_ = {};
  const SeatSet movers = is_asking(state) ? SeatSet{} : free_to_move();
  if (has_hands(state))
    screen_.follow({keyed_seats(), movers.empty() ? std::nullopt : std::optional{movers.first()},
                    context_.preferences.open_hands, is_over(state) && !looking_at_, playback_.changes(),
                    [&](Seat seat) { return playback_.shown()->state_for(seat).hand; }});
  if (is_over(state) && client_.has_ended() && !std::exchange(has_counted_, true))
    context_.dialogs.attempt([&] { finish(); });
}

void RemoteTable::finish() {
  PerSeat<std::optional<Player>> players;
  for (const Seat seat : keyed_seats()) players[seat] = own_player(seat);
  finished_ = client_.finished(players);
  // Somebody else's house rules must not share the record of one's own of that name.
  if (rules().name() && context_.shelf.find(rules().name()->text()) != nullptr) {
    const Save renamed = finished_->save().with_rules_named(*context_.shelf.take_in_played(rules()).name());
    finished_ = Match{renamed.resume(), renamed};
  }
  if (!keyed_seats().empty()) record_result(context_, *finished_);
}

Time RemoteTable::autoplay_due() const {
  return autoplay_ && has_scene() && !free_to_turn().empty()
             ? std::max(playback_.due(),
                        playback_.shown_since() + (live().table.phase() == Phase::turning
                                                       ? Seconds{}
                                                       : battle_time(context_.preferences.speed)))
             : never;
}

Time RemoteTable::next_tick() const {
  Time due = std::min({client_.next_tick(), playback_.next_tick(client_), autoplay_due()});
  for (const Seat seat : all_seats(most_seats)) due = std::min(due, cheers_[seat].until);
  return due;
}

SeatState RemoteTable::state_shown() const {
  const wire::Table& table = *client_.table();
  SeatState state = playback_.shown()->state_for(screen_.viewer());
  state.seated_players =
      has_hands(state) ? with_opponents(seated_players_at(table)) : seated_players_at(table);
  // Whose turn is next is not known until the server has taken the card.
  if (state.to_play && client_.moving().contains(state.to_play->seat) && !is_asking(state))
    state.to_play.reset();
  for (const Seat seat : playback_.turning()) state.awaited.erase(seat);
  if (!looking_at_) return state;
  state.table = client_.history().after(*looking_at_);
  state.moment = {*looking_at_};
  state.furthest.cards = 1;
  state.awaited = {};
  state.to_play.reset();
  state.quiz.reset();
  return state;
}

Company RemoteTable::company(const SeatState& state) const {
  SeatSet movers = playback_.shown()->movers();
  for (const Seat seat : client_.moving()) movers.erase(seat);
  SeatState named = live();
  named.seated_players = state.seated_players;
  Company company = company_at(client_, named, movers);
  company.turning = playback_.turning();
  company.handed_over = client_.table()->handed_over & people_at(*client_.table());
  for (const Seat seat : state.table.table()) {
    if (cheers_[seat].until != never)
      company.cheers[seat] = tr_msgid(cheer_words.at(static_cast<std::size_t>(cheers_[seat].cheer)));
  }
  const auto button = [&](const char* id, const Phrase& name, Action action, bool stands_out) {
    company.buttons.push_back({.id = id,
                               .name = name,
                               .command = Command{action},
                               .enabled = can({action}),
                               .stands_out = stands_out});
  };
  const wire::Table& table = *client_.table();
  (table.yours & table.handed_over).empty() ? button("cheer", tr_as("button", "Cheer"), Action::cheer, false)
                                            : button("take-seat", tr("Play on"), Action::take_seat, true);
  button("table", tr("Table"), Action::table, !table.knocks.empty());
  return company;
}

void RemoteTable::show(Screen& screen) const {
  screen.news = news_;
  screen.title = window_title({tr("table {code}", client_.code().text())});
  if (!has_scene()) return;
  GameScene& scene = screen.game.emplace(GameScene{state_shown(),
                                                   -games_,
                                                   screen_.hand(),
                                                   pad_.typed(),
                                                   {},
                                                   autoplay_ ? Autoplay::paced : Autoplay::off,
                                                   &client_.history().rounds(),
                                                   &client_.history().war_rounds(),
                                                   step_buttons()});
  scene.company = company(scene.state);
  screen.title = window_title({title_of(rules()), tr("table {code}", client_.code().text()),
                               tr("round {round}", scene.state.moment.rounds)});
  screen.recap = recap_of(scene);
  // The table's own words may have said it already.
  const Phrase& status = scene.company->status;
  Phrases words{spoken(scene), status != announce(scene).headline ? status : ""};
  for (const Seat seat : scene.state.table.table()) {
    if (!scene.company->cheers[seat].empty())
      words.push_back(labelled(name_of(scene.state, seat), scene.company->cheers[seat]));
  }
  screen.spoken = as_sentences(words);
}

bool RemoteTable::arrows_choose() const { return screen_.hand() && !looking_at_; }

Command RemoteTable::as_pressed(Action action) const {
  if (action == Action::to_end && looking_at_) return {Action::go_to, Moment{wire::most_rounds + 1}};
  if (action == Action::round) return {Action::battle};
  return {action};
}

std::optional<Command> RemoteTable::command_for(Shortcut shortcut, bool held,
                                                std::optional<Command> usual) const {
  if (!has_scene()) return std::nullopt;
  if (can({Action::type}) && AnswerPad::takes(shortcut, live().quiz->question()) && !held)
    return Command{Action::type, shortcut.key};
  if (!shortcut.ctrl && !shortcut.alt && arrows_choose()) {
    if (auto command = screen_.command_for(shortcut.key, held)) return command;
  }
  if (!usual || usual->action == Action::turn) return usual;
  return held && !looking_at_ && usual->action != Action::back ? std::nullopt
                                                               : std::optional{as_pressed(usual->action)};
}

bool RemoteTable::can(const Command& command) const {
  const wire::Table& table = *client_.table();
  const std::optional<ShownHand>& hand = screen_.hand();
  switch (command.action) {
    case Action::select:
    case Action::lay: return hand && hand->playable;
    case Action::uncover: return hand && hand->covered;
    case Action::type: return is_asking(live()) && !free_to_move().empty();
    case Action::turn: return free_to_turn().contains(std::get<Seat>(command.argument));
    case Action::battle:
    case Action::round:
      return looking_at_ || !free_to_turn().empty() ||
             (has_hands(live()) && client_.remote_states_waiting() > 0);
    case Action::autoplay: return !has_hands(live()) && !is_over(live()) && !table.yours.empty();
    case Action::back:
    case Action::to_deal: return round_shown() > 0;
    case Action::back_to_war: return war_before(round_shown(), client_.history().war_rounds()) > 0;
    case Action::cards_played: return has_hands(live());
    case Action::open_hands: return table.yours.size() > 1;
    case Action::review: return finished_ && has_hands(live()) && !table.yours.empty();
    case Action::save:
    case Action::save_as: return finished_.has_value();
    case Action::play_again:
      return finished_ && client_.is_connected() && (table.again & table.yours).empty();
    case Action::finish_now:
      return table.leads && client_.is_connected() && !is_over(live()) && live().moment.rounds > 0;
    case Action::cheer:
    case Action::take_seat: return client_.is_connected() && !table.yours.empty();
    case Action::faster: return context_.preferences.speed != Speed::instant;
    case Action::slower: return context_.preferences.speed != Speed::slow;
    case Action::hint:
    case Action::chances:
    case Action::practice:
    case Action::restart:
    case Action::to_war:
    case Action::to_end:
    case Action::go_alone:
    case Action::stop_lesson: return false;
    default: return true;
  }
}

CommandState RemoteTable::state_of(const Command& command) const {
  if (!has_scene()) return {false};
  const Action action = command.action;
  const bool is_for_this_turn =
      action == Action::type || action == Action::lay || action == Action::uncover || action == Action::turn;
  return {can(command),
          (action == Action::autoplay && autoplay_) ||
              (action == Action::open_hands && context_.preferences.open_hands),
          is_for_this_turn ? playback_.changes() : 0};
}

void RemoteTable::execute(const Command& command) {
  switch (command.action) {
    case Action::lay: return play(screen_.hand()->seat, std::get<Card>(command.argument));
    case Action::turn: return play(std::get<Seat>(command.argument), TurnUp{});
    case Action::battle:
    case Action::round:
      if (looking_at_) return look_at(*looking_at_ + 1);
      for (const Seat seat : free_to_turn()) play(seat, TurnUp{});
      return playback_.hurry();
    case Action::type: return answer(std::get<Key>(command.argument));
    case Action::select: return screen_.move_selection(std::get<Key>(command.argument));
    case Action::uncover: return screen_.uncover();
    case Action::autoplay: autoplay_ = !autoplay_; return;
    case Action::open_hands: context_.preferences.open_hands = !context_.preferences.open_hands; return;
    case Action::faster:
    case Action::slower: return change_speed(context_.preferences, command.action);
    case Action::back: return look_at(round_shown() - 1);
    case Action::back_to_war: return look_at(war_before(round_shown(), client_.history().war_rounds()));
    case Action::to_deal: return look_at(0);
    case Action::go_to: return look_at(std::get<Moment>(command.argument).rounds);
    case Action::play_again: return client_.ask({wire::Wish::again});
    case Action::finish_now: return client_.ask({wire::Wish::finish});
    case Action::take_seat: return client_.ask({wire::Wish::take_back});
    default: return;
  }
}

void RemoteTable::play(Seat seat, const Move& move) {
  playback_.play(client_, seat, move, context_.preferences.speed, context_.now);
}

void RemoteTable::answer(Key key) {
  Quiz quiz = *live().quiz;
  const Seat seat = quiz.question().seat;
  const std::optional<Move> move = pad_.type(key, quiz);
  if (!move) return;
  const Reply* const reply = std::get_if<Reply>(&*move);
  auto first = reply != nullptr ? quiz.check(*reply, context_.now) : std::nullopt;
  if (const std::optional<Player> player = own_player(seat); first && player) {
    first->time = context_.now - playback_.shown_since() -
                  (spoken_.first == playback_.changes() ? spoken_.second : Seconds{});
    context_.household.note(player->id(), *first);
  }
  play(seat, *move);
}

void RemoteTable::look_at(int round) {
  looking_at_ = round < live().table.round() ? std::optional{std::max(round, 0)} : std::nullopt;
  screen_.cover();
}

}  // namespace war
