// Class lists, as spreadsheets and school systems give them.
#include "war/storage/class_list.hpp"

#include <doctest/doctest.h>

#include "support/helpers.hpp"

namespace war::test {
namespace {

std::string names_in(std::string_view bytes, const NameColumns& columns = {}) {
  const ClassFile file{bytes};
  std::string names;
  for (const ListedPupil& pupil : file.read(columns.empty() ? file.name_columns() : columns).pupils)
    names += pupil.name.text() + "|";
  return names;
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
  for (const auto& path : files_in(fixture("inputs"), "class-")) files.push_back(read_bytes(path));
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
      {"Name\nAnn\n" + std::string(41, 'x'), "line 3: a name can have 40"},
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

}  // namespace war::test
