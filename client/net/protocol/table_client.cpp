#include "net/protocol/table_client.hpp"

#include "war/error.hpp"

namespace war {
namespace {

constexpr std::size_t most_remote_states = 32;
/// The server would take a drumming of presses for a flood.
constexpr Seconds time_between_presses{1};

}  // namespace

TableClient::TableClient(Network& network, const Registry& registry, ServerAddress server, Greeting greeting,
                         Time now)
    : Connection(network, std::move(server), now), registry_(registry), greeting_(std::move(greeting)) {
  if (const auto* const knock = std::get_if<wire::Knock>(&greeting_)) code_ = knock->code;
  if (const auto* const back = std::get_if<wire::Return>(&greeting_)) code_ = back->code;
  come_back();
}

void TableClient::come_back() {
  connect(std::visit([](const auto& greeting) { return wire::Request{greeting}; }, greeting_), code_);
}

void TableClient::take(const wire::ServerMessage& message) {
  std::visit([this](const auto& kind) { this->hear(kind); }, message);
}

void TableClient::hear(const wire::Refusal& refusal) {
  if (refusal.reason == wire::Reason::not_allowed && table_) {
    objections_.push_back(refusal);
    // Whatever was shown ahead of the server is put right.
    if (!unacknowledged_.empty() && latest_) remote_states_.push_back(*latest_);
    unacknowledged_.clear();
    return note_all_well();
  }
  be_refused(refusal);
}

void TableClient::check(const wire::Table& table) const {
  const auto seats = static_cast<int>(table.setup.seats.size());
  if (seats < fewest_seats || seats > most_seats || table.code.empty() || table.game < 0 ||
      (table.yours & all_seats(seats)) != table.yours ||
      (table_ && table_->setup.seats.size() != table.setup.seats.size()))
    throw Error(tr("the table is not one that could be"));
}

void TableClient::hear(const wire::Missed& missed) {
  check(missed.table);
  wire::Table table = missed.table;
  // Its players are to be named as people, whoever laid the last cards.
  table.handed_over = {};
  const RemoteState last{wire::rules_in(table.setup.rules, registry_), table, missed.state};
  if (!is_over(last.state())) throw Error(tr("the game that the server sent does not come to an end"));
  missed_ = {table, last.state(), missed.ending};
}

void TableClient::hear(const wire::Table& table) {
  check(table);
  rules_ = wire::rules_in(table.setup.rules, registry_);
  if (table_ && table_->game != table.game) {
    latest_.reset();
    remote_states_.clear();
    history_ = {};
    ending_.reset();
    unacknowledged_.clear();
  }
  table_ = table;
  code_ = table.code;
  greeting_ = wire::Return{code_, std::visit([](const auto& greeting) { return greeting.token; }, greeting_)};
  if (unacknowledged_.empty()) note_all_well();
}

void TableClient::hear(const wire::State& state) {
  if (!table_) throw Error(tr("a state came before its table"));
  const RemoteState remote_state{*rules_, *table_, state};
  std::erase_if(unacknowledged_,
                [&](const wire::Play& play) { return play.number <= remote_state.moves_by(play.seat); });
  if (unacknowledged_.empty()) note_all_well();
  if (!has_resent_on_socket_) {
    has_resent_on_socket_ = true;
    for (const wire::Play& play : unacknowledged_) send(play);
  }
  history_.add(state.table, rules_->settings(), remote_state.state().table.table().size());
  if (remote_states_.size() == most_remote_states) remote_states_.pop_front();
  latest_ = remote_states_.emplace_back(remote_state);
  recall();
}

void TableClient::hear(const wire::Rounds& rounds) {
  is_recalling_ = false;
  if (!latest_) return;
  for (const wire::SnapshotMessage& round : rounds.rounds)
    history_.add(round, rules_->settings(), latest_->state().table.table().size());
  recall();
}

void TableClient::recall() {
  if (is_recalling_ || history_.size() > latest_->state().moment.rounds) return;
  is_recalling_ = true;
  send(wire::Recall{history_.size()});
}

int TableClient::remote_states_waiting() const {
  return static_cast<int>(std::ranges::find_if(remote_states_,
                                               [&](const RemoteState& remote_state) {
                                                 return remote_state.state().moment.rounds >= history_.size();
                                               }) -
                          remote_states_.begin());
}

RemoteState TableClient::take_remote_state() {
  RemoteState remote_state = std::move(remote_states_.front());
  remote_states_.pop_front();
  return remote_state;
}

SeatSet TableClient::moving() const {
  SeatSet seats;
  for (const wire::Play& play : unacknowledged_) seats.insert(play.seat);
  return seats;
}

SeatSet TableClient::free_to_move() const {
  if (!latest_ || refusal()) return {};
  return (latest_->movers() & table_->yours).without(moving()).without(table_->handed_over);
}

void TableClient::play(Seat seat, const Move& move) {
  unacknowledged_.push_back(
      wire::play_for(move, table_.value().game, seat, latest_.value().moves_by(seat) + 1));
  if (has_resent_on_socket_) send(unacknowledged_.back());
}

void TableClient::ask(const wire::TableRequest& ask) {
  if (is_connected()) send(ask);
}

void TableClient::note_press(Time now) {
  if (!is_connected() || !table_ || now < pressed_at_ + time_between_presses) return;
  if (free_to_move().empty() && table_->again.empty()) return;
  pressed_at_ = now;
  send(wire::Ping{true});
}

Match TableClient::finished(const PerSeat<std::optional<Player>>& players) const {
  return finished_match(table_.value(), latest_.value().state(), ending_.value(), players);
}

}  // namespace war
