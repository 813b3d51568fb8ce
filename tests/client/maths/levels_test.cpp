// Every level's questions and answers, against arithmetic that knows nothing of the engine's.
#include <doctest/doctest.h>

#include <regex>
#include <set>

#include "maths/lesson.hpp"
#include "maths/level_path.hpp"
#include "maths/practice_format.hpp"
#include "war/error.hpp"

namespace war::test {
namespace {

std::vector<int> numbers_of(const std::string& question) {
  const std::regex number{"(−)?([0-9]+)"};
  std::vector<int> numbers;
  for (std::sregex_iterator at{question.begin(), question.end(), number}; at != std::sregex_iterator{}; ++at)
    numbers.push_back(std::stoi((*at)[2]) * ((*at)[1].length() > 0 ? -1 : 1));
  return numbers;
}

/// Whether `answer` makes the words of the question true.
bool makes_true(const std::string& question, int answer) {
  const std::vector<int> n = numbers_of(question);
  const auto has = [&](const char* sign) { return question.find(sign) != std::string::npos; };
  if (has(" + ? = ")) return n[0] + answer == n[1];
  if (has(" − ? = ")) return n[0] - answer == n[1];
  if (has(" + ")) return answer - n[1] == n[0];
  if (has(" − ")) return answer + n[1] == n[0];
  if (has(" × ")) return answer % n[1] == 0 && answer / n[1] == n[0];
  if (has(" ÷ ")) return answer * n[1] == n[0];
  if (has(" and ")) return answer == std::max(10 * n[0] + n[1], 10 * n[1] + n[0]);
  const int lead = has("/") ? n[0] * n[3] - n[2] * n[1] : n[0] - n[1];
  return answer == (lead > 0 ? 1 : 0) + (lead < 0 ? 2 : 0);
}

std::vector<MathsLevel> every_level() {
  std::vector<MathsLevel> levels = level_path();
  for (const Topic topic : {Topic::tables, Topic::divide}) {
    levels.emplace_back(topic, Tables{}.set());
    for (int table = 1; table <= highest_table; ++table) levels.emplace_back(topic, tables_of({table}));
  }
  return levels;
}

void check_answer(Skill skill, const std::vector<int>& terms) {
  const std::string question = question_text(skill, terms);
  CAPTURE(question);
  CHECK(makes_true(question, answer_to(skill, terms)));
  CHECK_FALSE(makes_true(question, answer_to(skill, terms) + 1));
}

}  // namespace

TEST_CASE("each level has its own facts, once each and the easiest first") {
  CHECK(MathsLevel{Topic::add_5}.facts().front().text() == "1 + 1");
  for (const auto& [topic, most] : {std::pair{Topic::add_5, 5}, {Topic::add_10, 10}, {Topic::add_20, 20}}) {
    const auto answer = [](const Fact& fact) { return answer_to(fact.skill(), fact.terms()); };
    CHECK(answer(std::ranges::max(MathsLevel{topic}.facts(), {}, answer)) == most);
  }
  CHECK(std::ranges::count(MathsLevel{Topic::take_20}.facts(), Fact{Skill::subtracting, {17, 9}}) == 1);
  CHECK(MathsLevel{Topic::tables, tables_of({2, 5, 10})}.facts().size() == 33);
  CHECK(title_of(MathsLevel{Topic::tables, tables_of({7})}).english() == "Times 7");
  CHECK(answer_to(Skill::fractions, std::array{2, 4, 1, 2}) == 0);
  CHECK(answer_to(Skill::fractions, std::array{1, 3, 1, 2}) == 2);
  CHECK(answer_to(Skill::place_value, std::array{3, 7}) == 73);
  CHECK(Fact{Skill::adding, {-5, -3}}.text() == "−3 + (−5)");
  CHECK_THROWS_AS(Fact(Skill::fractions, {1, 2, 1, 0}), Error);
}

TEST_CASE("every fact of every level has the right answer, as it is listed and as it is dealt") {
  for (const MathsLevel& level : every_level()) {
    for (const Fact& fact : level.facts()) check_answer(fact.skill(), fact.terms());
    Lesson game{opening_for({{level}, {}, most_lesson_questions}), {Memory{{}, {}, {}}}, {}};
    for (; !is_over(game.standing()); game.settle()) {
      game.deal();
      for (const Seat seat : all_seats(2))
        check_answer(game.standing().seats[seat].skill, game.standing().seats[seat].terms);
      game.note(Seat::one, true, {});
    }
  }
}

TEST_CASE("bonds, missing numbers and dividing have the facts that their names promise") {
  const auto texts_of = [](const MathsLevel& level) {
    std::set<std::string> texts;
    for (const Fact& fact : level.facts()) texts.insert(fact.text());
    return texts;
  };
  std::set<std::string> bonds;
  for (const int whole : {10, 20}) {
    for (int part = 1; part < whole; ++part)
      bonds.insert(std::to_string(part) + " + ? = " + std::to_string(whole));
  }
  CHECK(texts_of(MathsLevel{Topic::bonds}) == bonds);
  std::set<std::string> twelves;
  for (int times = 1; times <= 12; ++times) twelves.insert(std::to_string(12 * times) + " ÷ 12");
  CHECK(texts_of(MathsLevel{Topic::divide, tables_of({12})}) == twelves);
  CHECK(texts_of(MathsLevel{Topic::missing}).contains("12 − ? = 7"));
  CHECK(question_text(Skill::missing, std::array{7, 12}) == "7 + ? = 12");
  for (const std::vector<int>& terms : {std::vector{13, 2}, {26, 2}, {26, 13}, {4, 0}, {-4, 2}, {8, 4, 2}})
    CHECK_THROWS_AS(Fact(Skill::dividing, terms), Error);
}

TEST_CASE("the largest division is stored whole") {
  Workbook workbook;
  workbook.add({{}, {Skill::dividing, {144, 12}}, 12, true});
  CHECK(decode_workbook(encode(workbook)).facts().at(0).text() == "144 ÷ 12");
}

TEST_CASE("the path has every topic, and each level leans on an earlier one") {
  std::set<Topic> topics;
  for (const MathsLevel& level : every_level()) {
    topics.insert(level.topic());
    CHECK_FALSE(facts_new_in(level).empty());
    CHECK(std::ranges::count(level_path_through(level), level) == 1);
    if (const auto easier = easier_than(level)) CHECK(std::ranges::count(levels_after(level), *easier) == 0);
  }
  CHECK(topics.size() == all_topics.size());
  CHECK(title_of(levels_after(MathsLevel{Topic::tables, tables_of({7})}).front()).english() ==
        "Times 6, 7, 9");
}

}  // namespace war::test
