// A player who is connected and does not play, and one who is away at the end.
#include <doctest/doctest.h>

#include "voice.hpp"

namespace war::test {
namespace {

using wire::TableAction;

/// As the real server does, it looks every five seconds.
void let_pass(LocalServer& server, int seconds) {
  for (int passed = 0; passed < seconds; passed += 5) server.pass(std::chrono::seconds{5});
}

bool hands_over(Voice& voice, Seat seat) {
  voice.ask(TableAction::hand_over, seat);
  return voice.last<wire::Table>().handed_over.contains(seat);
}

}  // namespace

TEST_CASE("a seat that is awaited for a minute is warned, and can then be handed over, the host's too") {
  LocalServer server;
  TableOfTwo table{server};
  table.guest.play(Seat::two);
  let_pass(server, 35);
  CHECK(table.host.last<wire::Table>().warned.empty());
  let_pass(server, 20);
  CHECK(table.host.last<wire::Table>().warned == all_seats(1));
  CHECK_FALSE(hands_over(table.guest, Seat::one));
  // What a device sends by itself is no sign of its player.
  table.host.say(wire::Ping{});
  table.host.say(wire::Recall{});
  let_pass(server, 5);
  CHECK(table.guest.last<wire::Table>().idle == all_seats(1));
  CHECK_FALSE(hands_over(table.host, Seat::two));
  let_pass(server, 60);
  CHECK(hands_over(table.guest, Seat::one));
  CHECK(table.guest.last<wire::State>().table.rounds == 1);
  CHECK(table.guest.last<wire::Table>().warned.empty());
}

TEST_CASE("any press starts the minute again") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("strategy"), "hg", 42)};
  for (int minute = 0; minute < 3; ++minute) {
    let_pass(server, 55);
    CHECK_FALSE(hands_over(table.host, Seat::two));
    table.guest.say(wire::Ping{true});
    CHECK(table.guest.last<wire::Table>().warned.empty());
  }
  let_pass(server, 60);
  REQUIRE_FALSE(table.host.last<wire::Table>().idle.empty());
  table.guest.say(wire::Ping{true});
  CHECK_FALSE(hands_over(table.host, Seat::two));
}

TEST_CASE("nobody is hurried who keeps nobody waiting, and a leap of the clock skips no warning") {
  LocalServer server;
  TableOfTwo table{server};
  table.host.disconnect();
  let_pass(server, 120);
  CHECK(table.guest.last<wire::Table>().warned.empty());
  Voice host{server, wire::Return{table.code, table.hosts}};
  server.pass(std::chrono::hours{1});
  CHECK_FALSE(hands_over(host, Seat::two));
  CHECK(table.guest.last<wire::Table>().warned.contains(Seat::two));
  let_pass(server, 15);
  CHECK(hands_over(host, Seat::two));
}

TEST_CASE("the others can go on without someone who never asks to play again, who is told the end later") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("classic", "round_limit=1"), "hg", 42)};
  table.host.play(Seat::one);
  table.guest.play(Seat::two);
  const GameId first = table.host.last<wire::Ending>().id;
  table.host.ask(TableAction::again);
  let_pass(server, 60);
  REQUIRE(hands_over(table.host, Seat::two));
  REQUIRE(table.host.last<wire::Table>().game == 2);
  while (table.host.last<wire::State>().table.outcome == Outcome::unfinished) table.host.play(Seat::one);
  table.host.ask(TableAction::again);
  REQUIRE(table.host.last<wire::Table>().game == 3);

  server.restart();
  CHECK_FALSE(Voice{server, wire::Return{table.code, table.hosts}}.find<wire::Missed>().has_value());
  Voice back{server, wire::Return{table.code, table.guests}};
  CHECK(back.last<wire::Missed>().ending.id == first);
  back.ask(TableAction::reclaim_seat);
  CHECK_FALSE(Voice{server, wire::Return{table.code, table.guests}}.find<wire::Missed>().has_value());
}

}  // namespace war::test
