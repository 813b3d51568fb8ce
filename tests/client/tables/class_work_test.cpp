// Work that was done under the wrong name, and levels that must not be lost.
#include <doctest/doctest.h>

#include "maths/placement.hpp"
#include "school.hpp"

namespace war::test {
namespace {

std::size_t answers_of(SchoolRoom& room, const char* name) { return room.workbook_of(name).entries().size(); }

std::optional<MathsLevel> level_of(SchoolRoom& room, const char* name) {
  return war::level_of(room.teacher().context().household, room.id_of(name));
}

void answer_times(SchoolRoom& room, Station& pupil, int times, bool right = true) {
  for (int time = 0; time < times; ++time) room.answer(pupil, right);
}

void stop(SchoolRoom& room, Station& pupil, const char* how) {
  dismiss(*pupil.app);
  use(*pupil.app, how);
  room.wait();
}

}  // namespace

TEST_CASE("freeing a name asks about its work, which can be kept, moved or discarded") {
  SchoolRoom room;
  Station& child = room.arrive("Cy");
  answer_times(room, child, placing_questions + 2);
  const std::optional<MathsLevel> found = level_of(room, "Cy Cooper");
  REQUIRE(found);
  room.deal_with("Cy Cooper", {"free"});
  CHECK(contains(words_of(room.teacher()), "2 answers were given under the name Cy Cooper"));

  SUBCASE("kept") {
    use(room.teacher(), "keep");
    room.wait();
    CHECK(answers_of(room, "Cy Cooper") == 2);
    CHECK(level_of(room, "Cy Cooper") == found);
  }
  SUBCASE("moved") {
    choose(room.teacher(), "other", "Ann Archer");
    use(room.teacher(), "move");
    room.wait();
    CHECK(std::pair{answers_of(room, "Cy Cooper"), answers_of(room, "Ann Archer")} ==
          std::pair<std::size_t, std::size_t>{0, 2});
    CHECK_FALSE(level_of(room, "Cy Cooper"));
    CHECK(level_of(room, "Ann Archer") == MathsLevel{Topic::add_10});
    CHECK(contains(words_of(room.teacher()), "That work now counts for Ann Archer."));
    room.wait(Seconds{31});
    CHECK_FALSE(contains(words_of(room.teacher()), "That work"));
  }
  SUBCASE("discarded") {
    for (const char* const id : {"discard", "really-discard"}) use(room.teacher(), id);
    room.wait();
    CHECK(answers_of(room, "Cy Cooper") == 0);
    CHECK_FALSE(level_of(room, "Cy Cooper"));
    CHECK(room.status_of_desk("Cy Cooper") == "Not here yet");
    CHECK(contains(words_of(room.teacher()), "That work was discarded."));
  }
  CHECK(room.teacher().dialog_id() == DialogId::live_class);
  CHECK(roll_on(*child.app).size() == 3);
}

TEST_CASE("work that was moved to the wrong pupil can be moved again from their tile") {
  SchoolRoom room;
  Station& child = room.arrive("Ann");
  answer_times(room, child, 2);
  child.app->school().pupil()->set_level(room.id_of("Ann Archer"), MathsLevel{Topic::add_20});
  room.wait();
  room.deal_with("Ann Archer", {"free"});
  choose(room.teacher(), "other", "Cy Cooper");
  use(room.teacher(), "move");
  room.wait();
  REQUIRE(level_of(room, "Cy Cooper") == MathsLevel{Topic::add_20});

  room.deal_with("Cy Cooper", {"whose-work/1"});
  choose(room.teacher(), "other", "Ann Archer");
  use(room.teacher(), "move");
  dismiss(room.teacher());
  room.wait();
  CHECK(answers_of(room, "Cy Cooper") == 0);
  CHECK_FALSE(level_of(room, "Cy Cooper"));
  CHECK(room.status_of_desk("Cy Cooper") == "Not here yet");
  CHECK(answers_of(room, "Ann Archer") == 2);
  CHECK(level_of(room, "Ann Archer") == MathsLevel{Topic::add_20});
  CHECK(room.status_of_desk("Ann Archer") == "Has stopped");
}

TEST_CASE("answers that arrive after the teacher has chosen go the same way, even in a later meeting") {
  SchoolRoom room;
  Station& child = room.arrive("Ann");
  room.answer(child);
  child.cable.cut(true);
  answer_times(room, child, 2);
  room.deal_with("Ann Archer", {"free"});
  choose(room.teacher(), "other", "Ben Baxter");
  use(room.teacher(), "move");
  room.answer(room.arrive("Ann"));
  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();
  room.restart(room.front());
  open_class(room.teacher());
  child.cable.cut(false);
  room.wait(Seconds{20});
  CHECK(answers_of(room, "Ben Baxter") == 3);
  CHECK(answers_of(room, "Ann Archer") == 1);
}

TEST_CASE("answers that come for a name that was freed are held until the teacher says whose they are") {
  SchoolRoom room;
  Station& child = room.arrive("Ann");
  child.cable.cut(true);
  answer_times(room, child, 2);
  room.deal_with("Ann Archer", {"free"});
  child.cable.cut(false);
  room.wait(Seconds{20});
  CHECK(child.app->school().pupil()->session().answers.empty());
  CHECK(answers_of(room, "Ann Archer") == 0);
  room.restart(room.front());
  for (const char* const id : {"whose-work", "keep"}) use(room.teacher(), id);
  room.wait();
  CHECK(answers_of(room, "Ann Archer") == 2);
}

TEST_CASE("a child who says that the name is not theirs leaves no work under it") {
  SchoolRoom room;
  Station& child = room.arrive("Cy");
  answer_times(room, child, placing_questions + 1);
  stop(room, child, "wrong-name");
  CHECK(answers_of(room, "Cy Cooper") == 0);
  CHECK_FALSE(level_of(room, "Cy Cooper"));
  CHECK(room.status_of_desk("Cy Cooper") == "Not here yet");
  tap_name(*child.app, "Ben");
  room.wait();
  use(room.teacher(), "whose-work");
  CHECK(contains(words_of(room.teacher()), "That device then took the name Ben Baxter."));
  use(room.teacher(), "move");
  room.wait();
  CHECK(answers_of(room, "Ben Baxter") == 1);
  CHECK(live_of(room.teacher()).work().questions().empty());
}

TEST_CASE("after a plain Stop the work stays, and the teacher is asked") {
  SchoolRoom room;
  Station& child = room.arrive("Ann");
  room.answer(child);
  stop(room, child, "stop");
  CHECK(answers_of(room, "Ann Archer") == 1);
  use(room.teacher(), "close");
  CHECK(contains(words_of(room.teacher()), "stays under the name that was tapped"));
  for (const char* const id : {"whose-work", "discard", "really-discard"}) use(room.teacher(), id);
  CHECK(answers_of(room, "Ann Archer") == 0);
}

TEST_CASE("a level that is found or accepted reaches the teacher with no answer after it") {
  SchoolRoom room;
  Station& cy = room.arrive("Cy");
  answer_times(room, cy, placing_questions);
  CHECK(level_of(room, "Cy Cooper"));

  Station& ann = room.arrive("Ann");
  ann.cable.cut(true);
  ann.app->school().pupil()->set_level(room.id_of("Ann Archer"), MathsLevel{Topic::add_20});
  stop(room, ann, "stop");
  room.restart(ann);
  ann.cable.cut(false);
  ann.app->accept_invitation(room.link());
  room.wait();
  CHECK(level_of(room, "Ann Archer") == MathsLevel{Topic::add_20});
  CHECK(contains(words_of(room.teacher()), "Ann Archer: from Adding within 10 to Adding within 20"));
  CHECK_FALSE(has_mail(ann.app->school().pupil()->session()));
}

TEST_CASE("a finished pupil's marks outlast a tap on their name, but not a move of that work") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  answer_times(room, ann, 4);
  press(*ann.app, " ");
  room.wait();
  use(*ann.app, "done");
  room.wait();
  const std::string marks = room.status_of_desk("Ann Archer");
  REQUIRE(contains(marks, "4 of 4"));
  for (const int answers : {0, 1}) {
    tap_name(*ann.app, "Ann");
    room.wait();
    answer_times(room, ann, answers);
    stop(room, ann, "stop");
    CHECK(room.status_of_desk("Ann Archer") == marks);
  }

  // They go with the finished lesson, although it was not the last under that name.
  LiveClass& live = *room.teacher().teaching().current();
  live.settle_work(live.work().uses().front().number, room.id_of("Ben Baxter"));
  room.wait();
  CHECK(answers_of(room, "Ben Baxter") == 4);
  CHECK(room.status_of_desk("Ann Archer") == "Has stopped");
  CHECK(room.status_of_desk("Ben Baxter") == marks);
}

}  // namespace war::test
