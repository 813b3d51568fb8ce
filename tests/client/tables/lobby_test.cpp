// Who may do what at a table.
#include <doctest/doctest.h>

#include "voice.hpp"

namespace war::test {

using wire::TableAction;

TEST_CASE("a guest is told nothing until the host lets them in, and their name is then fixed") {
  LocalServer server;
  Voice host{server, wire::Open{new_token(), setup_of(rules_of("classic"), "hgg")}};
  const TableCode code = host.last<wire::Table>().code;
  const Token token = new_token();
  Voice guest{server, wire::Knock{code, token, Name{"annabel"}, Mascot::cat}};
  for (const wire::Request& request : std::vector<wire::Request>{
           wire::Recall{}, wire::TableRequest{TableAction::let_in, 1}, wire::Play{1, Seat::two, 1}}) {
    guest.say(request);
    CHECK(guest.refusal() == "not_allowed");
  }
  host.say(wire::TableRequest{TableAction::cheer, 0, Seat::one, wire::Cheer::hello});
  CHECK(guest.heard().size() == 4);
  CHECK(guest.heard().front() == R"({"version":1,"type":"waiting"})");

  host.let_in();
  const std::vector<wire::Place> seats = guest.last<wire::Table>().setup.seats;
  CHECK(seats[1].name->text() == "annabel 2");
  CHECK(seats[1].hue != seats[0].hue);
  Voice again{server, wire::Knock{code, token, Name{"Something rude"}}};
  CHECK(again.last<wire::Table>().setup.seats[1].name == seats[1].name);
  CHECK(guest.refusal() == "elsewhere");
}

TEST_CASE("the host turns people away, locks the table and removes someone, and nobody else can") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("classic"), "hgg")};
  Voice stranger{server, wire::Knock{table.code, new_token(), Name{"Stranger"}}};
  CHECK(table.guest.last<wire::Table>().knocks.empty());
  for (const TableAction action : {TableAction::let_in, TableAction::turn_away, TableAction::lock,
                                   TableAction::remove, TableAction::finish}) {
    table.guest.say(wire::TableRequest{action, 2, Seat::one});
    CHECK(table.guest.refusal() == "not_allowed");
  }
  table.host.say(wire::TableRequest{TableAction::turn_away, 2});
  CHECK(stranger.refusal() == "turned_away");
  CHECK(stranger.has_ended());

  table.host.ask(TableAction::lock);
  table.host.ask(TableAction::remove, Seat::two);
  CHECK(table.guest.refusal() == "removed");
  server.restart();
  CHECK(Voice{server, wire::Return{table.code, table.guests}}.refusal() == "wrong_token");
  CHECK(Voice{server, wire::Knock{table.code, table.guests}}.refusal() == "locked");
}

TEST_CASE("a table outlives its host, and is then led by the first seat that is connected") {
  LocalServer server;
  TableOfTwo table{server};
  CHECK(Voice{server, wire::Knock{table.code, new_token()}}.refusal() == "full");
  table.guest.ask(TableAction::hand_over, Seat::one);
  CHECK(table.guest.refusal() == "not_allowed");

  table.host.disconnect();
  CHECK(table.guest.last<wire::Table>().leads);
  CHECK_FALSE(table.guest.last<wire::Table>().connected.contains(Seat::one));
  table.guest.ask(TableAction::remove, Seat::one);
  CHECK(table.guest.last<wire::Refusal>().detail == "the host cannot be removed");
  table.guest.ask(TableAction::hand_over, Seat::one);
  for (int round = 0; round < 3; ++round) table.guest.play(Seat::two);
  CHECK(table.guest.last<wire::State>().table.rounds == 3);

  Voice back{server, wire::Return{table.code, table.hosts}};
  CHECK(back.last<wire::Table>().leads);
  back.play(Seat::one);
  CHECK(back.refusal() == "not_allowed");
  back.ask(TableAction::reclaim_seat);
  table.guest.play(Seat::two);
  CHECK(back.last<wire::State>().table.rounds == 3);
  back.play(Seat::one);
  CHECK(back.last<wire::State>().table.rounds == 4);
}

TEST_CASE("a move counts only from its own seat, in its turn, and once") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("strategy"), "hg", 42)};
  const auto hand = [](Voice& voice, Seat seat) {
    return voice.last<wire::State>().views.at(0).seats.at(index_of(seat)).hand;
  };
  REQUIRE(table.host.last<wire::State>().turn == Seat::two);
  const Card hosts = hand(table.host, Seat::one).at(0);
  const Card guests = hand(table.guest, Seat::two).at(0);
  const auto refuses = [&](Voice& voice, const wire::Play& play) {
    Voice& other = &voice == &table.host ? table.guest : table.host;
    const std::size_t heard = other.heard().size();
    voice.say(play);
    CHECK(voice.refusal() == "not_allowed");
    CHECK(other.heard().size() == heard);
  };
  refuses(table.host, {1, Seat::one, 1, hosts});
  refuses(table.host, {1, Seat::two, 1, guests});
  refuses(table.guest, {1, Seat::two, 1, hosts});
  refuses(table.guest, {1, Seat::two, 2, guests});
  refuses(table.guest, {2, Seat::two, 1, guests});
  refuses(table.guest, {1, Seat::four, 1, guests});
  for (int time = 0; time < 3; ++time) table.guest.say(wire::Play{1, Seat::two, 1, guests});
  CHECK(table.guest.refusal().empty());
  CHECK(table.host.moves_by(Seat::two) == 1);
}

TEST_CASE("playing again waits for everyone, and keeps the table and the cups") {
  LocalServer server;
  TableOfTwo table{server};
  table.host.play(Seat::one);
  table.guest.play(Seat::two);
  table.host.ask(TableAction::finish);
  REQUIRE(table.host.last<wire::State>().table.winner == Seat::one);
  table.host.ask(TableAction::again);
  CHECK(table.guest.last<wire::Table>().game == 1);
  table.guest.ask(TableAction::again);
  server.restart();
  Voice back{server, wire::Return{table.code, table.guests}};
  CHECK(back.last<wire::Table>().game == 2);
  CHECK_FALSE(back.last<wire::Table>().setup.deal.has_value());
  CHECK(back.last<wire::State>().table.rounds == 0);
  CHECK(back.last<wire::State>().scores.at(0).cups == 1);
  CHECK(back.last<wire::State>().scores.at(1).cups == 0);
}

TEST_CASE("a table waits 14 days for a move, and then no trace of it is left") {
  using std::chrono::days;
  LocalServer server;
  const auto is_on_disk = [&](const char* name) {
    return std::ranges::any_of(files_in(server.folder()),
                               [&](const auto& file) { return contains(read_bytes(file), name); });
  };
  TableOfTwo table{server};
  server.pass(days{14});
  table.host.play(Seat::one);
  server.restart();
  server.pass(days{14});
  CHECK(Voice{server, wire::StatusRequest{table.code, table.guests}}.last<wire::StatusReply>().your_turn);
  CHECK_FALSE(
      Voice{server, wire::StatusRequest{table.code, table.hosts}}.last<wire::StatusReply>().your_turn);
  CHECK(is_on_disk("Benedict"));

  Voice lingering{server, wire::Return{table.code, table.guests}};
  server.pass(std::chrono::hours{2});
  CHECK(lingering.refusal() == "unknown");
  CHECK(Voice{server, wire::Return{table.code, table.hosts}}.refusal() == "unknown");
  for (const char* const name : {"Annabel", "Benedict"}) CHECK_FALSE(is_on_disk(name));
  CHECK(server.log().empty());
}

TEST_CASE("a table that never began goes a day after anyone was last at it") {
  using std::chrono::hours;
  LocalServer server;
  const Token token = new_token();
  const TableCode code =
      Voice{server, wire::Open{token, setup_of(rules_of("classic"))}}.last<wire::Table>().code;
  const auto is_there = [&] {
    return Voice{server, wire::StatusRequest{code, token}}.refusal() != "unknown";
  };
  server.pass(hours{23});
  CHECK(Voice{server, wire::Return{code, token}}.find<wire::Table>().has_value());
  server.pass(hours{23});
  CHECK(is_there());
  server.pass(hours{3});
  server.deliver();
  CHECK_FALSE(is_there());
}

TEST_CASE("a variant with no settings has its own, and given ones still start from the defaults") {
  LocalServer server;
  const auto settings_for = [&](const std::string& rules) {
    Voice host{server.connect_from("192.0.2.1")};
    host.say_text(R"({"version":1,"type":"open","token":")" + new_token().text() + R"(","setup":{"rules":)" +
                  rules + R"(,"seats":[{"who":"host"},{}]}})");
    const auto table = host.last<wire::Table>();
    return table.setup.rules.settings.value();
  };
  CHECK(settings_for(R"({"variant":"strategy"})") == rules_of("strategy").settings());
  CHECK(settings_for(R"({"variant":"strategy","settings":""})") == Settings{});
}

TEST_CASE("a table goes when the last person gives up their seat") {
  LocalServer server;
  TableOfTwo table{server};
  CHECK(Voice{server, wire::StatusRequest{table.code, table.guests, true}}.has_ended());
  CHECK(table.host.last<wire::Table>().handed_over.contains(Seat::two));
  CHECK_FALSE(contains(table.host.heard().back(), "Benedict"));
  CHECK(Voice{server, wire::StatusRequest{table.code, table.hosts, true}}.has_ended());
  CHECK(Voice{server, wire::Knock{table.code, new_token()}}.refusal() == "unknown");
}

TEST_CASE("the tables of version 1 carry on") {
  LocalServer server;
  server.stop();
  write_bytes(server.folder() / "tables.sqlite", read_bytes(fixture("samples/tables-1.sqlite")));
  server.restart();
  Voice voice{server, wire::Return{TableCode{"XBFHVP"}, Token{"7c7bc1c6624a007f7f14a3e80cb660ef"}}};
  CHECK(voice.last<wire::Table>().setup.seats.at(0).name == Name{"Zoë"});
  CHECK(voice.last<wire::State>().table.rounds == 2);
  CHECK(voice.last<wire::State>().turn == Seat::one);
}

}  // namespace war::test
