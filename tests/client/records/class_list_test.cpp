// Class lists, as spreadsheets and school systems give them.
#include "records/class_list.hpp"

#include <doctest/doctest.h>

#include "records/first_names.hpp"
#include "support/helpers.hpp"
#include "war/os/files.hpp"
#include "war/text/unicode.hpp"

namespace war::test {
namespace {

/// Why `war-cli` would add nobody. It is empty if the file is clear.
std::string doubt_about(const ClassFile& file) {
  std::string doubt = file.doubt().english();
  for (const ClassRow& row : file.read(file.suggested_columns())) {
    if (row.is_in_doubt) doubt += row.reason.english();
  }
  return doubt;
}

std::vector<ListedPupil> ticked_in(const ClassFile& file, const NameColumns& columns = {}) {
  std::vector<ListedPupil> pupils;
  for (const ClassRow& row : file.read(columns.empty() ? file.suggested_columns() : columns)) {
    if (row.is_ticked) pupils.insert(pupils.end(), row.pupils.begin(), row.pupils.end());
  }
  return pupils;
}

/// With no `columns`, it is the doubt if there is one.
std::string names_in(std::string_view bytes, const NameColumns& columns = {}) {
  const ClassFile file{bytes};
  if (columns.empty() && !doubt_about(file).empty()) return doubt_about(file);
  std::string names;
  for (const ListedPupil& pupil : ticked_in(file, columns)) names += pupil.name.text() + "|";
  return names;
}

std::string first_names_in(std::string_view bytes) {
  std::string names;
  for (const ListedPupil& pupil : ticked_in(ClassFile{bytes}))
    names += (pupil.first_name ? pupil.first_name->text() : "?") + "|";
  return names;
}

Phrase reason_for(std::string_view bytes, std::size_t row) {
  const ClassFile file{bytes};
  return file.read(file.suggested_columns()).at(row).reason;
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
  CHECK(names_in("Adler;Zoë\nLie;Bjørn", {{1, ColumnMark::given_name}, {0, ColumnMark::family_name}}) ==
        "Zoë Adler|Bjørn Lie|");
  const std::map<std::string, std::string> questions{
      {"Adler;Zoë\nLie;Bjørn", "2 columns could be names, and no heading says which"},
      {"No.,Group\n1,Red\n2,Red\n3,Red\n4,Red", "no column looks like names"},
      {"Name,Name\nAnn,Eve", "2 columns could be names"},
      {"First,Last,First,Last\nAnn,Lee,Eve,Ash", "the same heading over several"},
      {"First name,Familie\nAnn,Lee\nBen,Roy",
       "column 1 has half of each name, and column 2 may have the other"},
      {"Name,Pet\nAnn,Rex\nBen,Tom", "column 1 has half"},
      {"Kutsumanimi,Surname\nAnn,Lee\nBen,Roy", "no column is headed as first names"},
      {"Ann Lee, Red\nBen Roy, Red\nCy Fox, Blue", "2 columns could be names"},
      {"Amy, Ben", "2 columns could be names"},
      {"Oak Primary\nPupil\nAnn\nBen", "it may be a heading"},
      {"First,Last\nAnn,Lee\n,Roy", "it has no first name"},
      {"Nom Prénom\nLee Ann\nPatel\nRoy Ben", "it has no first name"},
      {"ID,Name\n1,Ann Lee\n2,Ben Roy\n,Cy Fox", "it lacks the id"},
      {"ID,Name\n,Ann Lee\n2,Ben Roy\n3,Cy Fox", "it lacks the id"},
      {"No,Name\n1,Ann Lee\nCy Fox\n2,Ben Roy", "it is no name"},
      {"Name,Note\nAnn,\"5 ft\nBen,4 ft\"", "inside the quotes"}};
  for (const auto& [file, cause] : questions) {
    const std::string said = names_in(file);
    CHECK_MESSAGE(contains(said, cause), said);
  }
  const std::map<std::string, std::string> causes{{"PK\3\4", "save it as CSV"},
                                                  {"<html><td>Ann</td></html>", "save it as CSV"},
                                                  {" \n;;\n", "no names"},
                                                  {std::string(largest_class_list + 1, 'x'), "limit"}};
  for (const auto& [file, cause] : causes) {
    const std::string said = error_from([&file = file] { names_in(file); }).what();
    CHECK_MESSAGE(contains(said, cause), said);
  }
}

TEST_CASE("each school's export gives its pupils and no surname, or a question where that is as good") {
  const std::vector<Line> cases = lines_of(school_export("expected.tsv"));
  REQUIRE(cases.size() == 30);
  for (const Line& line : std::span{cases}.subspan(1)) {
    const std::vector<std::string> cells = cells_of(line.text, "\t");
    CAPTURE(cells[0]);
    const std::string bytes = school_export(cells[0].c_str());
    const ClassFile file{bytes, cells[0] == "windows-1250.txt" ? Encoding::windows_1250 : encoding_of(bytes)};
    if (cells[1] == "yes" && !doubt_about(file).empty()) continue;
    CHECK(doubt_about(file) == "");
    std::string names;
    std::string first_names;
    for (const ListedPupil& pupil : ticked_in(file)) {
      names +=
          (pupil.shortened_from.empty() ? pupil.name.text() : "the long name, shortened and reported") + "|";
      // Where nothing says the order, these lists have the first name first.
      first_names +=
          pupil.first_name.value_or(first_name_in(pupil.name.text(), NameOrder::given_first).value()).text() +
          "|";
    }
    CHECK(names == cells[2] + "|");
    CHECK(first_names == cells[3] + "|");
  }
}

TEST_CASE("a first name is taken only where a heading, a comma or capitals say which it is") {
  for (const char* const file :
       {"Nom Prénom\nLee Ann\nRoy Ben", "Apellidos y nombre\nLee Ruiz Ann\nRoy Ben",
        "Nombre y apellidos\nAnn Lee Ruiz\nBen Roy", "Name (Last First)\nLee Ann\nRoy Ben",
        "LEE Ann\nDU ROY Ben", "Ann LEE\nBen ROY", "Lee, Ann\nRoy, Ben", "Cognome;Nome\nLee;Ann\nRoy;Ben",
        "Прізвище;Ім'я\nLee;Ann\nRoy;Ben", "Nom;Prénom\nLee;Ann\nRoy;Ben"})
    CHECK_MESSAGE(first_names_in(file) == "Ann|Ben|", std::string{file});
  for (const char* const file : {"Nagy Anna\nKovács Bence", "Name\nAnn Lee\nBen Roy",
                                 "First name\nAnn Lee\nBen Roy", "ANN Lee\nBen Roy", "LEE ANN\nROY BEN"})
    CHECK_MESSAGE(first_names_in(file) == "?|?|", std::string{file});
}

TEST_CASE("the pupils' rows and column are told from the others") {
  for (const char* const file : {"First name,Class\nAnn,Red\nBen,Blue",
                                 "First name,M/F\nAnn,F\nBen,M",
                                 "First name,Mother\nAnn,Joan\nBen,Pat",
                                 "Ann\tOff sick\nBen",
                                 "Students\nAnn\nBen\n\nTeachers\nJo Patel",
                                 "Teachers\nJo Patel\nPupils\nAnn\nBen",
                                 "Girls\nAnn\nBoys\nBen",
                                 "Name,Type\nAnn,Pupil\nJo Ash,Bursar\nBen,Pupil",
                                 "ID,Name,Parent\n1,Ann,Joan\n1,Ann,Jim\n2,Ben,Bob",
                                 "No,Name,Born\n1,Ann,1.2.2018\n2,Ann,1.2.2018\n3,Ben,3.4.2018",
                                 "Имя,Класс\nAnn,3\nBen,3",
                                 "Pupil,Collected by\nAnn,Parent\nBen,Parent",
                                 "Name,Kind\nAnn,Student\nJo Hill,Teacher\nBen,Student",
                                 "Ann\nMrs Hill\nBen\nJo Ash (teacher)",
                                 "parentName,studentName\nJoan,Ann\nBob,Ben",
                                 "1,Ann,Student\n2,Ben,Student",
                                 "Ann 3 May 2018\nBen 12 High St",
                                 "Class name,Pupil name\nOak,Ann\nElm,Ben",
                                 "Year 3 register\nAnn\nNew starters\nBen",
                                 "Ann\nBen\nTeaching assistant\nJo Patel"})
    CHECK_MESSAGE(names_in(file) == "Ann|Ben|", std::string{file});
  CHECK(names_in("Name,Preferred name\nSamuel Lee,Sam\nRobert Roy,Bob") == "Samuel Lee|Robert Roy|");
  CHECK(names_in("Ben Child\nAnn Lee\nAna Nome") == "Ben Child|Ann Lee|Ana Nome|");
  CHECK(names_in("Name,Born\nSam Lee,1.2.2018\nSam Lee,3.4.2018") == "Sam Lee|Sam Lee|");
}

TEST_CASE("each row that is not ticked has its reason") {
  CHECK(reason_for(school_export("classroom-date-points-rows.csv"), 1) ==
        "it lacks the id that the others have");
  CHECK(reason_for(school_export("canvas-points-row.csv"), 6) == "it looks like a system's test pupil");
  CHECK(reason_for(school_export("staff-rows.csv"), 4) == "it is an adult's");
  CHECK(reason_for(school_export("brazil-sed.csv"), 1) == "it is above the heading");
  CHECK(reason_for("Ann\ncomputer", 1) == "that name is the computer's");
  CHECK(ClassFile{"Given,Family\nAnn,Lee\nBen,Roy\nCy,Fox\nDi,Orr"}.sample_of(1) ==
        "Family: Lee | Roy | Fox");
}

TEST_CASE("a long name is cut at a word, and a heap of accents on one letter is cut down") {
  CHECK(ticked_in(ClassFile{school_export("one-long-name.txt")}).at(1).name ==
        Name{"María de los Ángeles Fernández de"});
  std::string heap = "A";
  for (int pair = 0; pair < 26'000; ++pair) heap += "\u0301\u0316";
  CHECK(code_points(composed(heap)).size() <= 31);
  CHECK(ticked_in(ClassFile{"Ann\n" + heap}).size() == 2);
}

TEST_CASE("no first name is confirmed where the signs of the order disagree") {
  CHECK(first_names_in("Nom et prénom\nLéa DUPONT\nHugo MARTIN\n") == "?|?|");
  CHECK(first_names_in("Prénom Nom\nDUPONT Léa\nMARTIN Hugo\n") == "?|?|");
  CHECK(first_names_in("Nom Prénom\nDUPONT Léa\nMARTIN Hugo\nAwa DIALLO\n") == "Léa|Hugo|?|");
  CHECK(first_names_in("Nachname, Vorname;Klasse\nAdler, Zoë;3b\nLie, Bjørn;3b\nAna Ruiz;3b\n") ==
        "Zoë|Bjørn|?|");
  CHECK(first_names_in("Adler Zoë EAL\nLie Bjørn SEN\n") == "?|?|");
}

TEST_CASE("a family name that is typed among the given names is not taken for one") {
  const char* const file = "Preferred name,Surname\nZoë Adler,ADLER\nMary Jo,Lie\nAlexander,Alex\n";
  CHECK(names_in(file) == "Zoë Adler|Mary Jo Lie|Alexander Alex|");
  CHECK(first_names_in(file) == "?|Mary Jo|Alexander|");
}

TEST_CASE("no pupil is left out without a question") {
  CHECK(names_in("Zoë Adler\nElla/Ellie Brown\nAna Ruiz\n") == "Zoë Adler|Ella/Ellie Brown|Ana Ruiz|");
  CHECK(names_in("Name,ID\nAmy,101\nBen,102\nZoe,\nDev,104\n") == "it lacks the id that the others have");
  CHECK(names_in("CE2 Mme Durand\nDUPONT Léa\nMARTIN Hugo\n") == "DUPONT Léa|MARTIN Hugo|");
}

TEST_CASE("an odd row among the others gives no first name") {
  const char* const notes = "Amy Baker\nTom Reed, EAL\nLuis Diaz\nSam Cole\nIvy Shaw\n";
  CHECK(names_in(notes) == "it has a comma that the others lack");
  CHECK(first_names_in(notes) == "?|?|?|?|?|");
  CHECK(first_names_in("MARTIN Hugo\nda SILVA Ana\nDUPONT Léa\nBen ALI Sami\nROUX Emma\n") ==
        "Hugo|?|Léa|?|Emma|");
  CHECK(first_names_in("Nachname, Vorname;Klasse\nAdler, Zoë;3b\nAna Ruiz;3b\n") == "Zoë|?|");
  CHECK(names_in("Name,Id\nAmy Baker,1\nTom Reed,2\nZoe,\nSam Cole,4\n") ==
        "it lacks the id that the others have");
}

}  // namespace war::test
