// What the server and a pupil's device get to know of a live class, and who can open one.
#include <doctest/doctest.h>

#include "school.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

std::string number_of_id(PlayerId id) { return std::to_string(static_cast<std::uint64_t>(id)); }

}  // namespace

TEST_CASE("nothing of a class reaches the server's disk or its log") {
  SchoolRoom room;
  const std::string before = all_stored_in(room.server().folder());
  Station& ann = room.arrive("Ann");
  room.answer(ann);
  Voice{room.server(), wire::Attend{live_of(room.teacher()).kept().code, new_token()}}.say_text("Ann Archer");
  room.wait();
  REQUIRE(room.workbook_of("Ann Archer").entries().size() == 1);
  CHECK(all_stored_in(room.server().folder()) == before);
  CHECK(room.server().log() == "");
}

TEST_CASE(
    "a pupil's device gets no surname, no key, and nothing of another child but a first name and a picture") {
  SchoolRoom room;
  answer_for(room.teacher(), room.id_of("Ben Baxter"));
  Station& ann = room.arrive("Ann");
  Station& ben = room.arrive("Ben");
  room.answer(ben, false);
  room.answer(ann);
  room.pair_everyone();
  for (Station* const pupil : {&ann, &ben}) room.answer(*pupil);

  const std::string& heard = ann.cable.heard();
  CHECK(contains(heard, "Ben"));
  CHECK(contains(heard, number_of_id(room.id_of("Ann Archer"))));
  for (const std::string& secret :
       {std::string{"Archer"}, std::string{"Baxter"}, std::string{"Cooper"},
        number_of_id(room.id_of("Ben Baxter")), live_of(room.teacher()).kept().key.text(),
        ben.app->school().pupil()->session().token.text()})
    CHECK_FALSE(contains(heard, secret));
  CHECK(ann.app->school().pupil()->class_client().workbook() == room.workbook_of("Ann Archer"));
}

TEST_CASE("the order of the names does not hint at a surname") {
  SchoolRoom room;
  Household& household = room.teacher().context().household;
  household.set_first_names({{household.add(Name{"ABBOT Marie"}).id(), Name{"Marie"}}});
  room.wait(Seconds{40});
  CHECK(roll_on(*room.arrive().app) == std::vector<std::string>{"Ann", "Ben", "Cy", "Marie"});
}

TEST_CASE("names show only while the class is open and unlocked") {
  SchoolRoom room;
  Station& waiting = room.arrive();
  CHECK(roll_on(*waiting.app).size() == 3);
  use(room.teacher(), "lock");
  Station& stranger = room.arrive();
  CHECK(roll_on(*waiting.app).empty());
  CHECK_FALSE(contains(stranger.cable.heard(), "Ann"));

  use(room.teacher(), "lock");
  room.wait();
  CHECK(roll_on(*waiting.app).size() == 3);
  room.front().app.reset();
  room.wait();
  CHECK(roll_on(*waiting.app).empty());
  CHECK_FALSE(contains(all_stored_in(waiting.computer / "data"), "Ann"));
}

TEST_CASE("a pupil's device forgets each answer once it is stored, and the name when the class closes") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  const auto stored = [&] { return all_stored_in(ann.computer / "data"); };
  ann.cable.cut(true);
  room.answer(ann);
  CHECK(contains(stored(), "answers"));
  ann.cable.cut(false);
  room.wait(Seconds{10});
  CHECK_FALSE(contains(stored(), "answers"));
  CHECK(contains(stored(), "Ann"));
  CHECK_FALSE(exists(ann.computer / "data/practice"));

  use(room.teacher(), "close");
  use(room.teacher(), "close-class");
  room.wait();
  CHECK(room.teacher().dialog_id() == DialogId::classroom);
  CHECK(contains(words_of(*ann.app), "The class is over"));
  CHECK_FALSE(contains(stored(), "Ann"));
  CHECK_FALSE(contains(stored(), number_of_id(room.id_of("Ann Archer"))));
  use(*ann.app, "leave");
  room.wait();
  CHECK(files_in(ann.computer / "data/attending").empty());
  room.restart(room.front());
  CHECK(room.teacher().teaching().current() == nullptr);
}

TEST_CASE("only the pupils of the class that is opened are offered, and each class has a link of its own") {
  SchoolRoom room;
  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();
  room.teacher().context().household.set_group(std::array{room.id_of("Ben Baxter")}, Name{"3B"});
  use(room.teacher(), "open-class");
  choose(room.teacher(), "class", "3B");
  use(room.teacher(), "open");
  room.wait();
  CHECK(link_of(room.teacher()) != room.link());
  Station& pupil = room.arrive();
  pupil.app->accept_invitation(link_of(room.teacher()));
  room.wait();
  CHECK(roll_on(*pupil.app) == std::vector<std::string>{"Ben"});
}

TEST_CASE("a class keeps its code, which only its key gives, until the teacher replaces it") {
  SchoolRoom room;
  const KeptClass kept = live_of(room.teacher()).kept();
  room.front().app.reset();
  room.server().restart();
  // A pupil is told the class's id.
  CHECK(Voice{room.server(), wire::Teach{kept.id}}.last<wire::Opened>().code != kept.code);
  room.front().computer.pass(std::chrono::days{30});
  room.restart(room.front());
  open_class(room.teacher());
  room.wait();
  CHECK(link_of(room.teacher()) == room.link());

  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();
  for (const char* const id : {"open-class", "replace", "replace", "open"}) use(room.teacher(), id);
  room.wait();
  CHECK(link_of(room.teacher()) != room.link());
  CHECK(roll_on(*room.arrive().app).empty());
}

TEST_CASE("a device can reach only the teacher, and nonsense from it does not disturb the class") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  Voice meddler{room.server(), wire::Attend{live_of(room.teacher()).kept().code, new_token()}};
  meddler.say(wire::Post{{ann.app->school().pupil()->session().token},
                         wire::encode_class_message(wire::TeacherState{.door = wire::Door::closed})});
  wire::Report report{.answers = {{.id = AnswerId{7}, .pupil = PlayerId{2}, .sum = {Skill::adding, {1, 1}}}}};
  meddler.say(wire::Post{{}, wire::encode_class_message(report)});
  report.progress.question = {Skill::dividing, {1, 0}};
  for (const std::string& letter : {wire::encode_class_message(report), std::string{"{"}})
    meddler.say(wire::Post{{}, letter});
  room.answer(ann);
  CHECK(room.status_of_desk("Ann Archer") == "1 of 4 done");
  CHECK(files_in(room.front().computer / "data/practice", ".bin").size() == 1);
  meddler.say(wire::Post{{}, std::string(wire::largest_request, 'x')});
  CHECK(meddler.refusal() == "too_large");
}

TEST_CASE("a wrong code learns nothing, and codes can be tried only so fast") {
  LocalServer server;
  int tried = 0;
  for (std::string refusal; refusal.empty() && tried < 10'000; ++tried) {
    Voice guess{server, wire::Attend{class_code_from(tried), new_token()}};
    refusal = guess.refusal();
    if (refusal.empty()) REQUIRE_FALSE(guess.last<wire::TeacherSeen>().here);
  }
  CHECK(tried == 2 * most_connections_from_one_address + 1);
}

TEST_CASE("a class's code or link can be typed in any usual way") {
  const ServerAddress server = LocalServer::address();
  for (const char* const typed :
       {"kxmt rbcd fghj", " KXMT-RBCD-FGHJ ", "war.example/?class=kxmtrbcdfghj&utm_source=x"})
    CHECK(parse_class_link(typed, server).value().code.spaced() == "KXMT RBCD FGHJ");
  CHECK_FALSE(parse_class_link("KXM TRB", server));
  CHECK_THROWS_WITH_AS((void)parse_class_link("KXMT RBCD FGH", server),
                       "\"KXMT RBCD FGH\" is not a class's code, which is twelve letters with no vowel",
                       Error);
}

TEST_CASE("no word of a name is sent until the teacher has confirmed it, and one press swaps the class") {
  LocalServer server;
  Station front{server};
  App& teacher = *front.app;
  Household& household = teacher.context().household;
  const PlayerId anna = household.add(Name{"Nagy Anna"}).id();
  household.add(Name{"Kovács Bence"});
  household.add(Name{"Cy"});
  const auto names_sent = [&] {
    std::string names;
    for (const RollEntry& pupil : roll_of(household, {}))
      names += (pupil.tag.name ? pupil.tag.name->text() : "?") + " ";
    return names;
  };
  CHECK(names_sent() == "Cy ? ? ");

  teacher.context().preferences.server = LocalServer::address().text();
  give(teacher, {Action::classroom});
  for (const char* const id : {"open-class", "open"}) use(teacher, id);
  REQUIRE(teacher.dialog_id() == DialogId::first_names);
  CHECK(control_of(teacher, tile_of(teacher, "Nagy Anna")).name == "Nagy");
  dismiss(teacher);
  CHECK(teacher.teaching().current() == nullptr);
  for (const char* const id : {"open", "swap", "confirm"}) use(teacher, id);
  CHECK(live_of(teacher).desks().enrolled(anna)->tag.name == Name{"Anna"});
  CHECK(names_sent() == "Cy Bence Anna ");

  household.rename(anna, Name{"Nagy-Tóth Anna"});
  CHECK(names_sent() == "Cy Bence Anna ");
  household.rename(anna, Name{"Tóth Eszter"});
  CHECK(names_sent() == "Cy Bence ? ");
}

TEST_CASE("from ten minutes after opening, a new device sees no name until the teacher lets it in") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  room.front().computer.pass(std::chrono::minutes{9});
  CHECK(roll_on(*room.arrive().app).size() == 3);
  room.front().computer.pass(std::chrono::minutes{2});
  Station& late = room.arrive();
  CHECK(contains(words_of(*late.app), "You are number 3"));
  CHECK_FALSE(contains(late.cable.heard(), "Ben"));
  late.app->school().pupil()->pick(2);
  room.wait();
  CHECK(room.status_of_desk("Ben Baxter") == "Not here yet");

  room.restart(ann);
  room.answer(ann);
  use(room.teacher(), ControlId{"let-in"} / 3);
  room.wait();
  tap_name(*late.app, "Ben");
  room.wait();
  CHECK(room.status_of_desk("Ben Baxter") == "Just joined");
  CHECK(live_of(room.teacher()).desks().latecomers().size() == 1);
}

TEST_CASE("a backup brings a class's link back, unless the link has been replaced since") {
  SchoolRoom room;
  const ClassCode code = live_of(room.teacher()).kept().code;
  const auto file = room.front().computer / "all.warbackup";
  use_file(room.teacher(), FileUse::export_everything, file);
  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();

  Station& cleared = room.arrive();
  App& app = *cleared.app;
  use(app, "leave");
  open_file(app, file);
  SUBCASE("restored") {
    open_class(app);
    room.wait();
    CHECK(live_of(app).kept().code == code);
    CHECK(roll_on(*room.arrive().app).size() == 3);
  }
  SUBCASE("undone") {
    app.importer().undo_merge();
    CHECK_FALSE(app.teaching().kept(code));
  }
  SUBCASE("replaced") {
    app.teaching().replace_key({});
    open_file(app, file);
    CHECK_FALSE(app.teaching().kept(code));
  }
}

}  // namespace war::test
