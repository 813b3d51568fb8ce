#include "net/server/room.hpp"

#include "match/random_id.hpp"
#include "records/who_is_who.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

using wire::Reason;
using wire::TableAction;
using wire::Who;

constexpr int most_knocks = 8;

/// With a name and a colour that nobody else at the table has.
wire::Place made_distinct(wire::Place place, Seat seat, std::span<const wire::Place> others) {
  const auto is_taken = [&](const auto& is_alike) {
    return std::ranges::any_of(others,
                               [&](const wire::Place& other) { return other.name && is_alike(other); });
  };
  if (!place.name || (place.who != Who::computer && is_computers_name(place.name->text())))
    place.name = numbered(stored_name(DefaultName::player), number_of(seat));
  const Name given = *place.name;
  for (int number = 2; is_taken([&](const wire::Place& other) {
         return folded(other.name->text()) == folded(place.name->text());
       });
       ++number)
    place.name = numbered(given, number);
  while (is_taken([&](const wire::Place& other) { return other.hue == place.hue; }))
    place.hue = static_cast<Hue>((static_cast<int>(place.hue) + 1) % hue_count);
  return place;
}

}  // namespace

TableRecord record_for(const wire::Open& open, const Registry& registry) {
  TableRecord record{.setup = open.setup, .host = open.token};
  wire::Setup& setup = record.setup;
  setup.rules = wire::as_message(wire::rules_in(setup.rules, registry));
  const Start start = wire::start_for(setup.hands, {}, static_cast<int>(setup.seats.size()));
  if (setup.minutes < 0 || setup.minutes > longest_time_limit.count())
    throw Error(tr("its time limit is out of range"));
  for (const Seat seat : all_seats(start.seats())) {
    wire::Place& place = setup.seats[index_of(seat)];
    place = place.who == Who::guest
                ? wire::Place{}
                : made_distinct(place, seat, std::span{setup.seats}.first(index_of(seat)));
    record.owners.push_back(place.who == Who::host ? record.host : std::nullopt);
    record.cups.push_back(0);
  }
  return record;
}

Room::Room(TableCode code, TableRecord record, const Registry& registry)
    : code_(std::move(code)),
      record_(std::move(record)),
      rules_(wire::rules_in(record_.setup.rules, registry)) {
  const std::size_t seats = record_.setup.seats.size();
  if (record_.owners.size() != seats || record_.cups.size() != seats || seats > most_seats)
    throw Error(tr("its seats do not add up"));
  if (record_.game > 0) game_.emplace(rules_, record_);
}

void Room::replay(std::span<const Step> steps) {
  for (const Step& step : steps) game_->take(step);
  effort_ += (std::ssize(steps) + 1) * effort_of_a_step;
  is_loading_ = !steps.empty();
  changes_.first_step = game_->steps();
}

void Room::work() {
  if (is_game_busy()) {
    if (game_->play_on(effort_)) tell_state();
  } else if (std::optional<wire::Rounds> rounds = round_replay_.play_on(game_->match(), effort_)) {
    tell(recaller_, std::move(*rounds));
  }
}

SeatSet Room::seats_of(const Token& token) const {
  SeatSet seats;
  for (const Seat seat : table()) seats.insert_if(record_.owners[index_of(seat)] == token, seat);
  return seats;
}

SeatSet Room::free_seats() const {
  SeatSet seats;
  for (const Seat seat : table()) seats.insert_if(!record_.setup.seats[index_of(seat)].name, seat);
  return seats;
}

SeatSet Room::connected() const {
  SeatSet seats;
  for (const Presence& presence : present_) {
    for (const Seat seat : seats_of(presence.token)) seats.insert(seat);
  }
  return seats;
}

const Room::Presence* Room::leader() const {
  const auto with = [&](const std::optional<Token>& token) {
    const auto found = std::ranges::find(present_, token, &Presence::token);
    return found != present_.end() ? &*found : nullptr;
  };
  const Presence* const host = with(record_.host);
  return host != nullptr || connected().empty() ? host : with(record_.owners[index_of(connected().first())]);
}

std::vector<ConnectionId> Room::connections() const {
  std::vector<ConnectionId> all(present_.size());
  std::ranges::transform(present_, all.begin(), &Presence::connection);
  return all;
}

bool Room::is_any_seated(const std::function<bool(ConnectionId)>& is_so) const {
  return std::ranges::any_of(
      present_, [&](const Presence& presence) { return !presence.knocking && is_so(presence.connection); });
}

Token Room::token_of(ConnectionId connection) const {
  const auto found = std::ranges::find(present_, connection, &Presence::connection);
  if (found == present_.end() || found->knocking) throw Error(tr("you have not been let in"));
  return found->token;
}

void Room::open(ConnectionId host, Timestamp now) {
  seat(host, record_.host.value());
  begin_game_if_ready(now);
}

void Room::seat(ConnectionId connection, const Token& token) {
  // A phone that comes back has most often left a dead connection behind.
  dismiss(Reason::elsewhere, [&](const Presence& other) { return other.token == token; });
  present_.push_back({connection, token});
  idle_watch_.note_sign(seats_of(token));
  // A table that has not begun lasts for as long as its people keep coming back to it.
  if (!game_) changes_.has_new_record = true;
  for (const wire::Missed& missed : record_.missed) {
    if (missed.table.yours == seats_of(token)) tell(connection, missed);
  }
  tell_table();
  tell_state(present_.back());
}

void Room::knock(ConnectionId connection, const wire::Knock& knock) {
  if (free_seats().empty()) throw Refused(Reason::full);
  if (record_.locked) throw Refused(Reason::locked);
  dismiss(Reason::elsewhere, [&](const Presence& other) { return other.token == knock.token; });
  if (std::ranges::count_if(present_, [](const Presence& other) { return other.knocking.has_value(); }) >=
      most_knocks)
    throw Refused(Limit::knocks, Reason::busy);
  const Emblem usual = nth_emblem(index_of(free_seats().first()));
  const wire::Place place{Who::guest, knock.name, knock.mascot.value_or(usual.mascot),
                          knock.mascot ? knock.hue : usual.hue};
  present_.push_back({connection, knock.token, wire::WaitingGuest{++knocks_, place}});
  tell(connection, wire::Waiting{});
  tell_table();
}

void Room::peek(ConnectionId connection, const wire::StatusRequest& status_request, Timestamp now) {
  if (status_request.leave) vacate(status_request.token, now);
  const SeatSet own = seats_of(status_request.token);
  // A computer plays only in company, so its turn is as good as anyone's who could come and see it.
  const bool is_wanted =
      game_ && !is_game_busy() &&
      (!(game_->movers() & own).empty() || (awaits_computer() && !has_company() && !own.empty()));
  tell(connection, wire::StatusReply{game_.has_value(), is_wanted, game_ && game_->match().over()}, true);
}

void Room::note_press(ConnectionId connection) {
  const auto found = std::ranges::find(present_, connection, &Presence::connection);
  if (found != present_.end()) idle_watch_.note_sign(seats_of(found->token));
}

SeatSet Room::awaited_by_others() const {
  const auto devices = std::ranges::count_if(present_, [](const Presence& other) { return !other.knocking; });
  if (!game_ || devices < 2 || is_game_busy()) return {};
  return connected() &
         (record_.again.empty() ? game_->movers() : game_->match().people().without(record_.again));
}

void Room::watch_players(Timestamp now) {
  if (idle_watch_.follow(awaited_by_others(), now)) tell_table();
}

void Room::on_disconnect(ConnectionId connection) {
  if (std::erase_if(present_, [&](const Presence& presence) { return presence.connection == connection; }) >
      0)
    tell_table();
}

void Room::reject(ConnectionId connection, const std::string& cause) {
  tell(connection, wire::Refusal{Reason::not_allowed, cause});
}

void Room::recall(ConnectionId connection, int first) {
  static_cast<void>(token_of(connection));
  if (!game_) return tell(connection, wire::Rounds{});
  recaller_ = connection;
  round_replay_.begin(game_->match(), first);
}

bool Room::play(ConnectionId connection, const wire::Play& play, Timestamp now) {
  const Token token = token_of(connection);
  if (!seats_of(token).contains(play.seat)) throw Error(tr("that is not your seat"));
  if (!game_ || play.game != record_.game) throw Error(tr("that game is not being played"));
  const int next = game_->moves_by(play.seat) + 1;
  if (play.number < 1 || play.number > next) throw Error(tr("that is not the seat's next move"));
  if (play.number < next) {
    tell_state({connection, token});
    return false;
  }
  note_press(connection);
  if (handed_over().contains(play.seat)) throw Error(tr("the computer is playing that seat"));
  const bool has_waited = std::ranges::count(changes_.steps, play.seat, &Step::seat) == 0;
  take_move(step_for(wire::move_in(play), play.seat, now));
  return has_waited;
}

void Room::ask(ConnectionId connection, const wire::TableRequest& ask, Timestamp now) {
  const Token token = token_of(connection);
  const SeatSet own = seats_of(token);
  if (!ask.action) throw Refused(Reason::malformed, msgid("it asks for nothing"));
  idle_watch_.note_sign(own);
  switch (*ask.action) {
    case TableAction::cheer: return cheer(ask, own);
    case TableAction::hand_over:
      if (!game_ || !ask.seat || !table().contains(*ask.seat) ||
          record_.setup.seats[index_of(*ask.seat)].who == Who::computer)
        throw Error(tr("there is no such seat to hand over"));
      watch_players(now);
      if (connected().without(idle_watch_.idle()).contains(*ask.seat))
        throw Error(tr("they have been there within the last minute"));
      hand_over(*ask.seat, now);
      break;
    case TableAction::reclaim_seat:
      for (const Seat seat : own& handed_over()) take({Step::Kind::take_back, seat, 0, now});
      forget_missed_game(own);
      break;
    case TableAction::again:
      // It may have crossed with the start of the next game.
      if (!game_ || !game_->match().over()) return;
      for (const Seat seat : own.empty() ? handed_over() : own) record_.again.insert(seat);
      changes_.has_new_record = true;
      break;
    default:
      if (leader()->connection != connection) throw Error(tr("only the host can do that"));
      lead(ask, token, now);
  }
  tell_table();
  if (*ask.action == TableAction::again || record_.game == 0 || !record_.again.empty())
    begin_game_if_ready(now);
}

void Room::cheer(const wire::TableRequest& ask, SeatSet own) {
  if (!ask.cheer || !ask.seat || !own.contains(*ask.seat)) throw Error(tr("that is not your seat"));
  for (const Presence& presence : present_) {
    if (!presence.knocking) tell(presence.connection, wire::Cheered{*ask.seat, *ask.cheer});
  }
}

void Room::lead(const wire::TableRequest& ask, const Token& leader, Timestamp now) {
  switch (*ask.action) {
    case TableAction::let_in: return let_in(ask.knock, now);
    case TableAction::turn_away:
      return dismiss(Reason::turned_away, [&](const Presence& other) {
        return other.knocking && other.knocking->knock == ask.knock;
      });
    case TableAction::remove: {
      const auto owner =
          ask.seat && table().contains(*ask.seat) ? record_.owners[index_of(*ask.seat)] : std::nullopt;
      if (!owner || owner == leader) throw Error(tr("nobody from another device sits there"));
      if (owner == record_.host) throw Error(tr("the host cannot be removed"));
      return vacate(*owner, now);
    }
    case TableAction::finish:
      if (!game_) throw Error(tr("there is no game to stop"));
      return take({Step::Kind::finish, {}, 0, now});
    case TableAction::lock:
    case TableAction::unlock:
      record_.locked = *ask.action == TableAction::lock;
      changes_.has_new_record = true;
      if (record_.locked)
        dismiss(Reason::locked, [](const Presence& other) { return other.knocking.has_value(); });
      return;
    default: throw Refused(Reason::malformed, msgid("it asks for nothing"));
  }
}

void Room::let_in(int knock, Timestamp now) {
  const auto guest = std::ranges::find_if(
      present_, [&](const Presence& other) { return other.knocking && other.knocking->knock == knock; });
  // They may have gone, or have been let in by the last press.
  if (guest == present_.end()) return;
  const Seat seat = free_seats().first();
  record_.setup.seats[index_of(seat)] = made_distinct(guest->knocking->place, seat, record_.setup.seats);
  guest->knocking.reset();
  record_.owners[index_of(seat)] = guest->token;
  changes_.has_new_record = true;
  if (free_seats().empty())
    dismiss(Reason::full, [](const Presence& other) { return other.knocking.has_value(); });
  if (!game_) return;
  tell_table();
  take({Step::Kind::take_back, seat, 0, now});
}

void Room::vacate(const Token& token, Timestamp now) {
  dismiss(Reason::removed, [&](const Presence& other) { return other.token == token; });
  forget_missed_game(seats_of(token));
  for (const Seat seat : seats_of(token)) {
    record_.setup.seats[index_of(seat)] = {.mascot = Mascot::robot,
                                           .hue = record_.setup.seats[index_of(seat)].hue};
    record_.owners[index_of(seat)].reset();
    record_.again.erase(seat);
    if (game_) hand_over(seat, now);
  }
  if (record_.host == token) record_.host.reset();
  changes_.has_new_record = true;
  changes_.is_closed =
      !record_.host && std::ranges::count(record_.owners, std::optional<Token>{}) == table().size();
  if (changes_.is_closed) dismiss(Reason::unknown, [](const Presence& /*other*/) { return true; });
  tell_table();
  if (!record_.again.empty()) begin_game_if_ready(now);
}

void Room::hand_over(Seat seat, Timestamp now) {
  if (!handed_over().contains(seat)) take({Step::Kind::hand_over, seat, 0, now});
}

void Room::keep_end_for_absent() {
  for (const Seat seat : handed_over()) {
    const std::optional<Token>& owner = record_.owners[index_of(seat)];
    // Any later game is the computer's from its first card, so only the first that is missed is theirs.
    if (!owner || std::ranges::any_of(record_.missed, [&](const wire::Missed& missed) {
          return missed.table.yours.contains(seat);
        }))
      continue;
    wire::Missed missed{table_message(), game_->state_for(seats_of(*owner)), game_->ending()};
    missed.table.yours = seats_of(*owner);
    record_.missed.push_back(std::move(missed));
  }
}

void Room::forget_missed_game(SeatSet seats) {
  if (std::erase_if(record_.missed, [&](const wire::Missed& missed) { return missed.table.yours == seats; }) >
      0)
    changes_.has_new_record = true;
}

void Room::begin_game_if_ready(Timestamp now) {
  const SeatSet absent = handed_over();
  if (game_) {
    if ((game_->match().people() & record_.again) != game_->match().people()) return;
    keep_end_for_absent();
    for (const Seat seat : table())
      record_.cups[index_of(seat)] = game_->match().next_match_info().games_won[seat];
    record_.setup.deal.reset();
    record_.setup.hands.clear();
  } else if (!free_seats().empty()) {
    return;
  }
  ++record_.game;
  record_.again = {};
  record_.id = GameId{random_id()};
  record_.deal = record_.setup.deal.value_or(DealNumber{secret_number()});
  record_.seed = DealNumber{secret_number()};
  changes_ = {.is_new_game = true, .has_new_record = true};
  game_.emplace(rules_, record_);
  round_replay_ = {};
  idle_watch_ = {};
  tell_table();
  tell_state();
  for (const Seat seat : absent) hand_over(seat, now);
  if (!absent.empty()) tell_table();
}

void Room::take(const Step& step) {
  if (game_->take(step)) tell_state();
  changes_.steps.push_back(step);
  effort_ += effort_of_a_step;
}

void Room::take_move(const Step& step) {
  take(step);
  const Match& match = game_->match();
  if (match.timeline().moves().size() >= wire::most_moves && !match.over() && !is_game_busy())
    take({Step::Kind::finish, {}, 0, step.at});
}

std::unique_ptr<Thought> Room::thought() {
  effort_ += effort_of_an_instant_thought;
  return game_.value().thought();
}

void Room::play_for_computer(Card card, Timestamp now) {
  take_move(step_for(card, game_.value().match().to_play().value().seat, now));
}

std::vector<OutgoingMessage> Room::take_outbox() {
  // A missed game may be long, and is written again with each change to the record.
  if (changes_.has_new_record) {
    for (const wire::Missed& missed : record_.missed) effort_ += std::ssize(missed.ending.moves);
  }
  changes_ = {.first_step = progress().second};
  unsaid_ = 0;
  return std::exchange(outbox_, {});
}

void Room::dismiss(Reason reason, const std::function<bool(const Presence&)>& whom) {
  for (const Presence& presence : present_) {
    if (whom(presence)) tell(presence.connection, wire::Refusal{reason}, true);
  }
  std::erase_if(present_, whom);
}

void Room::tell(ConnectionId connection, const wire::ServerMessage& message, bool is_last) {
  post({connection, wire::encode_server_message(message), is_last});
}

void Room::post(OutgoingMessage outgoing) {
  unsaid_ += outgoing.message.size();
  effort_ += effort_of_writing(outgoing.message.size());
  outbox_.push_back(std::move(outgoing));
}

wire::Table Room::table_message() const {
  wire::Table message{.code = code_,
                      .game = record_.game,
                      .setup = record_.setup,
                      .connected = connected(),
                      .handed_over = handed_over(),
                      .again = record_.again,
                      .warned = idle_watch_.warned(),
                      .idle = idle_watch_.idle(),
                      .locked = record_.locked};
  for (const std::vector<Card>& hand : std::exchange(message.setup.hands, {}))
    message.deck.insert(message.deck.end(), hand.begin(), hand.end());
  std::sort(message.deck.begin(), message.deck.end());
  return message;
}

void Room::tell_table() {
  const wire::Table message = table_message();
  for (const Presence& presence : present_) {
    if (presence.knocking) continue;
    wire::Table own = message;
    own.yours = seats_of(presence.token);
    own.leads = &presence == leader();
    for (const Presence& other : present_) {
      if (own.leads && other.knocking) own.knocks.push_back(*other.knocking);
    }
    tell(presence.connection, std::move(own));
  }
}

void Room::tell_state() {
  if (game_->match().has_hands() || game_->match().over()) {
    for (const Presence& presence : present_) tell_state(presence);
    return;
  }
  // Everyone sees the same, and writing it is most of what a move costs.
  std::string text;
  for (const Presence& presence : present_) {
    if (presence.knocking) continue;
    if (text.empty()) text = wire::encode_server_message(game_->state_for({}));
    post({presence.connection, text});
  }
}

void Room::tell_state(const Presence& presence) {
  if (!game_ || presence.knocking) return;
  tell(presence.connection, game_->state_for(seats_of(presence.token)));
  if (game_->match().over()) tell(presence.connection, game_->ending());
}

}  // namespace war
