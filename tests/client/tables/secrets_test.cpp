// What is on the wire.
#include <doctest/doctest.h>

#include "../rearranging.hpp"
#include "net/protocol/remote_state.hpp"
#include "net/server/room.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

/// A room in which each seat is a device of its own, and what each has been sent.
class WatchedRoom {
 public:
  WatchedRoom(wire::Setup setup, std::span<const Card> cards) : room_(room_for(std::move(setup), cards)) {
    room_.replay({});
    for (const Seat seat : all_seats(seats())) room_.seat(caller_at(seat), token_at(seat));
    collect();
  }

  [[nodiscard]] const std::vector<std::string>& sent_to(Seat seat) const { return sent_[seat]; }
  [[nodiscard]] bool is_over() const { return state_.at(Seat::one).table.outcome != Outcome::unfinished; }
  [[nodiscard]] RemoteState remote_state_of(Seat seat) const {
    return {rules_in(table_.at(seat).setup.rules, registry_), table_.at(seat), state_.at(seat)};
  }

  void play(Seat seat, const Move& move) {
    room_.play(caller_at(seat), wire::play_for(move, 1, seat, state_[seat].scores[index_of(seat)].moves + 1),
               {});
    collect();
  }

  /// All else that a device can ask to be told.
  void pry(Seat seat) {
    room_.recall(caller_at(seat), 0);
    collect();
    room_.peek(caller_at(seat), {room_.code(), token_at(seat)}, {});
    room_.on_disconnect(caller_at(seat));
    room_.seat(caller_at(seat), token_at(seat));
    collect();
  }

 private:
  [[nodiscard]] static ConnectionId caller_at(Seat seat) { return static_cast<ConnectionId>(index_of(seat)); }
  [[nodiscard]] static Token token_at(Seat seat) {
    return Token{std::string(32, static_cast<char>('a' + index_of(seat)))};
  }
  [[nodiscard]] int seats() const { return static_cast<int>(room_.record().owners.size()); }

  [[nodiscard]] Room room_for(wire::Setup setup, std::span<const Card> cards) const {
    setup.hands.resize(setup.seats.size());
    for (std::size_t place = 0; place < cards.size(); ++place)
      setup.hands[place % setup.seats.size()].push_back(cards[place]);
    TableRecord record = record_for({token_at(Seat::one), setup}, registry_);
    for (const Seat seat : all_seats(static_cast<int>(setup.seats.size())))
      record.owners[index_of(seat)] = token_at(seat);
    record.game = 1;
    // These differ from room to room, and must not show either.
    record.id = GameId{secret_number()};
    record.seed = DealNumber{secret_number()};
    return {TableCode{"KXMTRB"}, record, registry_};
  }

  void collect() {
    while (room_.is_busy()) room_.work();
    for (const OutgoingMessage& letter : room_.take_outbox()) {
      const Seat seat = seat_at(static_cast<int>(letter.to));
      const wire::ServerMessage news = wire::decode_server_message(letter.message).value();
      if (const auto* const table = std::get_if<wire::Table>(&news)) table_[seat] = *table;
      if (const auto* const state = std::get_if<wire::State>(&news)) state_[seat] = *state;
      if (!std::holds_alternative<wire::Ending>(news) || !is_over()) sent_[seat].push_back(letter.message);
    }
  }

  Registry registry_ = built_in_variants();
  Room room_;
  PerSeat<std::vector<std::string>> sent_;
  std::map<Seat, wire::Table> table_;
  std::map<Seat, wire::State> state_;
};

Move any_move_in(const SeatState& state) {
  if (!is_asking(state))
    return state.hand.empty() ? Move{TurnUp{}} : state.hand[pick(0, static_cast<int>(state.hand.size()) - 1)];
  if (state.quiz->stage() == Quiz::Stage::explained) return GoOn{};
  return Reply{pick(0, 1) == 0 ? 0 : state.quiz->question().answer};
}

}  // namespace

TEST_CASE(
    "until the game is over, a device is sent the same bytes however the cards that it has not seen are "
    "arranged") {
  int cases_with_secrets = 0;
  check_property(120, [&] {
    const int seats = pick(fewest_seats, most_seats);
    wire::Setup setup =
        setup_of(pick(0, 1) == 0 ? pick_rules() : pick_game_with_hands().rules(), std::string(seats, 'h'));
    setup.questions = pick(0, 1) == 0;
    const Seat viewer = seat_at(pick(0, seats - 1));
    RandomStream random{DealNumber{} + pick(0, 1'000'000)};
    std::vector<Card> cards = pick_cards(random);

    WatchedRoom room{setup, cards};
    std::vector<std::pair<Seat, Move>> moves;
    std::set<Card> seen;
    note_seen(room.remote_state_of(viewer).state_for(viewer), seen);
    for (int left = pick(0, 30); left > 0 && !room.is_over(); --left) {
      const Seat seat = room.remote_state_of(viewer).movers().first();
      room.play(seat,
                moves.emplace_back(seat, any_move_in(room.remote_state_of(seat).state_for(seat))).second);
      note_seen(room.remote_state_of(viewer).state_for(viewer), seen);
    }

    const std::map<Card, Card> places = rearrangement(cards, seen, random);
    for (Card& card : cards) card = places.at(card);
    WatchedRoom other{setup, cards};
    for (auto [seat, move] : moves) {
      if (Card* const card = std::get_if<Card>(&move)) *card = places.at(*card);
      other.play(seat, move);
    }
    room.pry(viewer);
    other.pry(viewer);
    RC_ASSERT(other.sent_to(viewer) == room.sent_to(viewer));
    cases_with_secrets +=
        std::ranges::count_if(places, [](const auto& place) { return place.first != place.second; }) > 0;
  });
  CHECK(cases_with_secrets > 90);
}

TEST_CASE("a secret deal has 64 bits, and neither it nor a token is sent before the game is over") {
  LocalServer server;
  std::uint64_t highest = 0;
  for (int game = 0; game < 4; ++game) {
    TableOfTwo table{server, setup_of(rules_of("classic"))};
    table.host.play(Seat::one);
    table.guest.play(Seat::two);
    while (table.host.last<wire::State>().table.rounds == 0) {
      table.host.play(Seat::one);
      table.guest.play(Seat::two);
    }
    const std::vector<std::string> before = table.guest.heard();
    table.host.ask(wire::TableAction::finish);
    const DealNumber deal = table.guest.last<wire::Ending>().deal;
    highest = std::max(highest, static_cast<std::uint64_t>(deal));
    for (const std::string& text : before) {
      CHECK_FALSE(contains(text, to_string(deal)));
      CHECK_FALSE(contains(text, table.hosts.text()));
    }
  }
  CHECK(highest > std::uint64_t{1} << 54U);
}

}  // namespace war::test
