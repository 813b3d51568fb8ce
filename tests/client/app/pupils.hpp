// Children at the keys, who work their answers out from the words that they hear.
#pragma once

#include <doctest/doctest.h>

#include <sstream>

#include "computer.hpp"

namespace war::test {

/// As a child does who only listens: for words that end as in "Ann: What is 3 plus minus 8?".
[[nodiscard]] inline std::string keys_to_answer(App& app) {
  const std::string spoken = Language{}.aloud()(app.screen().spoken);
  constexpr std::array<std::string_view, 9> parts{"hal",     "third",  "quarter", "fifth", "sixth",
                                                  "seventh", "eighth", "ninth",   "tenth"};
  std::size_t start = 0;
  for (const char* const opening : {"What is ", "Which is bigger: ", "Make the biggest"}) {
    if (contains(spoken, opening)) start = std::max(start, spoken.rfind(opening));
  }
  std::vector<std::pair<int, int>> numbers;  // each over its bottom
  std::string sign;
  std::istringstream words{spoken.substr(start, spoken.find("Now ", start) - start)};
  bool is_minus = false;
  for (std::string word; words >> word;) {
    const auto* const part =
        std::ranges::find_if(parts, [&](std::string_view one) { return word.starts_with(one); });
    if (std::isdigit(static_cast<unsigned char>(word[0])) != 0) {
      numbers.emplace_back(std::exchange(is_minus, false) ? -std::stoi(word) : std::stoi(word), 1);
    } else if (part != parts.end()) {
      numbers.back().second = static_cast<int>(part - parts.begin()) + 2;
    } else if (numbers.size() == 1 && sign.empty()) {
      sign = word;
    } else {
      is_minus = word == "minus";
    }
  }
  const int one = numbers.at(0).first * numbers.at(1).second;
  const int other = numbers.at(1).first * numbers.at(0).second;
  if (contains(spoken.substr(start), "missing")) return std::to_string(std::abs(one - other)) + "\n";
  if (sign == "or") return one == other ? "+" : one > other ? "A" : "B";
  const std::map<std::string, int> answers{{"plus", one + other},
                                           {"minus", one - other},
                                           {"times", one * other},
                                           {"divided", one / other},
                                           {"and", 10 * std::max(one, other) + std::min(one, other)}};
  return std::to_string(answers.at(sign)) + "\n";
}

/// Types a wrong sum twice, and then copies the worked answer.
inline void miss(App& app) {
  press(app, "999\n999\n\n");
  press(app, keys_to_answer(app));
}

/// Their clock goes on a second with each press.
class Pupils {
 public:
  explicit Pupils(App& app) : app_(app) {}

  void press_keys(std::string_view keys) {
    for (const char key : keys) {
      app_.tick(now_ += Seconds{1});
      press(app_, {&key, 1});
    }
  }

  /// Plays the lesson that has begun to its end. The first `misses` questions are got wrong at first.
  void finish(int misses = 0) {
    while (app_.dialog_id() == DialogId::none) {
      const Screen screen = app_.screen();
      if (screen.lesson.value().stage != LessonStage::asking) {
        press_keys(" ");
        continue;
      }
      const std::string keys = keys_to_answer(app_);
      if (misses-- > 0) press_keys(keys.ends_with('\n') ? "999\n" : keys == "A" ? "B" : "A");
      press_keys(keys);
      // A right answer that was refused would be asked for ever.
      REQUIRE(app_.screen().lesson.value().quiz.value().solved());
    }
  }

  void sit(const std::vector<const char*>& names, const MathsLevel& level, int questions, int misses = 0) {
    std::vector<PlayerId> ids;
    ids.reserve(names.size());
    for (const char* const name : names) ids.push_back(app_.context().household.find_or_add(Name{name}).id());
    app_.school().begin(ids, {.levels = {ids.size(), level}, .questions = questions});
    finish(misses);
  }

 private:
  App& app_;
  Time now_ = morning;
};

/// Chooses from a dropdown by what it says.
inline void choose(App& app, const ControlId& id, const Phrase& option) {
  const Phrases options = control_of(app, id).cells;
  REQUIRE(std::ranges::count(options, option) == 1);
  use(app, id, static_cast<int>(std::ranges::find(options, option) - options.begin()));
}

[[nodiscard]] inline std::string chosen_in(App& app, const ControlId& id) {
  const Control dropdown = control_of(app, id);
  return dropdown.cells.at(dropdown.number).english();
}

}  // namespace war::test
