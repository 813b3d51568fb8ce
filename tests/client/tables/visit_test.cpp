// Whole games, between devices and a server that have no sockets.
#include <doctest/doctest.h>

#include "../../engine/properties.hpp"
#include "visitors.hpp"

namespace war::test {

TEST_CASE("any rules are played to the same end on every device, though the server keeps restarting") {
  check_property(20, [] {
    const Rules picked = pick(0, 1) == 0 ? pick_rules() : pick_game_with_hands().rules();
    Settings settings = picked.settings();
    settings.round_limit = pick(1, 12);
    std::string seats = "hg";
    for (int more = pick(0, 2); more > 0; --more) seats += "hgc"[pick(0, 2)];
    wire::Setup setup = setup_of(picked.with(settings), seats, pick(0, 1'000'000));
    setup.questions = pick(0, 2) == 0;
    for (wire::Place& place : setup.seats) place.level = ComputerLevel::easy;

    LocalServer server;
    Party party{server, LocalServer::address(), setup};
    int turns = 0;
    for (Time now; !party.play_on(now); now += Seconds{1}) {
      RC_ASSERT(++turns < 5000);
      if (pick(0, 15) > 0) continue;
      // With the last move stored or not, and its answer lost.
      if (pick(0, 1) == 0) server.deliver();
      server.restart();
    }

    const Match match = party.host().finished({});
    for (const TableClient& client : party.visits()) {
      RC_ASSERT(client.finished({}).game().position() == match.game().position());
      RC_ASSERT(client.latest()->state().table.result() == match.game().snapshot().result());
      RC_ASSERT(client.history().size() == match.furthest().rounds + 1);
      RC_ASSERT(client.history().war_rounds() == match.timeline().war_rounds());
    }
  });
}

TEST_CASE("a deal number keeps its game at a table") {
  LocalServer server;
  Party party{server, LocalServer::address(), setup_of(rules_of("classic"), "hg", 42)};
  for (int turn = 0; turn < 1000 && !party.play_on({});) ++turn;
  Game game = deal_of(42);
  game.play_out();
  CHECK(party.host().finished({}).game().position() == game.position());
}

TEST_CASE("a connection that has died without a word is noticed, and the move on it is sent again") {
  LocalServer server;
  Party party{server, LocalServer::address(), setup_of(rules_of("classic"), "hc", 42)};
  TableClient& client = party.host();
  client.tick({});
  server.hold(true);
  client.play(Seat::one, TurnUp{});
  client.tick(Time{Seconds{9}});
  CHECK(client.is_connected());
  client.tick(Time{Seconds{11}});
  CHECK_FALSE(client.is_connected());
  server.hold(false);
  for (int second = 12; second < 16; ++second) client.tick(Time{Seconds{second}});
  CHECK_FALSE(client.troubled_since().has_value());
  CHECK(client.latest()->moves_by(Seat::one) == 1);
}

}  // namespace war::test
