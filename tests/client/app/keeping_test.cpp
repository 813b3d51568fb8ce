// Nothing is lost.
#include <doctest/doctest.h>

#include <set>

#include "app/folder_listing.hpp"
#include "computer.hpp"

namespace war::test {

TEST_CASE("the next start carries on, with its history and its preferences") {
  const Computer computer;
  press(*computer.start(deal_of(42)), "W+");
  const auto app = computer.start();
  CHECK(app->match().game().moment() == Moment{13, 1});
  CHECK(app->preferences().speed == Speed::quick);
  give(*app, {Action::back, Action::back});
  CHECK(rounds_of(*app) == 12);
}

TEST_CASE("play is written within a quarter of a second, without waiting for the end") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  REQUIRE(app->next_tick() <= morning + Seconds{0.25});
  app->tick(app->next_tick());
  CHECK(eventually([&] {
    const auto files = files_with_extension(computer / "data/games", ".war");
    return files.size() == 1 && read_save(files[0], built_in_variants()).position().rounds == 1;
  }));
}

TEST_CASE("starting with options keeps the game that was left") {
  const Computer computer;
  give(*computer.start(deal_of(42)), {Action::round});
  const auto app = computer.start(deal_of(7));
  give(*app, {Action::round, Action::round});
  REQUIRE(app->left_games().size() == 1);
  app->carry_on(app->left_games()[0].path);
  CHECK(app->match().game().start().deal() == DealNumber{42});
  CHECK(app->left_games().at(0).description == "Classic War, deal 7, round 2: You v Computer");
}

TEST_CASE("two windows lose neither's players, results or game") {
  const Computer computer;
  auto one = computer.start(deal_of(1), {"Ann"});
  auto other = computer.start(deal_of(2), {"Ann"});
  CHECK(other->left_games().empty());
  one->household().add(Name{"Ben"});
  other->household().add(Name{"Cy"});
  for (App* const app : {one.get(), other.get()})
    give(*app, {Action::to_end, Action::play_again, Action::round});
  const std::set deals{one->match().game().start().deal(), other->match().game().start().deal()};
  one.reset();
  other.reset();

  one = computer.start();
  other = computer.start();
  CHECK(std::set{one->match().game().start().deal(), other->match().game().start().deal()} == deals);
  CHECK(one->household().list().players().size() == 3);
  CHECK(record_of(*one, "Ann").won == 2);
}

TEST_CASE("a game counts once, however often it is rewound, saved, reopened or restarted") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  give(*app, {Action::round});
  app->save_as(computer / "early.war");
  give(*app, {Action::to_end, Action::to_deal, Action::to_end, Action::restart, Action::to_end});
  app.reset();
  app = computer.start();
  app->open(computer / "early.war");
  give(*app, {Action::to_end});
  CHECK(record_of(*app, "Ann").played == 1);
}

TEST_CASE("an unfinished game is thrown away only after a question") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  app->change_rules(rules_of("peace"));
  REQUIRE(app->prompt() == Prompt::leave_game);
  SUBCASE("cancelled") {
    app->dismiss();
    app->save_as(computer / "kept.war");
    CHECK(rounds_of(*app) == 1);
  }
  SUBCASE("saved first") {
    app->leave_game(true);
    REQUIRE(app->prompt() == Prompt::save_as);
    app->save_as(computer / "kept.war");
    CHECK(app->match().game().rules() == rules_of("peace"));
    CHECK(app->preferences().recent == std::vector{computer / "kept.war"});
    CHECK(read_save(computer / "kept.war", built_in_variants()).position().rounds == 1);
  }
}

TEST_CASE("when the disk fails the player is told, play goes on, and nothing is lost once it is mended") {
  for (const Failure failure : {Failure::read_only, Failure::full, Failure::rename}) {
    Computer computer;
    auto app = computer.start(deal_of(1), {"Ann"});
    app->save_as(computer / "mine.war");
    computer.disk().fail(failure);
    give(*app, {Action::round, Action::save});
    CHECK(app->prompt() == Prompt::failure);
    CHECK(contains(app->failure(), "mine.war: cannot"));
    CHECK(read_save(computer / "mine.war", built_in_variants()).position().rounds == 0);
    app->dismiss();
    give(*app, {Action::to_end});
    app->tick(morning + Seconds{1});
    CHECK(eventually([&] { return has_notice(*app, "Saving failed"); }));
    CHECK(has_notice(*app, "players.bin: cannot"));

    computer.disk().fail(Failure::none);
    app.reset();
    app = computer.start();
    CHECK(rounds_of(*app) == 260);
    CHECK(record_of(*app, "Ann").played == 1);
  }
}

TEST_CASE("a damaged file is set aside and reported, and a newer one is left alone") {
  const std::map<std::filesystem::path, std::string> newer{
      {"data/players.bin", frame({player_list_format.magic, 2, ""}, "later")},
      {"data/games/1.war", frame({save_format.magic, 2, ""}, "later")},
      {"config/preferences.toml", "version = 2\n"},
  };
  for (const auto& [name, later_bytes] : newer) {
    const Computer computer;
    const std::filesystem::path file = computer / name;
    for (const std::string copy : {"1", "2"}) {
      std::filesystem::remove_all(computer / "data/games/");
      write_bytes(file, "rubbish " + copy);
      CHECK(has_notice(*computer.start(), "set aside"));
      CHECK(read_bytes(files_in(file.parent_path(), ".damaged-").back()) == "rubbish " + copy);
    }
    std::filesystem::remove_all(computer / "data/games/");
    write_bytes(file, later_bytes);
    auto app = computer.start();
    CHECK(has_notice(*app, "newer version"));
    give(*app, {Action::faster, Action::to_end});
    app.reset();
    CHECK(read_bytes(file) == later_bytes);
  }
}

TEST_CASE("house rules join the list, and someone else's never overwrite ours") {
  const Computer computer;
  auto app = computer.start();
  const Rules ours = rules_of("classic", "decks=2").named(Name{"Grandma's rules"});
  app->shelf().put(ours);
  app->open(fixture("samples/rules-1.toml"));
  app->open(fixture("samples/rules-1.toml"));
  CHECK(app->match().game().rules().title() == "Grandma's rules 2");
  CHECK(app->shelf().find("Grandma's rules")->rules == ours);
  CHECK(app->all_rules().size() == 10);

  app->shelf().remove("Grandma's rules 2");
  write_bytes(computer / "config/rules/typo.toml", "deks = 2");
  app.reset();
  app = computer.start();
  CHECK(app->match().game().rules().settings().war_down == 3);
  CHECK(has_notice(*app, "typo.toml: line 1"));
}

TEST_CASE("preferences") {
  const Preferences sample = decode_preferences(read_bytes(fixture("samples/preferences-1.toml")));
  CHECK(std::tuple{sample.felt, sample.speed, sample.practice, sample.window_width} ==
        std::tuple{Felt::blue, Speed::quick, true, 800});
  CHECK(sample.seats.size() == 2);
  Preferences changed = sample;
  note_recent(changed, "/a \"b\"\n\\c.war");
  CHECK(decode_preferences(encode(changed)) == changed);
}

TEST_CASE("the file browser lists folders first, and follows typed paths") {
  const Scratch scratch;
  for (const char* const name : {"b.WAR", "a.war", "notes.txt", ".hidden.war", "z/inner.war"})
    write_bytes(scratch / name, "");
  CHECK(list_folder(scratch.path(), ".war") == std::vector<FolderEntry>{{"z", true}, {"a.war"}, {"b.WAR"}});
  CHECK_THROWS_AS((void)list_folder(scratch / "none", ""), Error);
  CHECK(resolve_typed("../x", "/a/b", "/home") == "/a/x");
  CHECK(resolve_typed("~/x/", "/a/b", "/home") == "/home/x");
  CHECK(resolve_typed("/x", "/a/b", "/home") == "/x");
}

}  // namespace war::test
