#include <doctest/doctest.h>

#include <set>

#include "../properties.hpp"

namespace war::test {
namespace {

constexpr int battles_tried = 150;

std::multiset<Card> cards_in(const Position& position) {
  std::multiset<Card> cards;
  const auto add = [&](const Pile& pile) { cards.insert(pile.cards().begin(), pile.cards().end()); };
  add(position.pot);
  for (const Seat seat : position.table) {
    add(position.seats[seat].pile);
    add(position.seats[seat].won);
    if (position.phase == Phase::war) add(position.seats[seat].laid);
  }
  return cards;
}

/// Someone who sees the deal, and after that only the events.
class Watcher {
 public:
  explicit Watcher(const Snapshot& deal) : won_cards_(deal.settings().won_cards), table_(deal.table()) {
    for (const Seat seat : table_) seats_[seat] = deal.seat(seat);
  }

  void operator()(const RoundBegan& /*event*/) {
    for (const Seat seat : table_) {
      seats_[seat].laid.clear();
      seats_[seat].score.reset();
    }
    tied_ = false;
  }
  void operator()(const Reshuffled& event) {
    seats_[event.seat].pile = std::exchange(seats_[event.seat].won, 0);
  }
  void operator()(const CardLaid& event) {
    --seats_[event.seat].pile;
    seats_[event.seat].laid.push_back({event.face, !event.face});
    seats_[event.seat].score.reset();
  }
  void operator()(const RanOut& /*event*/) {}
  void operator()(const Scored& event) { seats_[event.seat].score = event.score; }
  void operator()(const Tied& /*event*/) { result_.wars += std::exchange(tied_, true) ? 0 : 1; }
  void operator()(const PotTaken& event) {
    (won_cards_ == WonCards::bottom ? seats_[event.seat].pile : seats_[event.seat].won) += event.cards;
    seats_[event.seat].wars_won += event.war ? 1 : 0;
    pot_ = 0;
  }
  void operator()(const PotLeft& event) { pot_ = event.cards; }
  void operator()(const Redealt& event) {
    for (const Seat seat : table_) {
      seats_[seat].pile = event.cards_each;
      seats_[seat].won = seats_[seat].wars_won = 0;
    }
    pot_ = 0;
  }
  void operator()(const RoundEnded& event) { result_.rounds = event.round; }
  void operator()(const GameEnded& event) { result_.outcome = event.result.outcome; }

  [[nodiscard]] bool agrees_with(const Snapshot& table) const {
    const auto alike = [](const LaidCard& told, const LaidCard& shown) {
      return told.staked == shown.staked && (told.staked || told.face == shown.face);
    };
    for (const Seat seat : table_) {
      const SeatView& told = seats_[seat];
      const SeatView& shown = table.seat(seat);
      if (told.pile != shown.pile || told.won != shown.won || told.wars_won != shown.wars_won ||
          (shown.score && told.score != shown.score) || !std::ranges::equal(told.laid, shown.laid, alike)) {
        return false;
      }
    }
    return pot_ == table.pot() && result_.rounds == table.result().rounds &&
           result_.wars == table.result().wars && result_.outcome == table.result().outcome;
  }

 private:
  WonCards won_cards_;
  SeatSet table_;
  PerSeat<SeatView> seats_;
  Result result_;
  int pot_ = 0;
  bool tied_ = false;
};

}  // namespace

TEST_CASE("no card is made or lost") {
  check_property(200, [] {
    Game game = pick_game();
    const std::multiset<Card> dealt = cards_in(game.position());
    std::size_t put_away = 0;
    for (int battle = 0; battle < battles_tried && !game.over(); ++battle) {
      game.skip_battle();
      if (game.position().phase == Phase::redealt) put_away = dealt.size() % game.start().seats();
      const std::multiset<Card> held = cards_in(game.position());
      RC_ASSERT(held.size() + put_away == dealt.size());
      RC_ASSERT(std::includes(dealt.begin(), dealt.end(), held.begin(), held.end()));
    }
  });
}

TEST_CASE("saving and loading at any battle changes nothing") {
  check_property(200, [] {
    Game game = pick_game();
    for (int battle = pick(0, battles_tried); battle > 0; --battle) game.skip_battle();
    const std::string bytes = encode(Save{game, guests(game.start().seats())});
    Game loaded = decode_save(bytes, built_in_variants()).resume().game();
    RC_ASSERT(loaded.snapshot() == game.snapshot());
    RC_ASSERT(loaded.play_out(500) == game.play_out(500));
    RC_ASSERT(loaded.position() == game.position());
  });
}

TEST_CASE("back then forward changes nothing") {
  check_property(200, [] {
    const Game fresh = pick_game();
    Timeline timeline{fresh.rules(), fresh.start()};
    for (int battle = pick(1, battles_tried); battle > 0; --battle) step_anyhow(timeline);
    const Position latest = timeline.game().position();
    timeline.go_to({pick(0, latest.rounds), 0});
    while (timeline.looking_back()) timeline.advance();
    RC_ASSERT(timeline.game().position() == latest);
    RC_ASSERT(std::ssize(timeline.rounds()) == latest.rounds + 1);
  });
}

TEST_CASE("the events replay to the Snapshot, and a peek shows the cards that are then laid") {
  check_property(200, [] {
    Game game = pick_game();
    Watcher watcher{game.snapshot()};
    for (int battle = 0; battle < battles_tried && !game.over(); ++battle) {
      const Snapshot peeked = game.peek(game.fighters());
      for (const Event& event : game.play_battle()) std::visit(watcher, event);
      const Snapshot table = game.snapshot();
      RC_ASSERT(watcher.agrees_with(table));
      if (has_hands(table.settings())) continue;
      for (const Seat seat : table.table()) RC_ASSERT(peeked.seat(seat).showing == table.seat(seat).showing);
    }
  });
}

TEST_CASE("a game is endless at the very round that first repeats a position") {
  int loops = 0;
  check_property(300, [&] {
    Settings settings{.war_down = pick(0, 2),
                      .pickup = static_cast<Pickup>(pick(1, 3)),
                      .wars_to_win = pick(0, 1) * 9,
                      .lowest_rank = Rank::ten};
    Game game{rules_of("classic").with(settings), pick_start(pick(2, 3))};
    // The plain way, which remembers every position.
    std::map<std::vector<int>, int> seen;
    for (; game.position().rounds < 400; game.play_round()) {
      std::vector<int> key;
      for (const Card card : game.position().pot.cards()) key.push_back(value_of(card, settings.values));
      for (const Seat seat : game.position().table) {
        key.push_back(-1 - game.position().seats[seat].wars_won * settings.wars_to_win);
        for (const Card card : game.position().seats[seat].pile.cards())
          key.push_back(value_of(card, settings.values));
      }
      const auto [first, is_new] = seen.emplace(key, game.position().rounds);
      RC_ASSERT(game.result().loop ==
                (is_new ? std::nullopt
                        : std::optional{Loop{first->second, game.position().rounds - first->second}}));
      loops += is_new ? 0 : 1;
      if (game.over()) break;
    }
  });
  CHECK(loops > 10);
}

TEST_CASE("a battle comes to the same position with events and without, and so does a simulated move") {
  check_property(300, [] {
    Game told = pick_game();
    Game quiet = told;
    for (int battle = 0; battle < 200 && !told.over(); ++battle) {
      if (told.turn()) {
        const Card card = pick_move(told);
        told.lay(card);
        quiet.skip_move([&](const Position& /*position*/, Turn /*turn*/) { return card; });
      } else {
        told.play_battle();
        quiet.skip_battle();
      }
      RC_ASSERT(quiet.position() == told.position());
    }
  });
}

TEST_CASE("playing many rounds at once comes to the same position as playing each card") {
  check_property(500, [] {
    Game told = pick_game();
    if (pick(0, 3) == 0) told.finish_after(pick(1, 200));
    Game quiet = told;
    const int max_rounds = pick(1, 400);
    while (!quiet.over() && quiet.position().rounds < max_rounds) {
      quiet.skip_past_war(max_rounds);
      int wars = 0;
      while (told.moment() < quiet.moment() && !told.over()) {
        told.play_battle();
        wars += !told.at_war() && told.position().ties > 0 ? 1 : 0;
      }
      RC_ASSERT(quiet.position() == told.position());
      RC_ASSERT(quiet.wars_won(Seat::one) == told.wars_won(Seat::one));
      RC_ASSERT(wars <= 1);
      RC_ASSERT(quiet.position().rounds <= max_rounds);
    }
  });
}

}  // namespace war::test
