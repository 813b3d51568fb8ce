// Nothing is lost.
#include <doctest/doctest.h>

#include <set>

#include "computer.hpp"

namespace war::test {

TEST_CASE("the next start carries on, with its history and its preferences") {
  const Computer computer;
  press(*computer.start(deal_of(42)), "W+");
  const auto app = computer.start();
  CHECK(match_of(*app).game().moment() == Moment{13, 1});
  CHECK(app->context().preferences.speed == Speed::quick);
  give(*app, {Action::back, Action::back});
  CHECK(rounds_of(*app) == 12);
}

TEST_CASE("play is written within a quarter of a second, without waiting for the end") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  REQUIRE(app->next_tick() <= morning + Seconds{0.25});
  CHECK(in_time(*app, app->next_tick(), [&] {
    const auto files = computer.autosaves();
    return files.size() == 1 && read_save(files[0], built_in_variants()).position().rounds == 1;
  }));
}

TEST_CASE("starting with options keeps the game that was left") {
  const Computer computer;
  give(*computer.start(deal_of(42)), {Action::round});
  const auto app = computer.start(deal_of(7));
  give(*app, {Action::round, Action::round});
  CHECK(in_time(*app, morning, [&] { return has_notice(*app, "1 other game left unfinished"); }));
  REQUIRE(left_games(*app).size() == 1);
  app->saved_games().carry_on(left_games(*app)[0].path);
  CHECK(match_of(*app).game().start().deal() == DealNumber{42});
  CHECK(left_games(*app).at(0).game == "Classic War, deal 7, round 2");
  CHECK(left_games(*app).at(0).players == "You v Computer");
}

TEST_CASE("two windows lose neither's players, results or game") {
  const Computer computer;
  auto one = computer.start(deal_of(1), {"Ann"});
  auto other = computer.start(deal_of(2), {"Ann"});
  CHECK(left_games(*other).empty());
  one->context().household.add(Name{"Ben"});
  other->context().household.add(Name{"Cy"});
  for (App* const app : {one.get(), other.get()})
    give(*app, {Action::to_end, Action::play_again, Action::round});
  const std::set deals{match_of(*one).game().start().deal(), match_of(*other).game().start().deal()};
  one.reset();
  other.reset();

  one = computer.start();
  other = computer.start();
  CHECK(std::set{match_of(*one).game().start().deal(), match_of(*other).game().start().deal()} == deals);
  CHECK(one->context().household.list().players().size() == 3);
  CHECK(record_of(*one, "Ann").won == 2);
}

TEST_CASE("a game counts once, however often it is rewound, saved, reopened or restarted") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  give(*app, {Action::round});
  app->saved_games().save_as(computer / "early.war");
  give(*app, {Action::to_end, Action::to_deal, Action::to_end, Action::restart, Action::to_end});
  app.reset();
  app = computer.start();
  open_file(*app, computer / "early.war");
  give(*app, {Action::to_end});
  CHECK(record_of(*app, "Ann").played == 1);
}

TEST_CASE("an unfinished game joins the list with no question, and can be deleted from it") {
  const Computer computer;
  auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  change_rules(*app, rules_of("peace"));
  CHECK(app->dialog_id() == DialogId::none);
  // Neither an untouched game nor one that is safe in a file is worth listing.
  change_rules(*app, rules_of("trunks"));
  give(*app, {Action::round});
  app->saved_games().save_as(computer / "kept.war");
  CHECK(app->context().preferences.recent == std::vector{computer / "kept.war"});
  give(*app, {Action::restart});
  app.reset();

  app = computer.start();
  CHECK(match_of(*app).game().rules() == rules_of("trunks"));
  REQUIRE(left_games(*app).size() == 1);
  CHECK(left_games(*app)[0].game == "Classic War, deal 42, round 1");
  app->saved_games().autosave().remove(left_games(*app)[0].path);
  CHECK(left_games(*app).empty());
  app.reset();
  CHECK(files_in(computer / "data/games").size() == 1);
}

TEST_CASE("a finished game that was rewound is not unfinished") {
  const Computer computer;
  give(*computer.start(deal_of(42)), {Action::to_end, Action::back});
  give(*computer.start(deal_of(1)), {Action::round, Action::round, Action::back});
  const auto app = computer.start(deal_of(2));
  REQUIRE(left_games(*app).size() == 1);
  CHECK(left_games(*app)[0].game == "Classic War, deal 1, round 1");
}

TEST_CASE("a long save is replayed in a job, while the table stays as it is") {
  Computer computer;
  Game game{rules_of("classic", "war_down=3 pickup=seat-order"), Start{DealNumber{7}}};
  game.play_out(12'000);
  write_save(computer / "long.war", Save{game, guests()});
  auto app = computer.start(deal_of(42));
  computer.jobs().hold();
  open_file(*app, computer / "long.war");
  CHECK(app->dialog_id() == DialogId::progress);
  dismiss(*app);
  app->tick(morning);
  CHECK(rounds_of(*app) == 0);

  open_file(*app, computer / "long.war");
  computer.jobs().release();
  REQUIRE(in_time(*app, morning, [&] { return app->dialog_id() == DialogId::none; }));
  CHECK(match_of(*app).game().position() == game.position());
  // So is one that saved itself, even if a start is given up halfway.
  for (int start = 0; start < 2; ++start) {
    app.reset();
    computer.jobs().hold();
    app = computer.start();
    computer.jobs().release();
    CHECK(app->dialog_id() == DialogId::progress);
  }
  CHECK(in_time(*app, morning, [&] { return rounds_of(*app) == 12'000; }));
}

TEST_CASE("games that are switched on a full disk stay in memory, and are written when there is room") {
  Computer computer;
  give(*computer.start(deal_of(1)), {Action::round});
  const auto app = computer.start(deal_of(42));
  app->context().notices.problem("Something less urgent.");
  app->saved_games().keep_everything();
  computer.disk().fail(Failure::full);
  give(*app, {Action::round, Action::round, Action::round});
  app->saved_games().carry_on(left_games(*app).at(0).path);
  give(*app, {Action::round});
  app->saved_games().carry_on(left_games(*app).at(0).path);
  CHECK(rounds_of(*app) == 3);
  REQUIRE(in_time(*app, morning, [&] { return has_notice(*app, "Saving failed"); }));
  CHECK(app->context().notices.all().front().kind == Notice::Kind::unsaved);

  give(*app, {Action::quit});
  CHECK(app->dialog_id() == DialogId::unsaved);
  CHECK_FALSE(app->quitting());
  SUBCASE("with no further play") {
    dismiss(*app);
    computer.disk().fail(Failure::none);
    REQUIRE(app->next_tick() <= morning + Seconds{2});
    REQUIRE(in_time(*app, morning + Seconds{2}, [&] { return !has_notice(*app, "Saving failed"); }));
    std::multiset<int> rounds;
    for (const auto& file : computer.autosaves())
      rounds.insert(read_save(file, built_in_variants()).position().rounds);
    CHECK(rounds == std::multiset{2, 3});
  }
  SUBCASE("unless the player asks to quit a second time") {
    give(*app, {Action::quit});
    CHECK(app->quitting());
  }
}

TEST_CASE("an answer and a result do not wait for another window's lock, and are kept when it is let go") {
  const Computer computer;
  auto app = computer.start(game_of("3 9\n8 K"), {"Ann"});
  os::make_folder(computer / "data/practice");
  {
    const std::array locks{os::lock(computer / "data/.lock"), os::lock(computer / "data/practice/.lock")};
    give(*app, {Action::practice, Action::battle});
    press(*app, "B B");
    CHECK(record_of(*app, "Ann").played == 1);
    // Had they waited, they would have given up and said so.
    CHECK(app->context().notices.all().empty());
  }
  app.reset();
  app = computer.start();
  CHECK(record_of(*app, "Ann").played == 1);
  CHECK(
      app->context().household.workbooks().of_player(match_of(*app).player(Seat::one).id()).totals().size() ==
      2);
}

TEST_CASE("a player list that is damaged under a running window is set aside and written afresh") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  write_bytes(computer / "data/players.bin", "rubbish");
  give(*app, {Action::to_end});
  app.reset();
  CHECK(read_bytes(computer / "data/players.bin.damaged-1") == "rubbish");
  CHECK(record_of(*computer.start(), "Ann").played == 1);
}

TEST_CASE("when the disk fails the player is told, play goes on, and nothing is lost once it is mended") {
  for (const Failure failure : {Failure::read_only, Failure::full, Failure::rename}) {
    Computer computer;
    auto app = computer.start(deal_of(1), {"Ann"});
    app->saved_games().save_as(computer / "mine.war");
    computer.disk().fail(failure);
    give(*app, {Action::round, Action::save});
    CHECK(app->dialog_id() == DialogId::failure);
    CHECK(contains(words_of(*app), "mine.war: cannot"));
    CHECK(read_save(computer / "mine.war", built_in_variants()).position().rounds == 0);
    dismiss(*app);
    give(*app, {Action::to_end});
    CHECK(in_time(*app, morning + Seconds{1}, [&] { return has_notice(*app, "Saving failed"); }));
    CHECK(has_notice(*app, ": cannot"));

    computer.disk().fail(Failure::none);
    app.reset();
    app = computer.start();
    CHECK(rounds_of(*app) == 260);
    CHECK(record_of(*app, "Ann").played == 1);
  }
}

TEST_CASE("a damaged file is set aside and reported, and a newer one is left alone") {
  const std::map<std::filesystem::path, std::string> newer{
      {"data/players.bin", frame({player_list_format.magic, player_list_format.version + 1, ""}, "later")},
      {"data/games/1.war", frame({save_format.magic, save_format.version + 1, ""}, "later")},
      {"config/preferences.toml", "version = 99\n"},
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
  app->context().house_rules.put(ours);
  open_file(*app, fixture("samples/rules-1.toml"));
  open_file(*app, fixture("samples/rules-1.toml"));
  CHECK(match_of(*app).game().rules().title() == "Grandma's rules 2");
  CHECK(app->context().house_rules.find("Grandma's rules")->rules == ours);
  CHECK(app->context().house_rules.all().size() == 2);

  app->context().house_rules.remove("Grandma's rules 2");
  write_bytes(computer / "config/rules/typo.toml", "deks = 2");
  app.reset();
  app = computer.start();
  CHECK(match_of(*app).game().rules().settings().war_down == 3);
  CHECK(has_notice(*app, "typo.toml: line 1"));
}

TEST_CASE("house rules get files that every system can hold, and can tell apart") {
  const Computer computer;
  const auto app = computer.start();
  write_bytes(computer / "config/rules/Quick.toml", "name = 'Written by hand'\ndecks = 2\n");
  const std::vector<std::string> names{"CON",   "con", "Nul.txt", "COM¹",  "a:b",  "a/b",
                                       "what?", "...", "quick",   "QUICK", "οδός", "ΟΔΌΣ"};
  std::vector<std::string> files;
  files.reserve(names.size());
  for (const std::string& name : names)
    files.push_back(app->context().house_rules.put(rules_of("peace").named(Name{name})).stem().string());
  CHECK(files == std::vector<std::string>{"con_", "con_-2", "nul-txt", "com¹_", "a-b", "a-b-2", "what", "war",
                                          "quick-2", "quick-3", "οδός", "οδόσ-2"});
  CHECK(app->context().house_rules.all().size() == names.size() + 1);
}

TEST_CASE("preferences") {
  const Preferences sample = decode_preferences(read_bytes(fixture("samples/preferences-1.toml")));
  CHECK(std::tuple{sample.felt, sample.speed, sample.practice, sample.window_width} ==
        std::tuple{Felt::blue, Speed::quick, true, 800});
  CHECK(sample.seats.size() == 2);
  CHECK(decode_preferences(read_bytes(fixture("samples/preferences-2.toml"))).speed == Speed::fast);
  const Preferences third = decode_preferences(read_bytes(fixture("samples/preferences-3.toml")));
  CHECK(std::tuple{third.length, third.answer_seconds, third.pin} ==
        std::tuple{Length::five_minutes, 10, std::string{"0420"}});
  const Preferences first_out = decode_preferences("version = 3\nlength = 'first out'");
  CHECK(std::pair{first_out.length, first_out.first_out} == std::pair{Length::to_the_end, true});
  const Preferences fourth = decode_preferences(read_bytes(fixture("samples/preferences-4.toml")));
  CHECK(std::tuple{fourth.length, fourth.first_out, fourth.level} ==
        std::tuple{Length::three_minutes, true, ComputerLevel::expert});
  Preferences changed = sample;
  changed.level = ComputerLevel::hard;
  note_recent(changed, u8"/Zoë 小明 \"b\"\n\\c.war");
  CHECK(decode_preferences(encode(changed)) == changed);
}

TEST_CASE(
    "a player list that is damaged or lost comes back from its last good copy, with everyone's answers") {
  const Computer computer;
  {
    const auto app = computer.start(deal_of(1), {"Ann"});
    answer_for(*app, match_of(*app).player(Seat::one).id());
  }
  SUBCASE("damaged") { write_bytes(computer / "data/players.bin", "rubbish"); }
  SUBCASE("lost") { std::filesystem::remove(computer / "data/players.bin"); }
  CHECK(has_notice(*computer.start(), "last good copy"));
  const auto app = computer.start();
  CHECK(app->context().notices.all().empty());
  CHECK(answers_by(*app, "Ann") == 1);
}

TEST_CASE("a pupil who is deleted in one window does not come back by her answers in another") {
  const Computer computer;
  const auto lesson = computer.start(deal_of(1), {"Ann", "Ben"});
  const PlayerId ann = match_of(*lesson).player(Seat::one).id();
  answer_for(*lesson, ann);
  lesson->saved_games().keep_everything();
  remove_player(*computer.start(), ann);
  answer_for(*lesson, ann);
  give(*lesson, {Action::to_end});
  lesson->saved_games().keep_everything();
  CHECK(files_in(computer / "data/practice", ".bin").empty());
  CHECK(decode_player_list(read_bytes(computer / "data/players.spare")).log().games().at(0).seats[0].player ==
        PlayerId::guest);
}

TEST_CASE("a window writes only the preferences that it has changed") {
  const Computer computer;
  auto older = computer.start();
  computer.start()->context().preferences.pupil_mode = true;
  give(*older, {Action::mute});
  older.reset();
  const auto app = computer.start();
  CHECK(app->context().preferences.pupil_mode);
  CHECK(app->context().preferences.muted);
}

TEST_CASE("a typed name finds its player in any case, and a new one may not be the computer's") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "computer"});
  Household& household = app->context().household;
  CHECK(match_of(*app).player(Seat::two).is_computer());
  CHECK(household.find_or_add(Name{"ann"}).name() == Name{"Ann"});
  CHECK_THROWS_AS(household.add(Name{"ann"}), Error);
  CHECK_THROWS_AS(household.find_or_add(Name{"Computer"}), Error);
  CHECK_THROWS_AS(household.rename(household.add(Name{"Ben"}).id(), Name{"ANN"}), Error);
  household.rename(household.first_or_add().id(), Name{"ANN"});
  CHECK(household.list().players().size() == 2);
}

TEST_CASE("a save that is opened again and again is among the unfinished games once at most") {
  const Computer computer{{}, Host::browser};
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  app->saved_games().save_as(computer / "a.war");
  for (int time = 0; time < 2; ++time) open_file(*app, computer / "a.war");
  CHECK(left_games(*app).empty());
  for (const int rounds : {1, 3, 2}) {
    for (int round = 0; round < rounds; ++round) give(*app, {Action::round});
    open_file(*app, computer / "a.war");
  }
  REQUIRE(left_games(*app).size() == 1);
  CHECK(left_games(*app)[0].game == "Classic War, deal 42, round 4");
}

TEST_CASE("a cup outlasts stepping back and a restart") {
  const Computer computer;
  give(*computer.start(deal_of(1)), {Action::to_end, Action::back});
  const auto app = computer.start();
  change_rules(*app, rules_of("peace"));
  CHECK(match_of(*app).match_info().games_won[Seat::one] == 1);
}

}  // namespace war::test
