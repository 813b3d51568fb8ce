// No table holds up another. Time is counted here in passes of the server's loop.
#include <doctest/doctest.h>

#include <list>

#include "voice.hpp"

namespace war::test {
namespace {

using wire::TableAction;

/// For a server that is held. Returns how many it took.
int passes_until(LocalServer& server, const std::function<bool()>& condition) {
  int passes = 0;
  for (; !condition(); ++passes) {
    REQUIRE(passes < 5000);
    server.deliver_one_batch();
  }
  return passes;
}

wire::Setup against(ComputerLevel level, std::string_view seats, const std::string& settings = "") {
  wire::Setup setup = setup_of(rules_of("strategy", settings), seats, 42);
  for (wire::Place& place : setup.seats) place.level = level;
  return setup;
}

Voice voice_from(LocalServer& server, const std::string& address, const wire::Request& greeting) {
  Voice voice{server.connect_from(address)};
  voice.say(greeting);
  return voice;
}

/// A person against medium, whose turns are timed.
class Bystander {
 public:
  explicit Bystander(LocalServer& server)
      : server_(server), voice_(server, wire::Open{new_token(), against(ComputerLevel::medium, "hc")}) {}

  [[nodiscard]] int passes_for_a_turn() {
    const int moves = voice_.moves_by(Seat::one);
    voice_.play(Seat::one, voice_.last<wire::State>().views.at(0).seats.at(0).hand.at(0));
    return passes_until(server_, [&] {
      return voice_.moves_by(Seat::one) > moves && voice_.last<wire::State>().turn == Seat::one;
    });
  }

 private:
  LocalServer& server_;
  Voice voice_;
};

}  // namespace

TEST_CASE("opening, loading and recalling are done in slices, between which others play") {
  LocalServer server;
  Bystander bystander{server};
  server.hold(true);
  const auto is_sliced = [&](const std::function<bool()>& is_done) {
    CHECK(bystander.passes_for_a_turn() == 1);
    return passes_until(server, is_done) > 2;
  };
  const Token token = new_token();
  std::optional<Voice> host{std::in_place, server, wire::Open{token, all_sevens("cc", "round_limit=1200")}};
  CHECK(is_sliced([&] { return host->find<wire::Ending>().has_value(); }));
  const TableCode code = host->last<wire::Table>().code;
  host.reset();
  server.deliver_one_batch();
  server.pass(std::chrono::minutes{2});
  REQUIRE(server.metric("war_tables_loaded") == 1);

  host.emplace(server, wire::Return{code, token});
  CHECK(is_sliced([&] { return host->find<wire::Ending>().has_value(); }));
  const auto has_round = [&](int round) {
    return [&host, round] {
      return host->find<wire::Rounds>() && host->last<wire::Rounds>().rounds.at(0).rounds == round;
    };
  };
  host->say(wire::Recall{1050});
  const int from_the_deal = passes_until(server, has_round(1050));
  host->say(wire::Recall{1051});
  const int from_a_checkpoint = passes_until(server, has_round(1051));
  CHECK(from_a_checkpoint * 2 < from_the_deal);
  CHECK(host->last<wire::Rounds>().rounds.size() == 100);
  host->say(wire::Recall{999});
  CHECK(is_sliced(has_round(999)));
}

TEST_CASE("recalled rounds are the game's own, from wherever they are asked for") {
  LocalServer server;
  const wire::Setup setup = setup_of(rules_of("classic", "decks=4"), "cc", 1);
  Voice host{server, wire::Open{new_token(), setup}};
  REQUIRE(host.last<wire::State>().table.rounds > 1100);
  for (const int first : {1000, 0, 499, 500, 1001}) {
    host.say(wire::Recall{first});
    Game game{rules_of("classic", "decks=4"), Start{DealNumber{1}}};
    const auto recalled = host.last<wire::Rounds>();
    for (int round = first; const wire::SnapshotMessage& told : recalled.rounds) {
      game.play_out(round++);
      REQUIRE(wire::snapshot_in(told, game.rules().settings(), 2) == game.snapshot());
    }
  }
}

TEST_CASE("an address that has used up its allowance of work waits, and nobody else does") {
  LocalServer server;
  Bystander neighbour{server};
  Voice greedy{server, wire::Open{new_token(), all_sevens()}};
  for (int recall = 0; recall < 190; ++recall) greedy.say_text(wire::encode_request(wire::Recall{499}));
  const std::size_t answered = greedy.heard().size();
  CHECK(answered < 190);
  CHECK(server.metric(R"(war_limit_hits_total{limit="work"})") == 1);
  CHECK(voice_from(server, "192.0.2.9", wire::Open{new_token(), all_sevens("cc", "round_limit=500")})
            .find<wire::Ending>()
            .has_value());
  server.hold(true);
  CHECK(neighbour.passes_for_a_turn() == 1);
  server.hold(false);
  server.pass(std::chrono::seconds{1});
  CHECK(greedy.heard().size() > answered);
  CHECK_FALSE(greedy.has_ended());
}

TEST_CASE("stopping a game in the middle of a war takes its cards back, then and after a restart") {
  LocalServer server;
  TableOfTwo table{server};
  while (table.host.last<wire::State>().table.phase != Phase::war) {
    table.host.play(Seat::one);
    table.guest.play(Seat::two);
  }
  Game game = deal_of(42);
  game.finish_after(table.host.last<wire::State>().table.rounds);
  game.play_out();
  table.host.ask(TableAction::finish);
  const auto shown_to = [&](Voice& voice) {
    return wire::snapshot_in(voice.last<wire::State>().table, game.rules().settings(), 2);
  };
  CHECK(shown_to(table.guest) == game.snapshot());
  server.restart();
  Voice back{server, wire::Return{table.code, table.guests}};
  CHECK(shown_to(back) == game.snapshot());
}

TEST_CASE("an instant level does not wait behind those that think") {
  LocalServer server;
  server.hold_thoughts(true);
  Voice watcher{server, wire::Open{new_token(), against(ComputerLevel::expert, "cc")}};
  Bystander bystander{server};
  server.hold(true);
  CHECK(bystander.passes_for_a_turn() == 1);
  CHECK(watcher.moves_by(Seat::one) + watcher.moves_by(Seat::two) == 0);
}

TEST_CASE("a computer thinks only while someone is connected") {
  LocalServer server;
  server.hold_thoughts(true);
  const Token token = new_token();
  Voice host{server, wire::Open{token, against(ComputerLevel::hard, "hc")}};
  REQUIRE(host.last<wire::State>().turn == Seat::two);
  const TableCode code = host.last<wire::Table>().code;
  host.disconnect();
  server.deliver();
  server.hold_thoughts(false);
  server.deliver();
  CHECK(server.metric("war_moves_total") == 0);
  CHECK(server.metric("war_thoughts") == 0);
  CHECK(Voice{server, wire::StatusRequest{code, token}}.last<wire::StatusReply>().your_turn);
  CHECK(Voice{server, wire::Return{code, token}}.moves_by(Seat::two) == 1);
}

TEST_CASE("a thought is dropped if its seat is taken back") {
  LocalServer server;
  TableOfTwo table{server, against(ComputerLevel::hard, "hg")};
  // A guest's seat is played at the usual level, so it is the host's that has one to think with.
  table.guest.play(Seat::two, table.guest.last<wire::State>().views.at(0).seats.at(1).hand.at(0));
  server.hold_thoughts(true);
  table.host.disconnect();
  server.deliver();
  table.guest.ask(TableAction::hand_over, Seat::one);
  REQUIRE(server.metric("war_thoughts") == 1);
  Voice back{server, wire::Return{table.code, table.hosts}};
  back.ask(TableAction::reclaim_seat);
  server.hold_thoughts(false);
  CHECK(back.moves_by(Seat::one) == 0);
}

TEST_CASE("addresses share the thinking equally, however many tables each has") {
  LocalServer server;
  server.hold_thoughts(true);
  const wire::Setup setup = against(ComputerLevel::hard, "cc");
  std::list<Voice> crowd;
  while (crowd.size() < 10) crowd.emplace_back(server, wire::Open{new_token(), setup});
  Voice alone = voice_from(server, "192.0.2.9", wire::Open{new_token(), setup});
  while (alone.moves_by(Seat::one) < 2) REQUIRE(server.think());
  CHECK(server.metric("war_moves_total") < 12);
}

TEST_CASE("a game is stopped once too many cards have been chosen in it") {
  const Registry registry = built_in_variants();
  Room room{TableCode{"KXMTRB"}, record_for({new_token(), all_sevens("cc", "hand=2")}, registry), registry};
  room.open(ConnectionId{1}, {});
  room.on_disconnect(ConnectionId{1});
  while (room.is_busy() || room.awaits_computer()) {
    if (room.is_busy()) {
      room.work();
    } else {
      room.play_for_computer(Card{Rank::seven, Suit::spades}, {});
    }
  }
  REQUIRE(room.changes().steps.size() == wire::most_moves + 1);
  CHECK(room.changes().steps.back().kind == Step::Kind::finish);
}

TEST_CASE("moves and recalls wait for a device that is behind, and it can still be removed") {
  LocalServer server;
  TableOfTwo table{server};
  server.set_behind(2, true);
  table.guest.play(Seat::two);
  table.guest.say(wire::Recall{});
  CHECK(table.host.moves_by(Seat::two) == 0);
  server.set_behind(2, false);
  CHECK(table.host.moves_by(Seat::two) == 1);
  CHECK(table.guest.find<wire::Rounds>().has_value());

  server.set_behind(2, true);
  table.host.ask(TableAction::remove, Seat::two);
  table.host.play(Seat::one);
  CHECK(table.host.moves_by(Seat::one) == 1);
}

}  // namespace war::test
