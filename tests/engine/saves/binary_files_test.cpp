#include <doctest/doctest.h>

#include "fuzz/checks.hpp"
#include "maths/practice_format.hpp"
#include "records/player_list.hpp"
#include "records/results_file.hpp"
#include "support/failing_disk.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

Save save_at(int rounds) {
  Game game = deal_of(42);
  game.play_out(rounds);
  return {game, guests()};
}

Fault fault_in(std::string_view bytes) {
  return error_from([&] { (void)decode_save(bytes, built_in_variants()).resume(); }).fault();
}

}  // namespace

// The files in samples/ were written by the release that their number names. They are never made again.
TEST_CASE("the sample of each binary format opens, whole") {
  const Save save = read_save(fixture("samples/save-1.war"), built_in_variants());
  CHECK(save.players().at(0).name() == Name{"Zoë"});
  CHECK(save.rules().name() == Name{"Grandma's rules"});
  Game game = save.resume().game();
  CHECK(game.at_war());
  CHECK(game.play_out() ==
        Game{rules_of("classic", "war_down=3 short_hand=last-card"), Start{DealNumber{42}}}.play_out());

  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-1.bin")));
  const Record record = list.records_of(list.find(Name{"Zoë"})->id()).at({"addition", ""});
  CHECK(std::tuple{record.played, record.won, record.longest_game} == std::tuple{1, 1, 90});
  CHECK(record.against.at(list.find(Name{"小明"})->id()).won == 1);

  const PracticeRecord practice = decode_workbook(read_bytes(fixture("samples/practice-1.bin"))).totals();
  CHECK(missed(practice.at(Fact{Skill::adding, {10, 13}})) == 1);
}

TEST_CASE("the samples of format 2 open, whole") {
  const Save save = read_save(fixture("samples/save-2.war"), built_in_variants());
  CHECK(save.players().at(1).level() == ComputerLevel::hard);
  CHECK(save.help() == Help::had);
  CHECK(save.resume().game().turn() == Turn{Seat::one, false});
  CHECK(to_string(save.moves().at(0)) == "6C");

  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-2.bin")));
  const PlayerId zoe = list.find(Name{"Zoë"})->id();
  CHECK(list.records_of(zoe).at({"strategy", "", ComputerLevel::hard, Help::had}).played == 1);
  CHECK(list.has_tried(zoe, Start{DealNumber{42}}));
}

TEST_CASE("the samples with a deal of the day open, whole") {
  const Save save = read_save(fixture("samples/save-6.war"), built_in_variants());
  CHECK(std::pair{save.match_info().challenge, save.match_info().par} == std::pair{Challenge::daily, 30});
  CHECK(save.players().at(1).level() == ComputerLevel::sly);
  CHECK(save.resume().game().moves().size() == 5);

  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-5.bin")));
  const FinishedGame& game = list.log().games().at(0);
  CHECK(std::tuple{game.challenge, game.par_or_wins, game.seats.at(0).cards} ==
        std::tuple{Challenge::daily, 30, 32});
  CHECK(std::pair{game.seats.at(0).deepest_war, game.seats.at(1).furthest_behind} == std::pair{3, 22});
  CHECK(list.profile_of(PlayerId{7}).emblem.mascot == Mascot::dragon);
}

TEST_CASE("the sample with classes opens, whole") {
  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-6.bin")));
  CHECK(list.profile_of(PlayerId{7}) == Profile{{Mascot::carrot, Hue::teal},
                                                MathsLevel{Topic::divide, tables_of({3, 12})},
                                                {},
                                                Name{"Year 3 é"}});
  CHECK(list.has_level(PlayerId{7}));
  CHECK_FALSE(list.has_level(PlayerId{8}));
  CHECK_FALSE(list.profile_of(PlayerId{8}).group);
}

TEST_CASE("the samples with lessons, pictures and a game finished early open, whole") {
  const Save save = read_save(fixture("samples/save-3.war"), built_in_variants());
  CHECK(save.resume().game().result().winner == Seat::one);
  CHECK(save.last_round() == 13);
  CHECK(save.match_info().games_won[Seat::two] == 2);

  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-3.bin")));
  const Profile profile = list.profile_of(list.find(Name{"Zoë"})->id());
  CHECK(profile ==
        Profile{{Mascot::owl, Hue::teal}, MathsLevel{Topic::tables, tables_of({3, 7})}, {PlayerId{99}}});

  const Workbook workbook = decode_workbook(read_bytes(fixture("samples/practice-2.bin")));
  CHECK(missed(workbook.undated().at(Fact{Skill::adding, {10, 13}})) == 1);
  CHECK(time_phrase(workbook.entries().at(0).when).english() == "25 Dec 2026, 09:00");
  CHECK(workbook.entries().at(1).typed == -4);
  CHECK(decode_workbook(decode_results(read_bytes(fixture("samples/results-1.warresults"))).at(0).workbook)
            .entries()
            .size() == 3);
}

TEST_CASE("the samples with dated games, answers' ids and a save's pictures open, whole") {
  const Save save = read_save(fixture("samples/save-4.war"), built_in_variants());
  CHECK(save.resume().winner() == Seat::one);
  CHECK(save.emblems().value()[Seat::two] == Emblem{Mascot::boat, Hue::red});

  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-4.bin")));
  const PlayerId zoe = list.find(Name{"Zoë"})->id();
  const Records records = list.records_of(zoe);
  CHECK(records.at({"strategy", "", ComputerLevel::hard, Help::had}).played == 1);
  CHECK(records.at({"classic", "", {}, Help::none, Finish::cut_short}).longest_game == 5);
  CHECK(time_phrase(list.log().games().at(0).when).english() == "26 Dec 2026, 09:00");
  CHECK(*list.came_as(PlayerId{77}) == Name{"zoe"});
  CHECK(list.are_two(zoe, list.find(Name{"Zoë 2"})->id()));
  for (const std::uint64_t deal : {7, 42}) CHECK(list.has_tried(zoe, Start{DealNumber{deal}}));

  const Workbook workbook = decode_workbook(read_bytes(fixture("samples/practice-3.bin")));
  CHECK(workbook.entries().front().id == AnswerId::none);
  CHECK(workbook.entries().back().id == AnswerId{909});
}

TEST_CASE("the sample with open hands and an open battle opens, whole, and older saves have neither") {
  const Save save = read_save(fixture("samples/save-5.war"), built_in_variants());
  CHECK(save.match_info().open_hands);
  const Game game = save.resume().game();
  CHECK(save.match_info().open_battle == OpenBattle{game.view(game.turn()->seat).hand()[0], 1, 2});
  CHECK(save.emblems().value()[Seat::two] == Emblem{Mascot::boat, Hue::red});

  for (const char* const name : {"save-1.war", "save-2.war", "save-3.war", "save-4.war"}) {
    const Save older = read_save(fixture("samples") / os::path_of(name), built_in_variants());
    CHECK_FALSE(older.match_info().open_hands);
    CHECK_FALSE(older.match_info().open_battle);
  }
}

TEST_CASE("a save keeps its open battle, and is refused if that is out of range") {
  MatchInfo match_info;
  std::string bytes;
  for (const OpenBattle& battle : {OpenBattle{}, OpenBattle{joker, most_seats, most_open_misses}}) {
    match_info.open_battle = battle;
    bytes = encode(save_at(5).with(match_info));
    CHECK(decode_save(bytes, built_in_variants()).match_info() == match_info);
  }
  // Before the challenge, the par and the flag for a second try come the card and the two counts, each at its
  // highest.
  for (const std::size_t from_end : {4, 5, 6}) {
    std::string contents{unframe(save_format, bytes)};
    ++contents[contents.size() - from_end];
    CHECK(fault_in(frame(save_format, contents)) == Fault::invalid);
  }
}

TEST_CASE("every truncation and every change of one byte is refused") {
  const std::string good = read_bytes(fixture("samples/save-1.war"));
  const Registry registry = built_in_variants();
  int accepted = 0;
  for (std::size_t at = 0; at < good.size(); ++at) {
    CHECK(fault_in(good.substr(0, at)) == (at == 0 ? Fault::empty : Fault::cut_short));
    std::string changed = good;
    for (int by = 1; by < 256; ++by) {
      changed[at] = static_cast<char>(good[at] + by);
      try {
        (void)decode_save(changed, registry);
        ++accepted;
      } catch (const Error&) {
      }
    }
  }
  CHECK(accepted == 0);
}

TEST_CASE("a bad save is told apart by its fault") {
  const Scratch scratch;
  const std::string good = encode(save_at(5));
  CHECK(fault_in("PK\3\4 some other file") == Fault::wrong_kind);
  CHECK(fault_in(encode(PlayerList{})) == Fault::wrong_kind);
  CHECK(fault_in(good + "x") == Fault::altered);
  CHECK(fault_in(frame({save_format.magic, save_format.version + 1, ""}, "who knows")) == Fault::newer);

  const auto fault_at = [](const std::filesystem::path& path) {
    return error_from([&] { (void)read_save(path, built_in_variants()); }).fault();
  };
  CHECK(fault_at(scratch / "none.war") == Fault::missing);
  CHECK(fault_at(scratch.path()) == Fault::system);
  write_bytes(scratch / "big.war", good);
  std::filesystem::resize_file(scratch / "big.war", largest_stored_file + 1);
  CHECK(fault_at(scratch / "big.war") == Fault::too_large);
}

TEST_CASE("a save with a good checksum must still make sense") {
  const Save good = save_at(5);
  const auto with = [&](const Position& position) {
    return Save{good.rules(), good.start(), position, good.furthest(), good.players(), {}};
  };
  Position cheat = good.position();
  cheat.seats[Seat::one].pile.add(Card{Rank::ace, Suit::spades});
  CHECK_THROWS_WITH(with(cheat), "its cards do not add up to those dealt");
  cheat = good.position();
  cheat.seats[Seat::one].pile.add(cheat.seats[Seat::two].pile.draw());
  CHECK(fault_in(encode(with(cheat))) == Fault::altered);

  // The variant's id claims to be four gigabytes long.
  CHECK(fault_in(frame(save_format, std::string(9, '\1') + "\xFF\xFF\xFF\xFF")) == Fault::invalid);
}

TEST_CASE("a write that fails leaves the earlier file whole, and no other behind") {
  const Scratch scratch;
  const auto file = scratch / "game.war";
  write_save(file, save_at(1));
  const std::string earlier = read_bytes(file);
  FailingDisk disk;
  for (const Failure failure : {Failure::read_only, Failure::full, Failure::rename}) {
    disk.fail(failure);
    const std::string message = error_from([&] { write_save(file, save_at(9), disk); }).what();
    CHECK(message.starts_with(file.string() + ": cannot"));
  }
  CHECK(read_bytes(file) == earlier);
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("records count each game once") {
  const Player ann{PlayerId{10}, Name{"Ann"}};
  const Player ben{PlayerId{11}, Name{"Ben"}};
  PlayerList list;
  list.add(ann);
  list.add(ben);
  CHECK_THROWS_AS(list.rename(ben.id(), ann.name()), Error);
  // Seat 1 wins deals 1 and 2, in 260 and 882 rounds, and loses deal 42.
  for (const std::uint64_t deal : {1, 2, 2, 42, 1}) {
    Game game = deal_of(deal);
    game.play_out();
    list.count(finished_game(GameId{deal}, {}, game, std::vector{ann, ben}, Help::none));
  }
  list.rename(ann.id(), Name{"Anne"});
  const Record record = list.records_of(ann.id()).at({"classic", ""});
  CHECK(std::tuple{record.played, record.won, record.streak, record.best_streak, record.longest_game} ==
        std::tuple{3, 2, 0, 2, 882});
  CHECK(record.against.at(ben.id()) == HeadToHead{2, 1, 0});
  CHECK(decode_player_list(encode(list)) == list);
  list.remove(ben.id());
  CHECK(list.records_of(ann.id()).begin()->second.against ==
        decltype(record.against){{PlayerId::guest, {2, 1, 0}}});
}

TEST_CASE("records count the wars that were won before a redeal") {
  const std::vector<Player> players{{PlayerId{10}, Name{"Ann"}}, {PlayerId{11}, Name{"Ben"}}};
  PlayerList list{players, {}, {}};
  Game game{rules_of("classic", "short_hand=redeal"), Start{DealNumber{7}}};
  game.play_out();
  list.count(finished_game(GameId{1}, {}, game, players, Help::none));
  CHECK(list.records_of(PlayerId{10}).begin()->second.wars_won == 10);
  CHECK(list.records_of(PlayerId{11}).begin()->second.wars_won == 11);
}

TEST_CASE("a full list, on which everyone has met everyone, still takes a result") {
  std::vector<Player> players;
  Record met_all;
  while (players.size() < most_players) {
    players.emplace_back(PlayerId{players.size() + 10}, Name{"Pupil " + std::to_string(players.size())});
    met_all.against[players.back().id()] = {1, 1, 0};
  }
  std::map<PlayerId, Records> records;
  for (const Player& player : players) records[player.id()][{"addition", ""}] = met_all;
  for (int rules = 0; rules < 10'001; ++rules) records[players[0].id()][{"", std::to_string(rules)}] = {};
  PlayerList list{players, records, std::deque<GameId>(most_counted_games)};
  Game game = deal_of(1);
  game.play_out();
  list.count(finished_game(GameId{1}, {}, game, players, Help::none));
  const std::string bytes = encode(list);
  CHECK(bytes.size() > largest_stored_file);
  CHECK(decode_player_list(bytes) == list);
}

TEST_CASE("every input that fuzzing starts from, or that once found a fault, is handled") {
  const std::map<std::string, bool (*)(std::string_view)> checks{
      {"save", fuzz::check_save},    {"players", fuzz::check_players}, {"rules", fuzz::check_rules},
      {"hands", fuzz::check_hands},  {"class", fuzz::check_class},     {"results", fuzz::check_results},
      {"lesson", fuzz::check_lesson}};
  for (const auto& [kind, check] : checks) {
    const auto files = files_in(fixture("fuzz/corpus") / os::path_of(kind));
    CHECK_FALSE(files.empty());
    for (const auto& file : files)
      CHECK_MESSAGE(check(read_bytes(file)) == file.filename().string().starts_with("good-"), file);
  }
}

}  // namespace war::test
