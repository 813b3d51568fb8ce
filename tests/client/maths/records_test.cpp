// Dated answers: keeping, merging and reporting them.
#include <doctest/doctest.h>

#include "maths/answers_csv.hpp"
#include "maths/practice_format.hpp"
#include "maths/progress.hpp"
#include "records/results_file.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

using namespace std::chrono_literals;

constexpr Day report_day{std::chrono::year{2026} / 3 / 20};

Fact sum_of(int one, int two) { return {Skill::adding, {one, two}}; }

void answer_on(Workbook& workbook, int days_ago, const Fact& fact, int times, int right) {
  for (int time = 0; time < times; ++time)
    workbook.add({report_day - std::chrono::days{days_ago} + 9h + 10s * time, fact, time < right ? 4 : -7,
                  time < right, 2340ms});
}

}  // namespace

TEST_CASE("dated answers keep every total of the first format") {
  const std::string first = read_bytes(fixture("samples/practice-1.bin"));
  Workbook workbook = decode_workbook(first);
  const PracticeRecord before = workbook.totals();
  answer_on(workbook, 0, sum_of(13, 10), 3, 2);
  workbook.add({{}, Fact{Skill::fractions, {2, 3, 1, 2}}, 1, false, 1h});
  const std::string bytes = encode(workbook);
  CHECK(decode_workbook(bytes) == workbook);

  PracticeRecord expected = before;
  FactRecord& sum = expected[sum_of(13, 10)];
  sum = {sum.asked + 3, sum.right + 2, sum.time + 3 * 2340ms};
  expected[Fact{Skill::fractions, {1, 2, 2, 3}}] = {1, 0, longest_answer_time};
  CHECK(before.at(sum_of(13, 10)).asked > 0);
  CHECK(decode_workbook(bytes).totals() == expected);
}

TEST_CASE("merging in any order, and any number of times, counts each answer once") {
  std::array<Workbook, 3> devices;
  answer_on(devices[0], 2, sum_of(2, 2), 3, 1);
  devices[1] = devices[0];
  answer_on(devices[1], 1, sum_of(3, 1), 4, 4);
  answer_on(devices[2], 2, sum_of(3, 1), 5, 0);
  std::optional<Workbook> first;
  std::array order{0, 1, 2};
  do {
    Workbook teacher;
    for (const int device : {order[0], order[1], order[0], order[2], order[2]})
      teacher.merge(devices.at(device), HistoryRelation::shared);
    CHECK(teacher.entries().size() == 12);
    CHECK(teacher == first.value_or(teacher));
    first = teacher;
  } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("a report has the share known, the days, the trend and the common misses, and names stay text") {
  Workbook busy;
  answer_on(busy, 40, sum_of(1, 1), 1, 0);
  answer_on(busy, 10, sum_of(3, 2), 10, 5);
  answer_on(busy, 1, sum_of(2, 2), 5, 5);
  answer_on(busy, 0, sum_of(2, 2), 5, 5);
  Workbook idle;
  answer_on(idle, 7, sum_of(3, 2), 1, 0);
  const Player awkward{PlayerId{10}, Name{"=<script>\"A\",&"}};
  const ClassProgress report{"",
                             report_day,
                             6s,
                             {progress_of(awkward, MathsLevel{}, busy, 6s, report_day),
                              progress_of({PlayerId{11}, Name{"Ben"}}, MathsLevel{}, idle, 6s, report_day)}};
  CHECK(percent_known(report.pupils[0]) == 16);
  CHECK(report.pupils[0].days_practised == 3);
  CHECK(trend_of(report.pupils[0]) == Trend::rising);
  CHECK_FALSE(did_nothing(report.pupils[0]));
  CHECK(did_nothing(report.pupils[1]));
  REQUIRE(common_misses(report, 5).size() == 1);
  CHECK(common_misses(report, 5)[0].pupils == 2);

  const std::string html = progress_html(report);
  CHECK(contains(html, "<bdi>=&#60;script&#62;&#34;A&#34;,&#38;</bdi>"));
  CHECK_FALSE(contains(html, "<script"));
  CHECK(contains(html, ">3 + 2</b> (2 pupils)"));
  // 1 + 1 was missed too long ago to be a common miss, and is still to be worked on.
  CHECK(contains(html, R"(>3 + 2</span>, <span class="fact">1 + 1</span>)"));

  idle.add({report_day + 13h, Fact{Skill::fractions, {2, 3, 1, 2}}, 1, false, 5s});
  std::string csv;
  add_answers_csv(csv, awkward.name(), idle);
  CHECK(csv ==
        "2026-03-13,09:00:00,\"'=<script>\"\"A\"\",&\",Adding,3 + 2,-7,no,2.34\r\n"
        "2026-03-20,13:00:00,\"'=<script>\"\"A\"\",&\",Fractions,1/2 or 2/3,chose 1/2,no,5.00\r\n");
}

TEST_CASE("a name stays text in the spreadsheet of totals") {
  const PracticeRecord record{{sum_of(5, 7), {2, 1, 62s}}};
  const auto csv_for = [&](const char* name) {
    return practice_csv(std::vector{NamedPractice{Name{name}, record}});
  };
  CHECK(csv_for("Ann \"A\", B").ends_with("\r\n\"Ann \"\"A\"\", B\",Adding,7 + 5,2,1,50,31.0\r\n"));
  for (const std::string name : {"=1+1", "+1", "-1", "@SUM(A1)"})
    CHECK(contains(csv_for(name.c_str()), "\n\"'" + name + "\","));
}

TEST_CASE("two answers that are alike in all but their ids are two") {
  std::array<Workbook, 2> devices;
  devices[0].add({report_day, sum_of(2, 2), 4, true, 1s, AnswerId{70}});
  devices[1].add({report_day, sum_of(2, 2), 4, true, 1s, AnswerId{90}});
  devices[1].add({report_day, sum_of(1, 1), 2, true, 1s, AnswerId{91}});
  for (int time = 0; time < 2; ++time)
    devices[0].merge(decode_workbook(encode(devices[1])), HistoryRelation::shared);
  CHECK(devices[0].entries().size() == 3);
  CHECK(devices[0].without(devices[1]).entries().at(0).id == AnswerId{70});
}

}  // namespace war::test
