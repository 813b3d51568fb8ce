// Results, backups and saves from other devices, and who their people are taken for.
#include <doctest/doctest.h>

#include "computer.hpp"
#include "records/results_file.hpp"

namespace war::test {
namespace {

std::filesystem::path sent(const std::string& name) { return fixture("inputs/merging") / os::path_of(name); }

/// Any question gets its usual answer.
void take(App& app, const std::filesystem::path& file) {
  open_file(app, file);
  if (app.dialog_id() == DialogId::strangers) place_strangers(app, {});
}

/// Everyone but "You", as in "Ann 20/1" for 20 answers and one game.
std::string register_of(App& app) {
  std::string text;
  const PlayerList& list = app.context().household.list();
  for (const Player& player : list.in_order()) {
    if (!is_placeholder(player.name()))
      text += player.name().text() + " " + std::to_string(answers_by(app, player.name().text().c_str())) +
              "/" + std::to_string(games_in(list.records_of(player.id()))) + ";";
  }
  return text;
}

/// From a tablet of its own.
std::filesystem::path results_of(const char* name, int answers, const std::filesystem::path& file) {
  const Computer tablet;
  const auto app = tablet.start();
  for (int answer = 0; answer < answers; ++answer)
    answer_for(*app, app->context().household.find_or_add(Name{name}).id());
  use_file(*app, FileUse::export_results, file);
  return file;
}

}  // namespace

TEST_CASE("a pupil who has been renamed, or placed by the teacher, is known again in a backup") {
  const Computer computer;
  const auto app = computer.start();
  SUBCASE("renamed") {
    const PlayerId ann = app->context().household.add(Name{"Ann"}).id();
    take(*app, sent("B.warbackup"));
    app->context().household.rename(ann, Name{"Ann Lee"});
  }
  SUBCASE("placed") {
    const PlayerId ann = app->context().household.add(Name{"Ann Lee"}).id();
    open_file(*app, sent("B.warresults"));
    place_strangers(*app, {{strangers_at(*app).at(0).id, {IdentityChoice::Kind::same_as, ann}}});
  }
  take(*app, sent("B.warbackup"));
  CHECK(register_of(*app) == "Ann Lee 20/1;");
}

TEST_CASE("older totals that hold each other count once, in either order") {
  for (const auto& [first, second] : {std::pair{"A", "B"}, {"B", "A"}}) {
    const Computer computer;
    const auto app = computer.start();
    app->context().household.add(Name{"Ann"});
    for (const std::string name : {first, second, first}) take(*app, sent(name + ".warbackup"));
    CHECK(register_of(*app) == "Ann 20/2;");
  }
}

TEST_CASE("a backup brings a picture and a level, unless later ones have been chosen here") {
  const Computer computer;
  const auto app = computer.start();
  const PlayerId ann = app->context().household.add(Name{"Ann Lee"}).id();
  take(*app, sent("L.warbackup"));
  CHECK(app->context().household.list().profile_of(ann).level.topic() == Topic::tables);
  CHECK(app->context().household.list().profile_of(ann).emblem == Emblem{Mascot::fox, Hue::blue});
  app->context().household.set_level({&ann, 1}, MathsLevel{Topic::bigger});
  take(*app, sent("L.warbackup"));
  CHECK(app->context().household.list().profile_of(ann).level.topic() == Topic::bigger);
}

TEST_CASE("two children of one device stay two, and three Sams come out the same in every order") {
  const Computer school;
  const auto teacher = school.start();
  take(*teacher, sent("two.warresults"));
  CHECK(register_of(*teacher) == "René 10/0;Rene 7/0;");
  std::string order = "123";
  do {
    const Computer computer;
    const auto app = computer.start();
    for (const char number : order) take(*app, sent(std::string{"sam"} + number + ".warresults"));
    CHECK_MESSAGE(register_of(*app) == "Sam 20/0;Sam Lee 10/0;", order);
  } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("answers from a clock that is ahead do not hide the later ones, and the teacher is told") {
  const Computer computer{Day{std::chrono::year{2026} / 12 / 26}};
  const auto app = computer.start();
  take(*app, sent("clock-ahead.warresults"));
  CHECK(has_notice(*app, "clock-ahead.warresults has 60 answers dated as late as 26 Dec 2027"));
  take(*app, sent("clock-right.warresults"));
  const PupilProgress ann = report_of(*app).pupils.at(0);
  CHECK(std::ranges::count(ann.map, Mastery::nearly, &std::pair<Fact, Mastery>::second) == 5);
  CHECK(ann.weeks[0] == Marks{200, 200});
  CHECK(ann.misdated == 60);
}

TEST_CASE(
    "two strangers of one name stay two, each with a file, a date and a count, and a damaged file is named") {
  const Computer computer;
  const auto app = computer.start();
  write_bytes(computer / "torn.warresults", read_bytes(sent("sam1.warresults")).substr(0, 99));
  app->import_export().open_all(std::array{results_of("Mia", 3, computer / "a.warresults"),
                                           computer / "torn.warresults",
                                           results_of("Mia", 5, computer / "b.warresults")});
  CHECK(has_notice(*app, "torn.warresults was left out: the results file is cut short"));
  IdentityChoices identities;
  for (const Newcomer& mia : strangers_at(*app)) {
    CHECK(mia.files == std::vector<std::string>{mia.answers == 3 ? "a.warresults" : "b.warresults"});
    CHECK(mia.last_day.has_value());
    identities[mia.id] = {};
  }
  place_strangers(*app, identities);
  CHECK(std::set{answers_by(*app, "Mia"), answers_by(*app, "Mia 2")} == std::set<std::size_t>{3, 5});

  const std::string apart = register_of(*app);
  app->context().household.join(app->context().household.find_or_add(Name{"Mia"}).id(),
                                app->context().household.find_or_add(Name{"Mia 2"}).id());
  CHECK(register_of(*app) == "Mia 8/0;");
  app->context().household.undo();
  CHECK(register_of(*app) == apart);
}

TEST_CASE("a merge is undone whole, and whoever it took for a pupil is asked about the next time") {
  const Computer computer;
  auto app = computer.start();
  const PlayerId mia = app->context().household.add(Name{"Mia"}).id();
  answer_for(*app, mia);
  const std::array files{results_of("mia", 3, computer / "a.warresults"),
                         results_of("Kim", 2, computer / "b.warresults")};
  app->import_export().open_all(files);
  place_strangers(*app, {});
  CHECK(register_of(*app) == "Kim 2/0;Mia 4/0;");
  answer_for(*app, mia);
  app->context().household.undo();
  app.reset();
  app = computer.start();
  CHECK(register_of(*app) == "Mia 2/0;");
  CHECK(files_in(computer / "data/practice", ".bin").size() == 1);

  app->import_export().open_all(files);
  const std::vector<Newcomer> strangers = strangers_at(*app);
  REQUIRE(strangers.size() == 2);
  place_strangers(*app, {{strangers[1].id, {IdentityChoice::Kind::left_out}}});
  CHECK(register_of(*app) == "Kim 2/0;Mia 2/0;");
  // Undoing it now would take Kim's own answer with her.
  answer_for(*app, strangers[0].id);
  CHECK_THROWS_AS(app->context().household.undo(), Error);
  CHECK(answers_by(*app, "Kim") == 3);
}

TEST_CASE("a save brings its players to another device, with their pictures, and they get its record") {
  const Computer home;
  const Emblem owl{Mascot::owl, Hue::teal};
  {
    const auto app = home.start(deal_of(1), {"Ann", "Ben"});
    app->context().household.set_emblem(match_of(*app).player(Seat::one).id(), owl);
    app->tick(morning);
    app->saved_games().save_as(home / "a.war");
  }
  const Computer away;
  const auto app = away.start();
  const PlayerId ben = app->context().household.add(Name{"Ben Roy"}).id();
  open_file(*app, home / "a.war");
  REQUIRE(app->dialog_id() == DialogId::strangers);
  place_strangers(*app, {{match_of(*app).player(Seat::two).id(), {IdentityChoice::Kind::same_as, ben}}});
  CHECK(has_notice(*app, "Added as new: Ann."));
  CHECK(emblem_at(*app, Seat::one) == owl);
  give(*app, {Action::to_end});
  CHECK(register_of(*app) == "Ann 0/1;Ben Roy 0/1;");

  // The terminal's saves once had no id.
  for (const std::uint64_t deal : {1, 2, 2}) {
    write_save(away / "b.war",
               Save{deal_of(deal), {{PlayerId::guest, Name{"ann"}}, {PlayerId::guest, Name{"Di"}}}});
    open_file(*app, away / "b.war");
    CHECK(has_notice(*app, "Guests get no record: Di."));
    give(*app, {Action::to_end});
  }
  CHECK(register_of(*app) == "Ann 0/3;Ben Roy 0/1;");
}

TEST_CASE("a results file with more answers than a lifetime's is refused unread") {
  const Computer computer;
  const auto app = computer.start();
  write_bytes(
      computer / "huge.warresults",
      encode(Results{{{PlayerId{10}, Name{"Ann"}}, {}, std::string(largest_sent_workbook + 1, 'x')}}));
  CHECK(error_from([&] { open_file(*app, computer / "huge.warresults"); }).fault() == Fault::too_large);
  app->context().dialogs.attempt([] { throw std::bad_alloc{}; });
  CHECK(contains(words_of(*app), "there is not enough memory for that"));
}

TEST_CASE("a backup's own namesakes are not asked about, and undoing it says who is left at the table") {
  const Computer home;
  const auto first = home.start(deal_of(1), {"Sam", "Sam 2"});
  use_file(*first, FileUse::export_everything, home / "all.warbackup");
  const Computer fresh;
  const auto app = fresh.start();
  open_file(*app, home / "all.warbackup");
  CHECK(register_of(*app) == "Sam 0/0;Sam 2 0/0;");
  app->importer().undo_merge();
  CHECK(has_notice(*app, "as guests who get no record: Sam, Sam 2."));
}

TEST_CASE("a save's player does not get just the picture that another child has") {
  const Computer home;
  home.start(deal_of(1), {"Ann"})->saved_games().save_as(home / "a.war");
  const Computer away;
  const auto app = away.start(deal_of(1), {"Ben"});
  const Emblem bens = emblem_at(*app, Seat::one);
  open_file(*app, home / "a.war");
  CHECK(emblem_at(*app, Seat::one).mascot == bens.mascot);
  CHECK(emblem_at(*app, Seat::one).hue != bens.hue);
}

TEST_CASE("a question about a save's players that is pushed aside does not keep games from counting") {
  const Computer home;
  home.start(deal_of(1), {"Ann", "Ben"})->saved_games().save_as(home / "a.war");
  const Computer away;
  const auto app = away.start(deal_of(2), {"Ann", "Ben Roy"});
  open_file(*app, home / "a.war");
  open_file(*app, fixture("inputs/class-plain.txt"));
  for (int dialog = 0; dialog < 3; ++dialog) dismiss(*app);
  CHECK(has_notice(*app, "get no record"));
  start_game(*app, rules_of("classic"), Start{DealNumber{1}},
             seat_players(std::array{app->context().household.first_or_add().id(), PlayerId::computer},
                          app->context().household.list(), {}));
  give(*app, {Action::to_end});
  CHECK(record_of(*app, "Ann").played == 1);
}

TEST_CASE("a file that is merged twice is still taken out by Undo") {
  const Computer computer;
  const auto app = computer.start();
  app->context().household.add(Name{"Sam"});
  for (int time = 0; time < 2; ++time) open_file(*app, fixture("inputs/merging/sam1.warresults"));
  REQUIRE(answers_by(*app, "Sam") > 0);
  SUBCASE("on the class screen") { REQUIRE(app->dialog_id() == DialogId::classroom); }
  SUBCASE("in Export and import") {
    use(*app, "transfer");
    REQUIRE(app->dialog_id() == DialogId::transfer);
  }
  use(*app, "undo");
  CHECK(answers_by(*app, "Sam") == 0);
  CHECK_FALSE(app->context().household.can_undo());
}

}  // namespace war::test
