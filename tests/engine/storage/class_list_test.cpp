// Class lists, as spreadsheets and school systems give them.
#include "war/storage/class_list.hpp"

#include <doctest/doctest.h>

#include "support/helpers.hpp"
#include "war/os/files.hpp"
#include "war/text/unicode.hpp"

namespace war::test {
namespace {

std::string names_in(std::string_view bytes, const NameColumns& columns = {}) {
  const ClassFile file{bytes};
  std::string names;
  for (const ListedPupil& pupil : file.read(columns.empty() ? file.name_columns() : columns).pupils)
    names += pupil.name.text() + "|";
  return names;
}

ClassList all_of(std::string_view bytes) {
  const ClassFile file{bytes};
  return file.read(file.name_columns());
}

std::string school_export(const char* name) {
  return read_bytes(fixture("inputs/class-lists") / os::path_of(name));
}

}  // namespace

TEST_CASE("a class is read from whatever holds it") {
  std::vector<std::string> files{
      "Name\nAdler, Zoë\nLie, Bjørn\nRuiz, Ana\n",
      std::string{"Student ID,Student Name,Parent Name,Teacher\n1,\"Adler, Zoë\",Eve,Mr X\n"
                  "2,\"Lie, Bjørn\",Ola,Mr X\n3,\"Ruiz, Ana\",Luz,Mr X"},
      "sep=;\nNr.;Name;Vorname\n1;Adler;Zoë\n2;Lie;Bjørn\n3;Ruiz;Ana\n",
      std::string{"Pupils\nSpring term 2026\n\nFirst|Last|Address\nZoë|Adler|\"1 High St\nTown\"\n"
                  "Bjørn|Lie|\nFirst|Last|Address\nAna|Ruiz|\nTotal|3|"},
      "Mrs Hill's class\n1. Zoe\u0308 Adler\n2) Bjørn  Lie\n- Ana Ruiz\nPupils: 3\n",
      "Zoë Adler, Bjørn Lie, Ana Ruiz",
      "17\tZoë Adler\tz@example.org\n18\tBjørn Lie\t\n19\tAna Ruiz\ta@example.org",
      "No   Pupil        Born\n1    Zoë Adler    2018\n2    Bjørn Lie    2018\n3    Ana Ruiz     2019",
      "Αρ.,Μαθητής\n1,Zoë Adler\n2,Bjørn Lie\n3,Ana Ruiz",
      "Full name,First name\nZoë Adler,Zoë\nBjørn Lie,Bjørn\nAna Ruiz,Ana"};
  for (const auto& path : files_in(fixture("inputs"), "class-")) {
    if (is_regular_file(path)) files.push_back(read_bytes(path));
  }
  REQUIRE(files.size() == 13);
  for (const std::string& file : files)
    CHECK_MESSAGE(names_in(file) == "Zoë Adler|Bjørn Lie|Ana Ruiz|", file);
  CHECK(names_in("Jimmy Page\nPupil 7\n小明\nO'Neil, Jr.\nLee, Ann\nBo\nCy") ==
        "Jimmy Page|Pupil 7|小明|O'Neil, Jr.|Ann Lee|Bo|Cy|");
}

TEST_CASE("an unclear class list gets a question, and a bad one its cause") {
  const std::string two_columns = "Adler;Zoë\nLie;Bjørn";
  CHECK(ClassFile{two_columns}.doubt() == "2 columns could be names, and no heading says which");
  CHECK(names_in(two_columns, {1, 0}) == "Zoë Adler|Bjørn Lie|");
  const std::map<std::string, std::string> causes{
      {"No.,Group\n1,Red\n2,Red\n3,Blue", "no column looks like names"},
      {"Name,Name\nAnn,Eve", "the same heading over several"},
      {"PK\3\4", "save it as CSV"},
      {"<html><td>Ann</td></html>", "save it as CSV"},
      {" \n;;\n", "no names"},
      {"First name,Familie\nAnn,Lee\nBen,Roy",
       "column 1 has half of each name, and column 2 may have the other"},
      {"Kutsumanimi,Surname\nAnn,Lee\nBen,Roy", "column 2 has half"},
      {"Ann Lee, Red\nBen Roy, Red\nCy Fox, Blue", "2 columns could be names"},
      {"Amy, Ben", "2 columns could be names"},
      {"Nr,Parent\n1,Joan Lee\n2,Bob Roy", "no column looks like names"},
      {std::string(largest_class_list + 1, 'x'), "limit"}};
  for (const auto& [file, cause] : causes) {
    const std::string said = error_from([&file = file] { names_in(file); }).what();
    CHECK_MESSAGE(contains(said, cause), said);
  }
}

TEST_CASE("namesakes are pointed out and kept apart, and a class is added whole, once, or not at all") {
  const ClassFile file{"Sam Lee\nSam Lee 2\nsam lee"};
  const ClassList found = file.read(file.name_columns());
  CHECK(found.pupils.back() == ListedPupil{Name{"sam lee 3"}, 3, 1});

  PlayerList list;
  std::uint64_t id = 10;
  for (int time = 0; time < 2; ++time) {
    std::vector<Player> pupils;
    pupils.reserve(found.pupils.size());
    for (const ListedPupil& pupil : found.pupils) pupils.emplace_back(PlayerId{id++}, pupil.name);
    add_pupils(list, pupils);
  }
  std::vector<Player> crowd;
  for (; crowd.size() < most_players; ++id) crowd.emplace_back(PlayerId{id}, Name{std::to_string(id)});
  CHECK_THROWS_AS(add_pupils(list, crowd), Error);
  CHECK(list.players().size() == 3);
}

TEST_CASE("each school's export gives its pupils, or a question where that is as good") {
  const std::vector<Line> cases = lines_of(school_export("expected.tsv"));
  REQUIRE(cases.size() == 21);
  for (const Line& line : std::span{cases}.subspan(1)) {
    const std::vector<std::string> cells = cells_of(line.text, "\t");
    CAPTURE(cells[0]);
    const std::string bytes = school_export(cells[0].c_str());
    const ClassFile file{bytes, cells[0] == "windows-1250.txt" ? Encoding::windows_1250 : encoding_of(bytes)};
    if (cells[1] == "yes" && file.name_columns().empty()) {
      CHECK_FALSE(file.doubt().empty());
      continue;
    }
    std::string names;
    for (const ListedPupil& pupil : file.read(file.name_columns()).pupils)
      names +=
          (pupil.shortened_from.empty() ? pupil.name.text() : "the long name, shortened and reported") + "|";
    CHECK(names == cells[2] + "|");
  }
}

TEST_CASE("a heading is followed where no other column could be half of the name") {
  for (const char* const file :
       {"First name,Class\nAnn,Red\nBen,Blue", "First name,M/F\nAnn,F\nBen,M",
        "First name,Mother\nAnn,Joan\nBen,Pat", "Ann\tOff sick\nBen",
        "Students\nAnn\nBen\n\nTeachers\nJo Patel", "Teachers\nJo Patel\nPupils\nAnn\nBen",
        "Girls\nAnn\nBoys\nBen", "Name,Type\nAnn,Pupil\nJo Ash,Bursar\nBen,Pupil",
        "ID,Name,Parent\n1,Ann,Joan\n1,Ann,Jim\n2,Ben,Bob", "Имя,Класс\nAnn,3\nBen,3",
        "Oak Primary\nPupil\nAnn\nBen", "Name,Pet\nAnn,Rex\nBen,Tom",
        "Pupil,Collected by\nAnn,Parent\nBen,Parent", "Name,Kind\nAnn,Student\nJo Hill,Teacher\nBen,Student",
        "Ann\nMrs Hill\nBen\nJo Ash (teacher)", "parentName,studentName\nJoan,Ann\nBob,Ben",
        "1,Ann,Student\n2,Ben,Student"})
    CHECK_MESSAGE(names_in(file, file[0] == '1' ? NameColumns{1} : NameColumns{}) == "Ann|Ben|",
                  std::string{file});
}

TEST_CASE("all that looks like a name and is not taken is accounted for") {
  const ClassList canvas = all_of(school_export("canvas-points-row.csv"));
  REQUIRE(canvas.doubtful.size() == 2);
  CHECK(canvas.doubtful[0].name == Name{"Points Possible"});
  CHECK(canvas.doubtful[0].why == "it lacks the id that the others have");
  CHECK(canvas.doubtful[1].name == Name{"Test Student"});

  const ClassList staff = all_of(school_export("staff-rows.csv"));
  REQUIRE(staff.adults.size() == 2);
  CHECK(staff.adults[1].text == "Wystan Orrell");
  CHECK(all_of(school_export("parents-column.csv")).other_columns.at(0).names ==
        std::vector<std::string>{"Joan Lee", "Bob Roy"});
  CHECK(all_of("Jo Hill\nName\nAnn").left_out.at(0).text == "Jo Hill");
  CHECK(all_of("Ann\ncomputer").doubtful.at(0).line == 2);
  CHECK(all_of(school_export("one-long-name.txt")).pupils.at(1).name ==
        Name{"María de los Ángeles Fernández de"});

  const ClassFile unclosed{school_export("unclosed-quote.csv")};
  CHECK(contains(unclosed.doubt(), "a quote above line 3"));
  CHECK(unclosed.read({0}).doubtful.size() == 2);
  CHECK(all_of("Name,Note\nAnn,\"5 ft\nBen,4 ft\"").doubtful.at(0).name == Name{"Ben"});
  CHECK(ClassFile{"Given,Family\nAnn,Lee\nBen,Roy\nCy,Fox\nDi,Orr"}.column_samples().at(1) ==
        "Family | Lee | Roy");
}

TEST_CASE("a heap of accents on one letter is cut down, and a class of namesakes is numbered") {
  std::string heap = "A";
  for (int pair = 0; pair < 26'000; ++pair) heap += "\u0301\u0316";
  CHECK(code_points(composed(heap)).size() <= 31);
  CHECK(all_of("Ann\n" + heap).pupils.size() == 2);
  std::string sams;
  for (std::size_t line = 0; line < most_players; ++line) sams += "Sam\n";
  CHECK(all_of(sams).pupils.back().name == Name{"Sam 250"});
}

}  // namespace war::test
