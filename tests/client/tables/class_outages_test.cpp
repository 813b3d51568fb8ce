// In a live class, nothing is lost or counted twice.
#include <doctest/doctest.h>

#include "school.hpp"

namespace war::test {
namespace {

constexpr Seconds ten_minutes{600};

/// Plays again when the lesson is over. Returns whether there was a question to answer.
bool go_on(SchoolRoom& room, Station& pupil) {
  if (lesson_on(pupil).is_over) {
    press(*pupil.app, " ");
    use(*pupil.app, "again");
    return false;
  }
  room.answer(pupil);
  return true;
}

}  // namespace

TEST_CASE(
    "whichever of the three drops out for ten minutes, the lesson goes on and both sides say that answers "
    "wait") {
  for (const std::string_view who : {"the pupil", "the teacher", "the server"}) {
    CAPTURE(who);
    SchoolRoom room;
    Station& ann = room.arrive("Ann");
    room.answer(ann);
    Cable& cable = who == "the pupil" ? ann.cable : room.front().cable;
    who == "the server" ? room.server().stop() : cable.cut(true);
    room.answer(ann);
    room.restart(ann);
    room.restart(room.front());
    room.answer(ann, false);
    room.wait(ten_minutes);
    CHECK(lesson_on(ann).status == "2 answers waiting");
    CHECK(contains(words_of(room.teacher()), "are waiting"));
    CHECK(room.workbook_of("Ann Archer").entries().size() == 1);

    who == "the server" ? room.server().restart() : cable.cut(false);
    room.wait(Seconds{10});
    CHECK(room.workbook_of("Ann Archer").entries().size() == 3);
    CHECK(lesson_on(ann).status == "");
    CHECK(room.status_of_desk("Ann Archer") == "3 of 4 done");
    CHECK(link_of(room.teacher()) == room.link());
  }
}

TEST_CASE(
    "an answer whose receipt was lost is sent again, and counts once, in the records and on the board") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  ann.cable.deafen(true);
  room.answer(ann);
  CHECK(lesson_on(ann).status == "1 answer waiting");
  CHECK(room.workbook_of("Ann Archer").entries().size() == 1);
  room.restart(room.front());
  ann.cable.deafen(false);
  room.restart(ann);
  CHECK(ann.app->school().pupil()->session().answers.empty());
  CHECK(room.workbook_of("Ann Archer").entries().size() == 1);
  CHECK(live_of(room.teacher()).desks().session().contest.ours == 1);
}

TEST_CASE("a pupil's device keeps an answer for as long as the teacher's cannot store it") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  room.front().computer.disk().fail(Failure::full);
  room.answer(ann);
  CHECK(lesson_on(ann).status == "1 answer waiting");
  CHECK(contains(words_of(room.teacher()), "cannot be stored here"));
  room.front().app.reset();
  room.front().computer.disk().fail(Failure::none);
  room.restart(room.front());
  CHECK(room.workbook_of("Ann Archer").entries().size() == 1);
  CHECK(lesson_on(ann).status == "");
}

TEST_CASE(
    "answers are dated by the teacher's clock, however wrong the pupil's is, and however late they come") {
  for (const std::chrono::hours ahead : {std::chrono::hours{24 * 400}, std::chrono::hours{-24 * 400}}) {
    SchoolRoom room;
    Station& ann = room.arrive("Ann", ahead);
    ann.cable.cut(true);
    room.answer(ann);
    const WallTime given = wall_time_now();
    // A week later, with a new code.
    use(room.teacher(), "close");
    use(room.teacher(), "close-class");
    room.wait();
    for (Station* const station : {&ann, &room.front()}) station->computer.pass(std::chrono::days{7});
    room.teacher().teaching().replace_key({});
    room.restart(ann);
    CHECK_FALSE(contains(all_stored_in(ann.computer / "data"), "Ann"));
    open_class(room.teacher());
    room.wait();
    ann.cable.cut(false);
    ann.app->accept_invitation(room.link());
    room.wait();
    CHECK(contains(words_of(*ann.app), "not open"));
    ann.app->accept_invitation(link_of(room.teacher()));
    room.wait();
    const Workbook workbook = room.workbook_of("Ann Archer");
    REQUIRE(workbook.entries().size() == 1);
    CHECK(std::chrono::abs(WallTime{workbook.entries()[0].when} - given) < std::chrono::minutes{5});
  }
}

TEST_CASE("through any mix of cuts, lost messages and restarts, every answer is stored once") {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    CAPTURE(seed);
    RandomStream random{DealNumber{seed}};
    SchoolRoom room;
    const std::array names{"Ann Archer", "Ben Baxter"};
    const std::array stations{&room.arrive("Ann"), &room.arrive("Ben"), &room.front()};
    std::array<std::size_t, 2> given{};
    for (int step = 0; step < 70; ++step) {
      Station& station = *stations.at(random.below(stations.size()));
      const std::uint64_t event = random.below(12);
      if (event == 0) room.server().restart();
      if (event == 1) room.restart(station);
      if (event == 2 || event == 3) station.cable.cut(event == 2);
      if (event == 4 || event == 5) station.cable.deafen(event == 4);
      const std::size_t pupil = random.below(2);
      given.at(pupil) += go_on(room, *stations.at(pupil)) ? 1 : 0;
    }
    for (Station* const station : stations) {
      station->cable.cut(false);
      station->cable.deafen(false);
    }
    // A real socket that has lost a message is closed.
    room.server().restart();
    room.wait(Seconds{20});
    for (std::size_t pupil = 0; pupil < 2; ++pupil) {
      CHECK(room.workbook_of(names.at(pupil)).entries().size() == given.at(pupil));
      CHECK(stations.at(pupil)->app->school().pupil()->session().answers.empty());
    }
  }
}

TEST_CASE("a pupil with many years of answers gets the latest of them") {
  SchoolRoom room;
  Workbook years;
  for (int answer = 0; answer < 30'000; ++answer)
    years.add({wall_time_now() - std::chrono::hours{30'000 - answer},
               Fact{Skill::adding, {1, 1 + answer % 9}}, 2, true, std::chrono::seconds{2}});
  create_directories(room.front().computer / "data/practice");
  write_bytes(room.teacher().context().household.workbooks().path_of(room.id_of("Ann Archer")),
              encode(years));
  const Workbook& sent = room.arrive("Ann").app->school().pupil()->class_client().workbook();
  REQUIRE(sent.entries().size() > 4000);
  CHECK(sent.entries().back().when == years.entries().back().when);
}

TEST_CASE("the files of a class and of a pupil's device still open") {
  const KeptClass kept = decode_kept_class(read_bytes(fixture("samples/class-1.json")));
  CHECK(class_code_for(kept.key) == kept.code);
  CHECK(kept.session.value().desks.size() == 3);
  const PupilSession session = decode_pupil_session(read_bytes(fixture("samples/attending-1.json")));
  CHECK(session.code == kept.code);
  CHECK(session.answers.at(0).pupil == session.seating.value().seat.pupil);
  CHECK(encode(decode_pupil_session(encode(session))) == encode(session));
  CHECK_THROWS_WITH_AS((void)decode_kept_class(R"({"version":1})"),
                       "it is not a class's file: it has no id or no key", Error);
}

TEST_CASE("the files with held work and a waiting level open whole") {
  const KeptClass kept = decode_kept_class(read_bytes(fixture("samples/class-2.json")));
  CHECK(kept.session.value().closed);
  CHECK(kept.name_uses.at(0).owner == Owner::unknown);
  CHECK(kept.name_uses.at(0).held.at(0).typed == 11);
  const PupilSession session = decode_pupil_session(read_bytes(fixture("samples/attending-2.json")));
  CHECK(session.notes.at(0).level == MathsLevel{Topic::add_20});
}

TEST_CASE("a pause is not claimed until it has arrived") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  room.front().cable.cut(true);
  use(room.teacher(), "pause");
  room.wait();
  CHECK(contains(words_of(room.teacher()), "The pause has yet to reach 1 device."));
  CHECK(ann.app->dialog_id() == DialogId::none);
  room.front().cable.cut(false);
  room.wait(Seconds{20});
  CHECK(contains(words_of(room.teacher()), "Everyone is paused."));
  CHECK(contains(words_of(*ann.app), "Paused"));
}

TEST_CASE("a class that is closed offline says so, and tells its devices later, even after a restart") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  room.front().cable.cut(true);
  room.answer(ann);
  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();
  CHECK(contains(words_of(room.teacher()), "1 device has not heard yet"));
  room.restart(room.front());
  CHECK(room.teacher().teaching().current() == nullptr);
  room.front().cable.cut(false);
  room.wait(Seconds{20});
  CHECK(contains(words_of(*ann.app), "The class is over"));
  CHECK(room.workbook_of("Ann Archer").entries().size() == 1);
  CHECK(has_notice(room.teacher(), "Every device has now heard"));
  CHECK_FALSE(room.teacher().teaching().kept(std::optional<Name>{}).value().session);
}

}  // namespace war::test
