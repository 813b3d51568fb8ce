// Lessons, the class and pupil mode.
#include <doctest/doctest.h>

#include <sstream>

#include "options/link.hpp"
#include "pupils.hpp"
#include "view/lesson_words.hpp"

namespace war::test {

TEST_CASE("a lesson asks, keeps each answer, ends with its marks, and leaves the game as it was") {
  const Computer computer;
  auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  Pupils{*app}.sit({"Ann"}, MathsLevel{Topic::negatives}, usual_lesson_questions, 2);
  CHECK(app->dialog_id() == DialogId::lesson_over);
  CHECK(spoken_by(*app).starts_with("Ann: 18 of 20 right."));
  give(*app, {Action::to_end, Action::new_game});
  dismiss(*app);
  CHECK(app->school().lesson() == nullptr);
  CHECK(rounds_of(*app) == 1);

  app.reset();
  app = computer.start();
  use_file(*app, FileUse::export_answers, computer / "answers.csv");
  const std::string csv = read_bytes(computer / "answers.csv");
  CHECK(std::ranges::count(csv, '\n') == 21);
  CHECK(contains(csv, ",999,no,4.00\r\n"));
  CHECK(report_of(*app).pupils.at(0).weeks[0] == Marks{20, 18});
}

TEST_CASE("each level can be answered at the keys, by up to four") {
  const Computer computer;
  const auto app = computer.start();
  Pupils pupils{*app};
  for (int topic = 0; topic <= static_cast<int>(last_topic); ++topic) {
    pupils.sit({"Ann", "Ben", "Cy", "Di"}, MathsLevel{static_cast<Topic>(topic)}, 3);
    CHECK(app->school().lesson()->game().standing().seats[Seat::four].marks == Marks{3, 3});
  }
}

TEST_CASE("Practice asks in the later maths variants too, and keeps a running score") {
  const Computer computer;
  const std::vector<std::array<const char*, 4>> cases{
      {"integer", "3C 8H 2\n2C 2S 2", " -5\n", "3 + (−8) = −5"},
      {"fraction", "2 4 2\n3 4 2", " B", "3/4 is bigger"},
      {"place-value", "3 7 2\n2 9 2", " 73\n", "70 + 3 = 73"}};
  for (const auto& [variant, hands, keys, worked] : cases) {
    const auto app = computer.start(game_of(hands, "", variant));
    if (!is_on(*app, Action::practice)) give(*app, {Action::practice});
    press(*app, keys);
    CHECK(worked_answer(match_of(*app).quiz().value().solved().value()) == worked);
    CHECK(match_of(*app).match_info().marks[Seat::one] == Marks{1, 1});
  }
}

TEST_CASE("pupil mode shuts out all but lessons, outlives a restart, and is left by its PIN") {
  const Computer computer;
  auto app = computer.start(deal_of(42));
  app->context().preferences.pin = "2468";
  app->context().preferences.pupil_mode = true;
  app.reset();
  app = computer.start();
  dismiss(*app);
  give(*app, {Action::round, Action::classroom});
  app->execute({Action::open_files, Paths{fixture("samples/save-1.war")}});
  CHECK(app->dialog_id() == DialogId::pupil);
  CHECK(rounds_of(*app) == 0);

  Pupils{*app}.sit({"Ann"}, MathsLevel{}, 2);
  dismiss(*app);
  CHECK(app->dialog_id() == DialogId::pupil);
  use(*app, "teacher");
  // Neither the voice nor the title tells of the hidden game.
  const Screen screen = app->screen();
  CHECK(screen.spoken == screen.form.value().title);
  CHECK(screen.title == "War — Maths lessons");
  for (const char* const wrong : {"", "246", "24680"}) {
    enter(*app, "pin", wrong);
    CHECK(words_of(*app).ends_with("that is not the PIN"));
  }
  enter(*app, "pin", "2468");
  give(*app, {Action::round});
  CHECK(rounds_of(*app) == 1);
  app.reset();
  CHECK(computer.start()->dialog_id() == DialogId::none);
}

TEST_CASE("results from many devices are merged once, and a doubtful name is asked about once") {
  const Computer school;
  const auto teacher = school.start();
  teacher->context().household.add_class(std::array{Name{"Zoë Adler"}, Name{"Ben"}});
  for (const auto& [name, questions] : {std::pair{"zoe", 3}, {"ben", 4}, {"Kim", 5}}) {
    const Computer tablet;
    const auto device = tablet.start();
    Pupils{*device}.sit({name}, MathsLevel{Topic::bigger}, questions);
    use_file(*device, FileUse::export_results, school / os::path_of(name));
  }
  for (const char* const file : {"zoe", "ben", "zoe", "Kim"}) open_file(*teacher, school / os::path_of(file));
  CHECK(teacher->dialog_id() == DialogId::strangers);
  const std::vector<Newcomer> strangers = strangers_at(*teacher);
  REQUIRE(strangers.size() == 2);
  place_strangers(*teacher,
                  {{strangers[1].id, {IdentityChoice::Kind::same_as, strangers[1].verdict.players.at(0)}}});

  for (const char* const file : {"Kim", "ben", "zoe"}) open_file(*teacher, school / os::path_of(file));
  CHECK(teacher->dialog_id() == DialogId::classroom);
  CHECK(std::array{answers_by(*teacher, "Zoë Adler"), answers_by(*teacher, "Ben"),
                   answers_by(*teacher, "Kim")} == std::array<std::size_t, 3>{3, 4, 5});
  CHECK(teacher->context().household.list().players().size() == 4);
}

TEST_CASE("deleting a pupil leaves nothing of theirs in any file") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Quentin", "Ben"});
  const PlayerId id = match_of(*app).player(Seat::one).id();
  give(*app, {Action::round});
  change_rules(*app, rules_of("peace"));
  Pupils{*app}.sit({"Quentin"}, MathsLevel{}, 2);
  dismiss(*app);
  app->school().begin({&id, 1}, {.levels = {MathsLevel{}}});
  press(*app, " 99\n");
  give(*app, {Action::stop_lesson});
  for (const char* const button : {"stop", "close"}) use(*app, button);
  app->saved_games().keep_everything();
  std::filesystem::path damaged = files_in(computer / "data/practice", ".bin").at(0);
  write_bytes(damaged += u8".damaged-1", "Quentin");

  // The id is in binary files as its eight bytes, in preferences as a decimal number, and in names as a
  // hexadecimal one.
  const auto number = static_cast<std::uint64_t>(id);
  std::string as_bytes;
  for (unsigned shift = 0; shift < 64; shift += 8) as_bytes += static_cast<char>(number >> shift);
  std::ostringstream in_hex;
  in_hex << std::hex << number;
  const auto traces = [&] {
    std::set<std::string> found;
    for (const auto& file : std::filesystem::recursive_directory_iterator{computer / ""}) {
      const std::string all =
          file.path().filename().string() +
          (file.is_regular_file() && file.path().extension() != ".lock" ? read_bytes(file.path()) : "");
      for (const auto& [form, trace] : {std::pair{"name", std::string{"Quentin"}},
                                        {"bytes", as_bytes},
                                        {"decimal", std::to_string(number)},
                                        {"hex", in_hex.str()}}) {
        if (contains(all, trace)) found.insert(file.path().parent_path().filename().string() + " " + form);
      }
    }
    return found;
  };
  CHECK(traces() == std::set<std::string>{"config decimal", "data bytes", "data name", "games bytes",
                                          "games name", "lessons bytes", "lessons hex", "practice hex",
                                          "practice name"});
  remove_player(*app, id);
  CHECK(left_games(*app).at(0).players == "Guest v Ben");
  app.reset();
  CHECK(traces().empty());
}

TEST_CASE("a link gives a lesson, to whoever says who they are") {
  const LessonPlan plan{{MathsLevel{Topic::tables, tables_of({3, 12})}}, {}, 20, std::chrono::minutes{5}, {}};
  const auto lesson_in = [](const std::string& query) {
    return parse_query(query, built_in_variants()).lesson.value();
  };
  CHECK(query_for(plan) == "?lesson=tables&tables=3,12&minutes=5&seconds=0");
  CHECK(lesson_in(query_for(plan)) == plan);
  for (const char* const bad :
       {"?lesson=add-7", "?lesson=tables&tables=13", "?questions=5", "?lesson=add-5&tables=2"})
    CHECK_THROWS_AS(lesson_in(bad), Error);

  const Computer computer;
  const auto app = computer.start();
  app->school().offer_lesson(plan);
  app->tick(morning);
  CHECK(app->dialog_id() == DialogId::pupil);
  dismiss(*app);
  CHECK(app->dialog_id() == DialogId::none);
}

TEST_CASE("a lesson goes on at its question after a restart, but not in a second window, nor much later") {
  Computer computer;
  auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  app->school().begin(
      std::array{match_of(*app).player(Seat::one).id(), match_of(*app).player(Seat::two).id()},
      {.levels = {2, MathsLevel{Topic::add_10}}, .questions = 5});
  for (int question = 0; question < 3; ++question) {
    if (question != 1) press(*app, " ");
    miss(*app);
  }
  press(*app, "99\n");
  const LessonScene before = app->screen().lesson.value();
  app->saved_games().keep_everything();
  CHECK_FALSE(computer.start()->screen().lesson);
  app.reset();

  SUBCASE("at once") {
    app = computer.start();
    const LessonScene after = app->screen().lesson.value();
    CHECK(after.standing == before.standing);
    CHECK(after.quiz->question() == before.quiz->question());
    CHECK(after.quiz->stage() == Quiz::Stage::second_try);
    press(*app, "99\n\n");
    CHECK(answers_by(*app, "Ben") == 2);
  }
  SUBCASE("an hour later") {
    computer.pass(std::chrono::hours{1});
    CHECK_FALSE(computer.start()->screen().lesson);
  }
}

TEST_CASE("a lesson that was stopped is offered again, until it has been finished") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  app->context().preferences.lesson_questions = 2;
  const auto start = [&] {
    give(*app, {Action::lesson});
    use(*app, "start");
  };
  const PlayerId ann = match_of(*app).player(Seat::one).id();
  app->context().household.set_level({&ann, 1}, MathsLevel{});
  start();
  press(*app, " ");
  miss(*app);
  dismiss(*app);
  use(*app, "stop");
  SUBCASE("at once") { use(*app, "carry-on"); }
  SUBCASE("on another day") {
    app.reset();
    app = computer.start();
    CHECK_FALSE(app->screen().lesson);
    start();
    CHECK(contains(words_of(*app), "stopped at question 2 of 2"));
    use(*app, "carry-on");
  }
  press(*app, " ");
  miss(*app);
  press(*app, " ");
  // The marks outlive a restart too, since a pupil with a link hands in the results from there.
  app.reset();
  app = computer.start();
  CHECK(app->dialog_id() == DialogId::lesson_over);
  CHECK(spoken_by(*app).starts_with("Ann: 0 of 2 right."));
  dismiss(*app);
  app->saved_games().keep_everything();
  CHECK(files_in(computer / "data/lessons", ".bin").empty());
  start();
  CHECK(app->screen().title.english().ends_with("0 of 2"));
}

TEST_CASE("one mistake in the preferences loses only that key, and never pupil mode") {
  for (const char* const mistake : {"felt = \"pink\"", "felt = red", "colour = 3", "volume = [1]", "speed",
                                    R"(seats = ["5", "x"])", "pin = 24 68"}) {
    CAPTURE(std::string{mistake});
    const Computer computer;
    create_directories(computer / "config");
    write_bytes(computer / "config/preferences.toml",
                std::string{"muted = true\n"} + mistake + "\npupil_mode = true\n");
    const auto app = computer.start();
    Preferences expected;
    expected.muted = expected.pupil_mode = true;
    CHECK(app->context().preferences == expected);
    CHECK(has_notice(*app, "line 2"));
    CHECK_THROWS_AS(app->school().leave_pupil_mode(""), Error);
  }
}

TEST_CASE("the length of a link's lesson is the link's alone") {
  const Computer computer;
  const auto app = computer.start();
  app->context().preferences.page_address = "https://war.example/";
  const Preferences before = app->context().preferences;
  give(*app, {Action::classroom});
  for (const char* const id : {"page/1", "link"}) use(*app, id);
  choose(*app, "length", "40 questions");
  CHECK(contains(words_of(*app), "questions=40"));
  CHECK(app->context().preferences == before);
}

}  // namespace war::test
