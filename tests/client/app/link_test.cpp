#include "options/link.hpp"

#include <doctest/doctest.h>

#include "support/helpers.hpp"

namespace war::test {
namespace {

LinkedGame linked(std::string_view query) { return parse_query(query, built_in_variants()); }

}  // namespace

TEST_CASE("a link gives the rules and the deal") {
  const std::string query = "?variant=addition&deal=42&seats=3&set=war_down=1";
  const ChosenGame game = linked(query + "&fbclid=x").game.value();
  CHECK(game.rules == rules_of("addition", "war_down=1"));
  CHECK(game.start == Start{DealNumber{42}, 3});
  CHECK(query_for(game.rules, game.start) == query);
  CHECK(linked("?Set=war_down%3D1&name=Zo%C3%AB+100%").game.value().names.front() == Name{"Zoë 100%"});
}

TEST_CASE("a name stays text in a link, and given hands go along") {
  const Rules rules = rules_of("peace", "decks=2 wins=high").named(Name{"a&b=c#d+e/<i>%41 小明"});
  const Start start = game_of("AS 10H JK\n2C\n3D").start();
  const std::string query = query_for(rules, start);
  CHECK(query.find_first_of("#<> ") == std::string::npos);
  CHECK(linked(query).game.value().rules == rules);
  CHECK(linked(query).game.value().start == start);
}

TEST_CASE("a bad link names its fault") {
  CHECK_FALSE(linked("").game);
  CHECK(linked("?varient=peace&utm_source=x").unknown_keys == std::vector<std::string>{"varient"});
  const std::map<std::string, std::string> cases{
      {"?deal=-1", "deal: \"-1\" is not a whole number"},
      {"?variant=clasic", "variant: unknown variant \"clasic\"; did you mean"},
      {"?set=war_down", "set: \"war_down\" is not KEY=VALUE"},
      {"?name=%FF", "name: a name must be UTF-8"},
      {"?hands=A/K&seats=3", "seats and hands do not agree"},
      {std::string(4001, '&'), "it is over the limit"}};
  for (const auto& [query, start] : cases)
    CHECK(std::string{error_from([&, &query = query] { (void)linked(query); }).what()}.substr(
              0, start.size()) == start);
}

}  // namespace war::test
