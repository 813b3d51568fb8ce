// A teacher's morning in the real window.
#include <doctest/doctest.h>

#include "app/keeping/preference_format.hpp"
#include "eyes.hpp"
#include "war/storage/player_list.hpp"
#include "war/storage/practice_format.hpp"

namespace war::test {

TEST_CASE("a teacher brings in a class, sets its level, leaves it a lesson, and saves the report") {
  const Home home{"reduced_motion = true\nlesson_questions = 2\n"};
  WarWindow window{home, {"--deal", "42"}};
  window.drop(fixture("inputs/class-excel.csv"));
  window.press("Return");
  window.click(620, 131);  // Tick all
  window.click(660, 164);  // the level
  window.press("Home Return");
  window.click(660, 198);  // Set
  window.press("Escape alt+m Down Down Return 1 2 3 4 Return Return");
  window.click(290, 222);  // Ana Ruiz
  window.wait_for_title("Which is bigger? — 0 of 2");

  // One of the two is right, at the first try or the second.
  for (const char* const question : {"1 of 2", "2 of 2"}) {
    CHECK(eventually([&] {
      window.press("space", std::chrono::milliseconds{100});
      return window.title().ends_with(question);
    }));
    window.press("1 2 End ctrl+n");
  }
  CHECK(eventually([&] {
    window.press("Return", std::chrono::milliseconds{200});
    return contains(window.title(), "Classic");
  }));
  CHECK(window.title().ends_with("round 0"));

  window.click(587, 415);  // Teacher
  window.press("9 9 9 9 Return 1 2 3 4 Return ctrl+g");
  window.click(650, 42);  // Files
  window.click(130, 71);  // Report
  window.press("Return");
  REQUIRE(eventually([&] { return !files_in(home.path(), "class-report").empty(); }));
  window.quit();
  CHECK(contains(read_bytes(files_in(home.path(), "class-report").at(0)),
                 "Ana Ruiz</bdi><td>Which is bigger?<td>0%<td>1<td>"));
  CHECK(decode_workbook(read_bytes(files_in(home.data() / "practice", ".bin").at(0))).entries().size() == 2);
}

}  // namespace war::test
