// A live class, as the teacher and the pupils use it.
#include <doctest/doctest.h>

#include "app/live_class/board.hpp"
#include "school.hpp"

namespace war::test {
namespace {

template <class Kind>
Kind part_on(App& app) {
  const Form form = app.screen().form.value();
  for (const Part& part : form.parts) {
    if (const Kind* const wanted = std::get_if<Kind>(&part)) return *wanted;
  }
  throw std::runtime_error("the dialog has no such part");
}

}  // namespace

TEST_CASE(
    "two presses lead from the link to a question of the pupil's own level, about their own weak fact") {
  SchoolRoom room;
  Household& household = room.teacher().context().household;
  const Fact weak{Skill::adding, {6, 3}};
  household.note(room.id_of("Ann Archer"), {Seat::one, weak, 8, false, Seconds{2}});
  for (int answer = 0; answer < 3; ++answer) answer_for(room.teacher(), room.id_of("Ann Archer"));

  Station& ann = room.arrive();
  CHECK(roll_on(*ann.app) == std::vector<std::string>{"Ann", "Ben", "Cy"});
  tap_name(*ann.app, "Ann");
  room.wait();
  press(*ann.app, " ");
  const LessonScene scene = lesson_on(ann);
  CHECK(scene.standing.plan.levels.front() == MathsLevel{Topic::add_10});
  CHECK(Fact{Skill::adding, scene.quiz.value().question().terms} == weak);
}

TEST_CASE("the teacher says who is read to, and a class that is closing cannot be kept open") {
  SchoolRoom room;
  Station& ann = room.arrive();
  tap_name(*ann.app, "Ann");
  room.wait();
  CHECK_FALSE(ann.app->screen().reads_aloud);
  for (const ControlId& id :
       {tile_of(room.teacher(), "Ann Archer"), ControlId{"read-aloud"}, ControlId{"close"}})
    use(room.teacher(), id);
  room.wait();
  CHECK(ann.app->screen().reads_aloud);
  CHECK(ann.app->context().preferences.read_aloud.empty());
  CHECK_FALSE(room.teacher().screen().reads_aloud);

  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  CHECK_FALSE(control_of(room.teacher(), "close").enabled);
}

TEST_CASE("a child who asks for the voice at the list of names has it in the lesson too") {
  SchoolRoom room;
  Station& ann = room.arrive();
  use(*ann.app, "read-aloud");
  CHECK(ann.app->screen().reads_aloud);
  tap_name(*ann.app, "Ann");
  room.wait();
  CHECK(ann.app->screen().lesson.has_value());
  CHECK(ann.app->screen().reads_aloud);
}

TEST_CASE("the teacher sees who has joined, how far each is, who is stuck, and what is being missed") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  Station& ben = room.arrive("Ben");
  CHECK(contains(words_of(room.teacher()), "2 of 3 have joined"));
  CHECK(room.status_of_desk("Cy Cooper") == "Not here yet");
  room.answer(ann);
  CHECK(room.status_of_desk("Ann Archer") == "1 of 4 done");

  press(*ben.app, " 999\n999\n");
  room.wait();
  const std::vector<int> terms = lesson_on(ben).quiz.value().question().terms;
  CHECK(room.status_of_desk("Ben Baxter") == "Stuck: " + question_text(Skill::adding, terms));
  CHECK(part_on<FactMap>(room.teacher()).facts.at(0).text == Fact{Skill::adding, terms}.text());
  press(*ben.app, "\n");
  room.answer(ben);
  CHECK(part_on<FactMap>(room.teacher()).facts.at(0).missed_by == 1);

  press(*ann.app, " ");
  room.wait(Seconds{40});
  CHECK(contains(room.status_of_desk("Ann Archer"), "Stuck"));
  while (!lesson_on(ann).is_over) room.answer(ann);
  CHECK(contains(room.status_of_desk("Ann Archer"), "✓"));
  CHECK(std::ssize(room.workbook_of("Ann Archer").entries()) == lesson_on(ann).standing.battles);
  CHECK(report_of(room.teacher()).pupils.at(0).lessons.size() == 1);

  press(*ann.app, " ");
  use(*ann.app, "again");
  room.restart(ann);
  CHECK(room.status_of_desk("Ann Archer") == "Lesson 2: 0 of 4");
  while (!lesson_on(ann).is_over) room.answer(ann);
  press(*ann.app, " ");
  use(*ann.app, "done");
  room.wait();
  CHECK(roll_on(*ann.app).size() == 3);
  CHECK(contains(room.status_of_desk("Ann Archer"), "✓"));
  CHECK(contains(words_of(room.teacher()), "2 of 3 have joined"));
}

TEST_CASE("a pause stops every pupil and their clocks, and outlasts a reload") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  Station& ben = room.arrive("Ben");
  press(*ann.app, " ");
  use(room.teacher(), "pause");
  room.wait();
  room.wait(Seconds{50});
  room.restart(ben);
  room.restart(room.front());
  for (Station* const pupil : {&ann, &ben}) {
    dismiss(*pupil->app);
    CHECK(contains(words_of(*pupil->app), "Paused"));
    CHECK_FALSE(can(*pupil->app, Action::type));
  }
  use(room.teacher(), "pause");
  room.wait();
  room.answer(ann);
  CHECK(room.workbook_of("Ann Archer").entries().at(0).time < std::chrono::seconds{6});
}

TEST_CASE("a timed lesson ends by its clock, which a pause stops") {
  SchoolRoom room;
  room.teacher().context().preferences.lesson_minutes = 1;
  Station& ann = room.arrive("Ann");
  for (int question = 0; question < 5; ++question) room.answer(ann);
  CHECK(room.status_of_desk("Ann Archer") == "5 done");
  use(room.teacher(), "pause");
  room.wait(Seconds{120});
  use(room.teacher(), "pause");
  room.wait();
  int more = 0;
  for (press(*ann.app, " "); !lesson_on(ann).is_over && more < 20; press(*ann.app, " "), ++more)
    room.answer(ann);
  room.wait();
  // Each takes four seconds, so 44 were left. The last may end just short of the minute.
  CHECK((more == 11 || more == 12));
  CHECK(contains(room.status_of_desk("Ann Archer"), "✓"));
}

TEST_CASE("a level that the teacher changes holds from the next question") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  press(*ann.app, " ");
  use(room.teacher(), tile_of(room.teacher(), "Ann Archer"));
  choose(room.teacher(), "level", "Times tables");
  room.wait();
  room.answer(ann);
  room.answer(ann);
  const Workbook workbook = room.workbook_of("Ann Archer");
  CHECK(workbook.facts().at(workbook.entries().at(0).fact).skill() == Skill::adding);
  CHECK(workbook.facts().at(workbook.entries().at(1).fact).skill() == Skill::multiplying);
}

TEST_CASE("a pupil with no level is placed, and the teacher's device keeps the level but not those answers") {
  SchoolRoom room;
  Station& cy = room.arrive("Cy");
  for (int question = 0; question < placing_questions; ++question) room.answer(cy);
  CHECK(room.status_of_desk("Cy Cooper") == "12 of 20 done");
  room.answer(cy);
  CHECK(room.workbook_of("Cy Cooper").entries().size() == 1);
  CHECK(level_of(room.teacher().context().household, room.id_of("Cy Cooper")) ==
        lesson_on(cy).standing.plan.levels.front());
  CHECK(lesson_on(cy).standing.plan.levels.front() != MathsLevel{});
}

TEST_CASE("a name has one device, until the teacher frees it or removes the device") {
  SchoolRoom room;
  Station& wrong = room.arrive();
  Station& ann = room.arrive();
  tap_name(*wrong.app, "Ann");
  tap_name(*ann.app, "Ann");
  room.wait();
  CHECK(wrong.app->screen().lesson);
  tap_name(*ann.app, "Ann");
  CHECK(contains(words_of(*ann.app), "Ann has joined already"));

  room.deal_with("Ann Archer", {"free"});
  room.restart(room.front());
  CHECK(roll_on(*wrong.app).size() == 3);
  tap_name(*ann.app, "Ann");
  tap_name(*wrong.app, "Ben");
  room.wait();
  CHECK(lesson_on(ann).seated_players[0].player.name() == Name{"Ann"});

  room.deal_with("Ben Baxter", {"remove", "really-remove"});
  use(*wrong.app, "leave");
  wrong.app->accept_invitation(room.link());
  room.wait();
  CHECK(contains(words_of(*wrong.app), "removed this device"));
  CHECK(room.status_of_desk("Ben Baxter") == "Not here yet");
  use(room.teacher(), "readmit");
  room.wait();
  CHECK(roll_on(*wrong.app).size() == 3);
}

TEST_CASE("a locked class lets its own pupils back, and a latecomer in once it is unlocked") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  use(room.teacher(), "lock");
  room.restart(ann);
  room.answer(ann);
  CHECK(room.workbook_of("Ann Archer").entries().size() == 1);
  Station& late = room.arrive();
  CHECK(contains(words_of(*late.app), "locked"));
  CHECK(contains(words_of(room.teacher()), "keeping out 1 device"));
  use(room.teacher(), "lock");
  room.teacher().context().household.add(Name{"Di"});
  room.wait(Seconds{40});
  tap_name(*late.app, "Di");
  room.wait();
  CHECK(late.app->screen().lesson);
}

TEST_CASE("a teacher who has followed the pupils' link is offered the way back") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  room.front().app.reset();
  room.front().app = room.front().computer.start();
  room.teacher().accept_invitation(room.link());
  room.wait();
  CHECK(lesson_on(ann).status == "Teacher is away");
  use(room.teacher(), "teach");
  room.wait();
  CHECK(room.status_of_desk("Ann Archer") == "Just joined");
}

TEST_CASE("the board has the class's pile and no name, on the teacher's device or another") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  Station& cy = room.arrive("Cy");
  Station& screen = room.arrive();
  screen.app->accept_invitation(LocalServer::address().link_to_board(live_of(room.teacher()).kept().code));
  const std::size_t before = screen.cable.heard().size();
  room.answer(ann);
  room.answer(cy);
  room.restart(room.front());
  room.answer(ann, false);
  use(room.teacher(), "board");
  for (App* const app : {&room.teacher(), screen.app.get()}) {
    const auto fight = part_on<PileFight>(*app);
    CHECK(std::array{fight.ours, fight.left, fight.computers} == std::array{2, 48, 2});
    CHECK_FALSE(contains(words_of(*app), "Ann"));
  }
  CHECK_FALSE(contains(screen.cable.heard().substr(before), "Ann"));
}

TEST_CASE("the pile has a deck for every five who have joined, and whoever gets more of it wins it") {
  SchoolRoom room;
  room.teacher().context().household.add_class(std::vector(3, Name{"Di"}));
  room.wait(Seconds{40});
  for (const char* const name : {"Ann", "Ben", "Cy", "Di", "Di", "Di"}) {
    CHECK(live_of(room.teacher()).desks().session().contest.left == 52);
    room.arrive(name);
  }
  wire::Contest contest = live_of(room.teacher()).desks().session().contest;
  CHECK(contest.left == 104);
  for (const int misses : {26, 27}) {
    for (int answer = 0; answer < 104 - misses; ++answer) count_answer(contest, answer >= misses, 104);
    CHECK(contest.won_last == (misses == 26));
  }
  CHECK(std::array{contest.wins, contest.losses, contest.left} == std::array{1, 1, 104});
}

TEST_CASE("a pair play one game across two devices, each on their own level") {
  SchoolRoom room;
  room.teacher().context().household.set_level(std::array{room.id_of("Ben Baxter")},
                                               MathsLevel{Topic::tables});
  room.wait(Seconds{40});
  Station& ann = room.arrive("Ann");
  Station& ben = room.arrive("Ben");
  room.pair_everyone();
  CHECK(room.status_of_desk("Ann Archer") == "With Ben");
  room.answer(ann);
  CHECK(contains(ann.app->screen().spoken, "Waiting for Ben"));
  room.restart(ann);
  CHECK(lesson_on(ann).stage == LessonStage::waiting);
  room.answer(ben, false);
  room.server().restart();
  while (!lesson_on(ann).is_over) {
    room.answer(ben);
    room.answer(ann);
  }
  const LessonState hers = lesson_on(ann).standing;
  const LessonState his = lesson_on(ben).standing;
  CHECK(lesson_on(ben).is_over);
  CHECK(hers.seats[Seat::one] == his.seats[Seat::two]);
  CHECK(hers.seats[Seat::two] == his.seats[Seat::one]);
  CHECK(his.seats[Seat::one].skill == Skill::multiplying);
  CHECK(his.seats[Seat::one].marks.right + 1 == hers.seats[Seat::one].marks.right);
  CHECK(std::ssize(room.workbook_of("Ben Baxter").entries()) == his.battles);
  press(*ann.app, " ");
  use(*ann.app, "again");
  CHECK(lesson_on(ann).seated_players[1].player.is_computer());
}

TEST_CASE("one of a pair whose partner has dropped out can go on alone, and the partner then does too") {
  SchoolRoom room;
  Station& ann = room.arrive("Ann");
  Station& ben = room.arrive("Ben");
  use(room.teacher(), tile_of(room.teacher(), "Ann Archer"));
  choose(room.teacher(), "partner", "Ben Baxter");
  room.wait();
  room.answer(ann);
  CHECK_FALSE(lesson_on(ann).may_go_alone);
  ben.cable.cut(true);
  room.wait();
  REQUIRE(lesson_on(ann).may_go_alone);
  give(*ann.app, {Action::go_alone});
  room.answer(ann);
  CHECK(lesson_on(ann).standing.battles == 2);
  ben.cable.cut(false);
  room.answer(ben);
  CHECK(lesson_on(ben).standing.battles == 1);
  CHECK(lesson_on(ben).seated_players[1].player.is_computer());
}

TEST_CASE("a teacher's device and a board stay awake, and a refusal is told") {
  class NotedLock final : public WakeLock {
   public:
    void hold(bool is_wanted) override { is_held = is_wanted; }
    [[nodiscard]] bool is_refused() const override { return is_held && refuses; }
    bool is_held = false;
    bool refuses = false;
  };
  NotedLock teachers;
  NotedLock others;
  SchoolRoom room;
  room.teacher().context().services.wake_lock = &teachers;
  Station& other = room.arrive();
  other.app->context().services.wake_lock = &others;
  room.wait();
  CHECK(teachers.is_held);
  CHECK_FALSE(others.is_held);
  other.app->accept_invitation(LocalServer::address().link_to_board(live_of(room.teacher()).kept().code));
  room.wait();
  CHECK(others.is_held);

  CHECK_FALSE(contains(words_of(room.teacher()), "cannot keep this device awake"));
  teachers.refuses = true;
  CHECK(contains(words_of(room.teacher()), "cannot keep this device awake"));
  for (const char* const id : {"close", "close-class"}) use(room.teacher(), id);
  room.wait();
  CHECK_FALSE(teachers.is_held);
}

}  // namespace war::test
