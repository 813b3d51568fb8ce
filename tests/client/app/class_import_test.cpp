// Bringing in a class through its preview.
#include "pupils.hpp"

namespace war::test {
namespace {

void paste_class(App& app, const std::string& text) {
  give(app, {Action::classroom});
  app.import_export().paste(text);
}

/// Each pupil as "name/first name/class".
std::string class_stored_by(App& app) {
  const PlayerList& list = app.context().household.list();
  std::string all;
  for (const Player& pupil : pupils_on(list)) {
    all += pupil.name().text() + "/" + list.first_name_of(pupil.id()).value_or(Name{"?"}).text() + "/" +
           list.profile_of(pupil.id()).group.value_or(Name{"-"}).text() + "|";
  }
  return all;
}

}  // namespace

TEST_CASE("a class is pasted or opened, and looked over before anyone is added") {
  const Computer computer;
  const auto app = computer.start();
  const Command paste{Action::paste, "Ann\nBen"};
  CHECK_FALSE(app->state_of(paste).enabled);
  give(*app, {Action::players});
  CHECK_FALSE(app->state_of({Action::paste, "Ann\n"}).enabled);
  app->execute(paste);
  CHECK(control_of(*app, "add").name == "Add 2 pupils");
  open_file(*app, fixture("inputs/class-excel.csv"));
  CHECK(chosen_in(*app, "column/0") == "Surname");
  CHECK(chosen_in(*app, "column/1") == "First name");
  CHECK(control_of(*app, "row/4").cells ==
        Phrases{"Adler", "Zoë", "03.04.2018", "z@example.org", "Zoë Adler", "Zoë"});
  dismiss(*app);
  CHECK(app->dialog_id() == DialogId::classroom);
  CHECK(app->context().household.list().players().size() == 1);
}

TEST_CASE("the teacher marks the columns and unticks a row") {
  const Computer computer;
  const auto app = computer.start();
  paste_class(*app, "Lee\tAnn\nRoy\tBen\nFox\tCy");
  CHECK_FALSE(control_of(*app, "add").enabled);
  choose(*app, "column/0", "Surname");
  choose(*app, "column/1", "First name");
  use(*app, "row/2");
  use(*app, "add");
  CHECK(class_stored_by(*app) == "Ann Lee/Ann/-|Cy Fox/Cy/-|");
}

TEST_CASE("lists that stand side by side come in whole") {
  const Computer computer;
  const auto app = computer.start();
  open_file(*app, fixture("inputs/class-lists/two-columns.tsv"));
  for (const char* const column : {"column/0", "column/1"}) choose(*app, column, "First name, then surname");
  CHECK(control_of(*app, "add").name == "Add 7 pupils");
}

TEST_CASE("an order that nothing says is not guessed, and one press sets or swaps it") {
  const Computer computer;
  const auto app = computer.start();
  paste_class(*app, "Nagy Anna\nTóth Bence");
  use(*app, "add");
  CHECK(class_stored_by(*app) == "Nagy Anna/?/-|Tóth Bence/?/-|");

  paste_class(*app, "Nagy Anna\nTóth Bence");
  use(*app, "given-first");
  CHECK(control_of(*app, "row/1").cells.back() == "Nagy");
  use(*app, "surname-first");
  use(*app, "add");
  CHECK(class_stored_by(*app) == "Nagy Anna/Anna/-|Tóth Bence/Bence/-|");
}

TEST_CASE("the class that is named takes in those who were listed already, unless it is another child") {
  const Computer computer;
  const auto app = computer.start();
  app->context().household.add_class(std::array{Name{"Ann"}, Name{"Ben"}, Name{"Di"}});
  paste_class(*app, "Ann\nBen\nCy\nCy");
  use(*app, "another/2");
  enter(*app, "group", "3B");
  CHECK(class_stored_by(*app) == "Ann/Ann/3B|Ben/Ben/-|Ben 2/Ben/3B|Cy/Cy/3B|Cy 2/Cy/3B|Di/Di/-|");
}

TEST_CASE("a class that is too large adds nobody") {
  const Computer computer;
  const auto app = computer.start();
  std::string sams;
  for (std::size_t line = 0; line < most_players; ++line) sams += "Sam\n";
  paste_class(*app, sams);
  use(*app, "add");
  CHECK(contains(words_of(*app), "250 players at most"));
  use(*app, "row/1");
  use(*app, "add");
  CHECK(app->context().household.list().players().back().name() == Name{"Sam 249"});
}

}  // namespace war::test
