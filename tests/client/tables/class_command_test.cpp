// war-cli class, through the real server.
#include <doctest/doctest.h>

#include <csignal>

#include "net/sockets/system_network.hpp"
#include "real_server.hpp"
#include "school.hpp"

namespace war::test {
namespace {

Process class_command(const Computer& computer, std::vector<std::string> words) {
  words.insert(words.begin(), WAR_CLI_PROGRAM);
  return Process{words, {{"XDG_DATA_HOME", computer / ""}, {"XDG_CONFIG_HOME", computer / ""}}};
}

/// With a list whose players are Zoë Adler in class 3B, and Sam Lee in none.
void enrol_two(const Computer& computer) {
  const auto app = computer.start();
  Household& household = app->context().household;
  const PlayerId zoe = household.add(Name{"Zoë Adler"}).id();
  household.set_group({&zoe, 1}, Name{"3B"});
  household.set_first_names({{zoe, Name{"Zoë"}}});
  app->context().household.add(Name{"Sam Lee"});
  app->context().household.set_level(std::array{app->context().household.find_or_add(Name{"Zoë Adler"}).id()},
                                     MathsLevel{Topic::add_10});
  app->context().writes.finish();
  create_directory_symlink(computer / "data", computer / "war");
}

}  // namespace

TEST_CASE(
    "war-cli class prints its link, and then each answer once, though it is ended and the server is killed") {
  RealServer server;
  const Computer teachers;
  enrol_two(teachers);
  const std::vector<std::string> words{"class", server.address().text(), "--class", "3b", "--json"};
  Process first = class_command(teachers, words);
  REQUIRE(eventually([&] { return contains(first.out(), "\n"); }));
  const std::string room_line = first.out();
  const std::string link =
      server.address().link_to_class(ClassCode{room_line.substr(room_line.find("class=") + 6, 12)});
  CHECK(room_line ==
        R"({"type":"room","code":")" + link.substr(link.size() - 12) + R"(","link":")" + link + "\"}\n");

  const auto network = system_network([] {});
  Computer tablet;
  tablet.connect_to(*network);
  const auto pupil = tablet.start();
  const auto until = [&](const std::function<bool()>& condition) {
    return eventually([&] {
      pupil->tick(std::chrono::steady_clock::now());
      return condition();
    });
  };
  const auto miss_one = [&] {
    press(*pupil, " ");
    const Fact fact{Skill::adding, pupil->screen().lesson.value().quiz.value().question().terms};
    press(*pupil, "99\n" + keys_to_answer(*pupil));
    return R"({"type":"answer","pupil":"Zoë Adler","fact":")" + fact.text() +
           R"(","typed":"99","right":false})" + "\n";
  };
  pupil->accept_invitation(link);
  REQUIRE(until([&] { return roll_on(*pupil) == std::vector<std::string>{"Zoë"}; }));
  tap_name(*pupil, "Zoë");
  REQUIRE(until([&] { return pupil->screen().lesson.has_value(); }));
  const std::string one = miss_one();
  CHECK(until([&] { return first.out() == room_line + one; }));

  first.signal(SIGTERM);
  CHECK(first.exit_status() == 0);
  const std::string two = miss_one();
  server.restart();
  Process second = class_command(teachers, words);
  CHECK(until([&] { return second.out() == room_line + two; }));
  Process third = class_command(teachers, words);
  CHECK(third.exit_status() == 1);
  CHECK(contains(third.err(), "open in another window"));
  second.signal(SIGINT);
  CHECK(second.exit_status() == 0);
  CHECK(answers_by(*teachers.start(), "Zoë Adler") == 2);
  CHECK_FALSE(contains(all_stored_in(server.data()) + server.process().err(), "Zo"));
}

TEST_CASE("war-cli class says what is missing") {
  const Computer teachers;
  const RealServer server;
  enrol_two(teachers);
  Process unknown = class_command(teachers, {"class", server.address().text(), "--class", "4C"});
  CHECK(unknown.exit_status() == 1);
  CHECK(unknown.err() == "war-cli: there is no class called \"4C\"; there is \"3B\"\n");
  const Computer empty;
  Process nobody = class_command(empty, {"class", server.address().text()});
  CHECK(nobody.exit_status() == 1);
  CHECK(contains(nobody.err(), "there are no pupils yet"));
}

}  // namespace war::test
