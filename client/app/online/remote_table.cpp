#include "app/online/remote_table.hpp"

#include "app/game/results.hpp"
#include "app/online/online_status.hpp"
#include "app/online/table_news.hpp"
#include "view/narration.hpp"
#include "view/speech.hpp"

namespace war {

RemoteTable::RemoteTable(AppContext& context, KeptSeat seat, const TableClient::Greeting& greeting,
                         int& games)
    : GameBackend(context.dialogs),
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
  return {context_.preferences.speed, people_at(table).size(), table.setup.questions,
          std::chrono::minutes{table.setup.minutes}};
}

void RemoteTable::withdraw_warning() {
  if (has_warned_) context_.notices.withdraw(Notice::Topic::connection);
  has_warned_ = false;
}

void RemoteTable::tick() {
  const Time now = context_.now;
  const int before = client_.changes() + playback_.changes();
  client_.tick(now);
  for (const wire::Refusal& objection : client_.take_objections())
    context_.notices.news(as_sentences({capitalised(wire::explain(objection))}));
  if (!client_.troubled_since()) withdraw_warning();
  if (has_game() && client_.troubled_since() && client_.was_refused() && !client_.refusal() && !has_warned_) {
    has_warned_ = true;
    context_.notices.problem(
        as_sentences({capitalised(client_.trouble()), tr("War will keep trying, and no move is lost.")}),
        Notice::Topic::connection);
  }
  for (const Seat seat : all_seats(most_seats)) {
    if (now < cheers_[seat].until) continue;
    cheers_[seat] = {};
    ++changes_shown_;
  }
  for (const wire::Cheered& cheer : client_.take_cheers())
    cheers_[cheer.seat] = {cheer.cheer, now + Seconds{4}};
  if (client_.table()) follow_table(*client_.table());
  ask_if_there();
  playback_.follow(client_, context_.preferences.speed, now);
  if (now >= autoplay_due()) execute({Action::battle});
  if (has_game() && is_over(live()) && client_.has_ended() && !has_finished_)
    context_.dialogs.attempt([&] { finish(); });
  if (const auto missed = has_game() ? client_.take_missed_game() : std::nullopt)
    context_.dialogs.attempt([&] { catch_up_on(*missed); });
  if (client_.changes() + playback_.changes() != before) ++changes_shown_;
}

void RemoteTable::ask_if_there() {
  if (client_.is_warned() && !has_asked_if_there_) open_still_there(dialogs());
  has_asked_if_there_ = client_.is_warned();
  // Otherwise it waits for its button, since a tap that outlasted it could land on a card.
  if (client_.table() && !(client_.table()->handed_over & keyed_seats()).empty())
    context_.dialogs.close(DialogId::still_there);
}

Seconds RemoteTable::time_spoken() const { return spoken_at_ == changes() ? spoken_ : Seconds{}; }

void RemoteTable::put_off(Seconds time) {
  spoken_ = time_spoken() + time;
  spoken_at_ = changes();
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
  looking_at_.reset();
  finished_.reset();
  autoplay_ = false;
  has_finished_ = false;
  record_news_ = {};
  newcomers_ = {};
  for (const Seat seat : keyed_seats()) {
    const std::optional<Player> own = own_player(seat);
    newcomers_.insert_if(own && is_new_to_hands(context_.household.list(), own->id()), seat);
  }
}

void RemoteTable::follow(SharedScreen& screen) {
  if (!has_hands(live())) return;
  const SeatSet movers = is_asking(live()) ? SeatSet{} : free_to_move();
  screen.follow({keyed_seats(), movers.empty() ? std::nullopt : std::optional{movers.first()},
                 context_.preferences.open_hands, shows_end(), changes(),
                 [&](Seat seat) { return playback_.shown()->state_for(seat).hand; }});
}

PerSeat<std::optional<Player>> RemoteTable::own_players() const {
  PerSeat<std::optional<Player>> players;
  for (const Seat seat : keyed_seats()) players[seat] = own_player(seat);
  return players;
}

/// Somebody else's house rules must not share the record of one's own of that name.
Match RemoteTable::with_own_name_for_rules(Match match) {
  if (!rules().name() || context_.house_rules.find(rules().name()->text()) == nullptr) return match;
  const Save renamed = match.save().with_rules_named(*context_.house_rules.take_in_played(rules()).name());
  return {renamed.resume(), renamed};
}

void RemoteTable::finish() {
  has_finished_ = true;
  finished_ = with_own_name_for_rules(client_.finished(own_players()));
  if (!keyed_seats().empty()) record_news_ = record_result(context_, *finished_);
}

void RemoteTable::catch_up_on(const TableClient::MissedGame& missed) {
  const Match match =
      with_own_name_for_rules(finished_match(missed.table, missed.state, missed.ending, own_players()));
  if (context_.household.list().has_counted(match.id())) return;
  open_missed_game(dialogs(), missed.state, record_result(context_, match));
}

Time RemoteTable::autoplay_due() const {
  if (!autoplay_ || !has_game() || free_to_turn().empty()) return never;
  const bool is_turning = live().table.phase() == Phase::turning;
  const Seconds pause = is_turning ? Seconds{} : battle_time(live().table, context_.preferences.speed);
  return std::max(playback_.due(), playback_.shown_since() + pause);
}

Time RemoteTable::next_tick() const {
  Time due = std::min({client_.next_tick(), playback_.next_tick(client_), autoplay_due()});
  for (const Seat seat : all_seats(most_seats)) due = std::min(due, cheers_[seat].until);
  return due;
}

SeatState RemoteTable::state_shown(std::optional<Seat> viewer) const {
  const wire::Table& table = *client_.table();
  SeatState state = playback_.shown()->state_for(viewer);
  state.seated_players = players_shown_at(table, has_hands(state));
  // Whose turn is next is not known until the server has taken the card.
  if (state.to_play && client_.moving().contains(state.to_play->seat) && !is_asking(state))
    state.to_play.reset();
  state.awaited = state.awaited.without(playback_.turning());
  if (!looking_at_) return state;
  state.table = client_.history().after(*looking_at_);
  state.moment = {*looking_at_};
  state.furthest.cards = 1;
  state.awaited = {};
  state.to_play.reset();
  state.quiz.reset();
  return state;
}

OnlineStatus RemoteTable::online_status(const SeatState& state) const {
  const SeatSet movers = playback_.shown()->movers().without(client_.moving());
  SeatState named = live();
  named.seated_players = state.seated_players;
  OnlineStatus online_status = online_status_at(client_, named, movers);
  online_status.turning = playback_.turning();
  online_status.handed_over = client_.table()->handed_over & people_at(*client_.table());
  for (const Seat seat : state.table.table()) {
    if (cheers_[seat].until != never)
      online_status.cheers[seat] = tr_msgid(cheer_words.at(static_cast<std::size_t>(cheers_[seat].cheer)));
  }
  const auto button = [&](const char* id, const Phrase& name, Action action, bool stands_out) {
    online_status.buttons.push_back({.id = id,
                                     .name = name,
                                     .command = Command{action},
                                     .enabled = can({action}),
                                     .stands_out = stands_out});
  };
  const wire::Table& table = *client_.table();
  if ((table.yours & table.handed_over).empty()) {
    button("cheer", tr_as("button", "Cheer"), Action::cheer, false);
  } else {
    button("take-seat", tr("Play on"), Action::take_seat, true);
  }
  button("table", tr("Table"), Action::table,
         !table.knocks.empty() || !table.idle.without(table.yours).empty());
  return online_status;
}

GameScene RemoteTable::scene_for(std::optional<Seat> viewer) const {
  GameScene scene{.state = state_shown(viewer),
                  .autoplay = autoplay_ ? Autoplay::paced : Autoplay::off,
                  .rounds = &client_.history().rounds(),
                  .war_rounds = &war_rounds(),
                  .newcomers = newcomers_,
                  .record_news = record_news_,
                  .aces_dealt = finished_ ? finished_->aces_dealt() : std::nullopt};
  scene.online_status = online_status(scene.state);
  return scene;
}

void RemoteTable::show(Screen& screen) const {
  screen.changes = changes_shown_;
  screen.title = window_title({tr("table {code}", client_.code().text())});
  if (!screen.game) return;
  const GameScene& scene = *screen.game;
  screen.title = window_title({title_of(rules()), tr("table {code}", client_.code().text()),
                               tr("round {round}", scene.state.moment.rounds)});
  // The table's own words may have said it already.
  const Phrase& status = scene.online_status->status;
  Phrases words{screen.spoken, status != announce(scene).headline ? status : ""};
  for (const Seat seat : scene.state.table.table()) {
    if (!scene.online_status->cheers[seat].empty())
      words.push_back(labelled(name_of(scene.state, seat), scene.online_status->cheers[seat]));
  }
  screen.spoken = as_sentences(words);
}

bool RemoteTable::can(const Command& command) const {
  const wire::Table& table = *client_.table();
  switch (command.action) {
    case Action::type: return is_asking(live()) && !free_to_move().empty();
    case Action::turn: return free_to_turn().contains(std::get<Seat>(command.argument));
    case Action::battle:
    case Action::round:
      return looking_at_ || !free_to_turn().empty() ||
             (has_hands(live()) && client_.remote_states_waiting() > 0);
    case Action::autoplay: return !has_hands(live()) && !is_over(live()) && !table.yours.empty();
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
    case Action::hint:
    case Action::chances:
    case Action::practice:
    case Action::restart:
    case Action::to_war:
    case Action::to_end:
    case Action::refuse_skip: return false;
    default: return true;
  }
}

bool RemoteTable::is_on(Action action) const {
  if (action == Action::open_hands) return context_.preferences.open_hands;
  return action == Action::autoplay && autoplay_;
}

void RemoteTable::execute(const Command& command) {
  switch (command.action) {
    case Action::turn: return play(std::get<Seat>(command.argument), TurnUp{});
    case Action::battle:
    case Action::round:
      if (looking_at_) return go_to({*looking_at_ + 1});
      for (const Seat seat : free_to_turn()) play(seat, TurnUp{});
      return playback_.hurry();
    case Action::autoplay: autoplay_ = !autoplay_; return;
    case Action::open_hands: context_.preferences.open_hands = !context_.preferences.open_hands; return;
    case Action::play_again: return client_.ask({wire::TableAction::again});
    case Action::finish_now: return client_.ask({wire::TableAction::finish});
    case Action::take_seat: return client_.ask({wire::TableAction::reclaim_seat});
    default: return;
  }
}

void RemoteTable::play(Seat seat, const Move& move) {
  if (const Reply* const reply = std::get_if<Reply>(&move)) note_answer(seat, *reply);
  playback_.play(client_, seat, move, context_.preferences.speed, context_.now);
}

/// The server keeps no answers, so each device marks its own player's for the record.
void RemoteTable::note_answer(Seat seat, const Reply& reply) {
  Quiz quiz = *live().quiz;
  std::optional<FirstAnswer> first = quiz.check(reply, context_.now);
  const std::optional<Player> player = own_player(seat);
  if (!first || !player) return;
  first->time = context_.now - playback_.shown_since() - time_spoken();
  SeatedPlayer seated_player = seated_player_at(live(), seat);
  seated_player.player = *player;
  record_answer(context_, seated_player, *first);
}

void RemoteTable::go_to(Moment moment) {
  looking_at_.reset();
  if (moment.rounds < live().table.round()) looking_at_ = std::max(moment.rounds, 0);
}

}  // namespace war
