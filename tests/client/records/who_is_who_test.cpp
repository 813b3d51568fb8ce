// The one rule for who is who, and records that follow the people whom it joins.
#include "records/who_is_who.hpp"

#include <doctest/doctest.h>

#include "support/helpers.hpp"

namespace war::test {
namespace {

/// Their ids start at 10.
PlayerList list_of(std::initializer_list<const char*> names) {
  PlayerList list;
  for (const char* const name : names) list.add({PlayerId{list.players().size() + 10}, Name{name}});
  return list;
}

IncomingPlayer from_afar(const char* name, std::uint64_t id = 99) { return {Name{name}, {PlayerId{id}}}; }

Game ended(std::uint64_t deal) {
  Game game = deal_of(deal);
  game.play_out();
  return game;
}

}  // namespace

TEST_CASE("an id, or a name that one player has, is the same person") {
  const PlayerList list = list_of({"Zoë Adler", "Sam", "Sam 2", "René", "Rene", "Pupil 1", "Pupil 2"});
  const auto is = [&](const IncomingPlayer& visitor, std::uint64_t id) {
    const Verdict verdict = who_is(visitor, list);
    return verdict.identity == Identity::same && verdict.players == std::vector{PlayerId{id}};
  };
  CHECK(is(from_afar("Anyone", 12), 12));
  CHECK(is(from_afar("zoe  adler"), 10));
  CHECK(is(from_afar("pupil 2"), 16));
  CHECK(is({Name{"sam"}}, 11));
  CHECK(is({Name{"RENE"}}, 14));
  for (const char* const name : {"Sam", "Sam 2", "Rene", "Zoe", "Zoë Adler Smith"})
    CHECK_MESSAGE(who_is(from_afar(name), list).identity == Identity::perhaps, std::string{name});
  for (const char* const name : {"Kim", "Pupil 3"})
    CHECK(who_is(from_afar(name), list).identity == Identity::someone_new);
  CHECK(who_is(from_afar("Sam Lee"), list).players.size() == 2);
  CHECK(who_is({Name{"Sam 3"}}, list).identity == Identity::perhaps);
}

TEST_CASE("a name is not enough where two claim it, or the teacher has said that they are two") {
  PlayerList list = list_of({"Mia"});
  for (const Verdict& verdict : who_is_who(std::array{from_afar("Mia", 98), from_afar("mia")}, list))
    CHECK(verdict.identity == Identity::perhaps);
  CHECK(who_is_who(std::array{from_afar("Mia"), from_afar("Mimi", 10)}, list)[0].identity ==
        Identity::perhaps);

  list.admit({PlayerId{98}, Name{"Mia"}}, {}, PlayerId{10});
  list.separate(PlayerId{98});
  list.rename(PlayerId{98}, Name{"M. Kaya"});
  CHECK(who_is(from_afar("Mia"), list).players.size() == 2);
  // Another device has them as one.
  list.admit({PlayerId{98}, Name{"Mia"}}, {PlayerId{10}}, {});
  CHECK(decode_player_list(encode(list)).are_two(PlayerId{10}, PlayerId{98}));
  CHECK(list.players().size() == 2);
}

TEST_CASE("a new name may not be another player's in any case, nor the computer's, though stored ones may") {
  const PlayerList list = decode_player_list(encode(list_of({"Ann", "ann", "Computer"})));
  for (const char* const name : {"ANN", "computer", "Computer 2"})
    CHECK_THROWS_AS(check_new_name(Name{name}, list), Error);
  CHECK_NOTHROW(check_new_name(Name{"ann"}, list, PlayerId{11}));
  CHECK_NOTHROW(check_new_name(Name{"Computer Whiz"}, list));
  CHECK(who_is({Name{"ann"}}, list).players == std::vector{PlayerId{11}});
}

TEST_CASE("joining two players puts their records together, and separating them gives each back their own") {
  PlayerList list = list_of({"Ann", "Annie", "Ben"});
  const std::vector<Player> all = list.players();
  list.count(finished_game(GameId{1}, {}, ended(1), std::vector{all[0], all[2]}, Help::none));
  list.count(finished_game(GameId{2}, {}, ended(42), std::vector{all[1], all[2]}, Help::none));
  list.note_try(all[1].id(), Start{DealNumber{7}});
  const PlayerList before = list;
  list.join(all[0].id(), all[1].id());
  CHECK(games_in(list.records_of(all[0].id())) == 2);
  CHECK(list.has_tried(all[0].id(), Start{DealNumber{7}}));
  CHECK(list.records_of(all[2].id()).begin()->second.against ==
        std::map{std::pair<const PlayerId, HeadToHead>{all[0].id(), {1, 1, 0}}});
  list.separate(all[1].id());
  CHECK(list.find(Name{"Annie"})->id() == all[1].id());
  for (const Player& player : all) CHECK(list.records_of(player.id()) == before.records_of(player.id()));
}

TEST_CASE(
    "both sides of a list that was copied keep the games that they played since, over the older totals") {
  PlayerList one = decode_player_list(read_bytes(fixture("samples/players-1.bin")));
  PlayerList other = one;
  one.count(finished_game(GameId{1}, {}, ended(1), one.players(), Help::none));
  other.count(finished_game(GameId{2}, {}, ended(2), other.players(), Help::none));
  const PlayerList first = one;
  one.take_records(other);
  other.take_records(first);
  CHECK(games_in(one.records_of(one.players()[0].id())) == 3);
  CHECK(one.log() == other.log());
}

TEST_CASE("a game that is cut short is kept apart, unless its time was up") {
  Game game = deal_of(1);
  game.play_out(1);
  game.finish_after(1);
  using namespace std::chrono_literals;
  CHECK(finished_game({}, {}, game, guests(), Help::none).key.finish == Finish::cut_short);
  CHECK(finished_game({}, {}, game, guests(), Help::none, {3min, 1min}).key.finish == Finish::cut_short);
  CHECK(finished_game({}, {}, game, guests(), Help::none, {3min, 3min}).key.finish == Finish::played_out);
}

}  // namespace war::test
