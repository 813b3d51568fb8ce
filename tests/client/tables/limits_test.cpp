// What the server refuses, and that nobody else notices.
#include <doctest/doctest.h>

#include <list>

#include "voice.hpp"

namespace war::test {
namespace {

class FaultyVariant final : public Variant {
 public:
  [[nodiscard]] VariantId id() const override { return VariantId{"faulty"}; }
  [[nodiscard]] std::string title() const override { return "Faulty War"; }
  [[nodiscard]] std::string summary() const override { return "Its wars go wrong."; }
  [[nodiscard]] Settings settings() const override { return {}; }
  [[nodiscard]] int stake(const Settings& /*settings*/, Tie /*tie*/) const override {
    throw std::logic_error("Annabel");
  }
};

void check_undisturbed(TableOfTwo& table) {
  const int rounds = table.host.last<wire::State>().table.rounds;
  table.host.play(Seat::one);
  table.guest.play(Seat::two);
  CHECK(table.host.last<wire::State>().table.rounds == rounds + 1);
}

}  // namespace

TEST_CASE("a message that is malformed, too large or of another version ends only its own connection") {
  LocalServer server;
  TableOfTwo table{server};
  const auto opening = [](const std::string& setup) {
    return R"({"version":1,"type":"open","token":")" + new_token().text() + R"(","setup":)" + setup + "}";
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "malformed"},
      {"\xFF\xFE{", "malformed"},
      {std::string(4000, '['), "malformed"},
      {R"({"type":"ping"})", "malformed"},
      {R"({"version":1,"type":"chat","text":"hello"})", "malformed"},
      {R"({"version":1,"type":"move","game":1,"seat":1,"number":1})", "malformed"},
      {R"({"version":1,"type":"move","number":1e99})", "malformed"},
      {R"({"version":1,"type":"return","code":"KXMTRB"})", "malformed"},
      {opening(R"({"rules":{"variant":"classic"},"seats":[{}]})"), "malformed"},
      {opening(R"({"rules":{"variant":"classic"},"seats":[{},{},{},{},{}]})"), "malformed"},
      {opening(R"({"rules":{"variant":"snap"},"seats":[{},{}]})"), "malformed"},
      {opening(R"({"rules":{"variant":"classic","settings":"decks=99"},"seats":[{},{}]})"), "malformed"},
      {R"({"version":2,"type":"ping"})", "version"},
      {R"({"version":1,"type":"ping"})" + std::string(wire::largest_request, ' '), "too_large"},
      {wire::encode_request(wire::Return{table.code, new_token()}), "wrong_token"}};
  for (const auto& refused : cases) {
    CAPTURE(refused.first);
    Voice voice{server.connect_from("192.0.2.9")};
    voice.say_text(refused.first);
    CHECK(voice.refusal() == refused.second);
    CHECK(voice.has_ended());
  }
  check_undisturbed(table);
}

TEST_CASE("a fault at one table leaves it as it was stored, and the others alone") {
  LocalServer server;
  server.registry().add(std::make_shared<FaultyVariant>());
  TableOfTwo table{server};
  TableOfTwo faulty{server, setup_of(Rules{server.registry().match("faulty")}, "hg", 42)};
  for (int battle = 0; battle < 20 && !faulty.guest.has_ended(); ++battle) {
    faulty.host.play(Seat::one);
    faulty.guest.play(Seat::two);
  }
  CHECK(faulty.host.refusal() == "busy");
  CHECK(Voice{server, wire::Return{faulty.code, faulty.hosts}}.last<wire::State>().table.rounds == 13);
  CHECK(contains(server.log(), "fault"));
  CHECK_FALSE(contains(server.log(), "Annabel"));
  check_undisturbed(table);
}

TEST_CASE("a flood is cut off, but moves that wait for their answers may come at any speed") {
  LocalServer server;
  TableOfTwo table{server};
  TableOfTwo loud{server};
  for (int cheer = 0; cheer < 1000; ++cheer)
    loud.guest.say_text(
        wire::encode_request(wire::TableRequest{wire::TableAction::cheer, 0, Seat::two, wire::Cheer::hello}));
  CHECK(loud.guest.last<wire::Refusal>().reason == wire::Reason::flood);
  CHECK(loud.guest.has_ended());
  CHECK(loud.host.heard().size() < 220);

  TableOfTwo quick{server, setup_of(rules_of("classic", "decks=4"), "hg", 1)};
  for (int battle = 0; battle < 220; ++battle) {
    quick.host.play(Seat::one);
    quick.guest.play(Seat::two);
  }
  CHECK(quick.host.moves_by(Seat::two) == 220);
  check_undisturbed(table);
}

TEST_CASE("guessing at codes soon stops working, but keeps nobody at that address from their seat") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("classic"), "hgg")};
  const auto guess = [&](const TableCode& code) {
    return Voice{server, wire::Knock{code, new_token()}}.refusal();
  };
  const TableCode wrong{table.code.text() == "BBBBBB" ? "CCCCCC" : "BBBBBB"};
  for (int time = 0; time < 30; ++time) REQUIRE(guess(wrong) == "unknown");
  CHECK(guess(wrong) == "guessing");
  CHECK(guess(table.code) == "guessing");
  CHECK(Voice{server, wire::Return{table.code, table.guests}}.find<wire::Table>().has_value());

  Voice elsewhere{server.connect_from("192.0.2.9")};
  elsewhere.say(wire::Knock{table.code, new_token()});
  CHECK(elsewhere.find<wire::Waiting>().has_value());
  server.pass(std::chrono::seconds{2});
  CHECK(guess(wrong) == "unknown");
  CHECK(guess(wrong) == "guessing");
}

TEST_CASE("one address may be a whole school, but no more") {
  LocalServer server;
  std::list<Voice> voices;
  const wire::Setup setup = setup_of(rules_of("classic"));
  for (int table = 0; table < 500; ++table)
    voices.emplace_back(server.connect_from("192.0.2.1"))
        .say_text(wire::encode_request(wire::Open{new_token(), setup}));
  CHECK(voices.back().find<wire::Table>().has_value());
  CHECK(Voice{server, wire::Open{new_token(), setup}}.refusal() == "busy");
  server.deliver();

  while (voices.size() < most_connections_from_one_address)
    voices.emplace_back(server.connect_from("192.0.2.1"));
  CHECK_FALSE(voices.back().has_ended());
  CHECK(Voice{server, wire::Ping{}}.refusal() == "busy");
  server.pass(std::chrono::seconds{21});
  CHECK(voices.back().has_ended());
  CHECK_FALSE(voices.front().has_ended());
}

TEST_CASE("checking a right code costs no guess") {
  LocalServer server;
  const TableOfTwo table{server};
  for (int guest = 0; guest < 40; ++guest)
    REQUIRE(Voice{server, wire::StatusRequest{table.code, new_token()}}.refusal() == "wrong_token");
}

TEST_CASE("an address holds only so many tables, and gets a place back when one goes") {
  LocalServer server;
  const wire::Open open{new_token(), setup_of(rules_of("classic"))};
  TableCode last;
  for (int tables = 0; tables < most_tables_of_one_address; server.pass(std::chrono::seconds{5000})) {
    std::list<Voice> hosts;
    for (; hosts.size() < 500; ++tables)
      hosts.emplace_back(server.connect_from("192.0.2.1")).say_text(wire::encode_request(open));
    last = hosts.back().last<wire::Table>().code;
  }
  CHECK(Voice{server, open}.refusal() == "busy");
  CHECK(server.metric(R"(war_limit_hits_total{limit="tables_held"})") == 1);
  Voice elsewhere{server.connect_from("192.0.2.9")};
  elsewhere.say(open);
  CHECK(elsewhere.refusal().empty());

  CHECK(Voice{server, wire::StatusRequest{last, open.token, true}}.has_ended());
  CHECK(Voice{server, open}.refusal().empty());
  CHECK(Voice{server, open}.refusal() == "busy");
  server.pass(std::chrono::days{2});
  server.deliver();
  CHECK(server.metric("war_tables") == 0);
  CHECK(Voice{server, open}.refusal().empty());
}

TEST_CASE("a limit is logged when it is first hit and then once a minute, with no code or address") {
  LocalServer server;
  server.pass({});
  for (int guess = 0; guess < 130; ++guess)
    static_cast<void>(Voice{server, wire::Knock{TableCode{"BBBBBB"}, new_token()}});
  CHECK(server.log() == "a limit was hit: guesses\n");
  server.pass(std::chrono::minutes{1});
  CHECK(server.log() == "a limit was hit: guesses\na limit was hit: guesses (99 more in the last minute)\n");
  CHECK(server.metric(R"(war_limit_hits_total{limit="guesses"})") == 100);
}

TEST_CASE("only a few can knock at once") {
  LocalServer server;
  TableOfTwo table{server, setup_of(rules_of("classic"), "hgg")};
  std::list<Voice> voices;
  while (voices.size() < 9) voices.emplace_back(server, wire::Knock{table.code, new_token()});
  CHECK(voices.back().refusal() == "busy");
  CHECK(table.host.last<wire::Table>().knocks.size() == 8);
}

}  // namespace war::test
