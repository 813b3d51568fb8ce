// Children at the keys, who work their answers out from the words that they hear.
#pragma once

#include <doctest/doctest.h>

#include <sstream>

#include "computer.hpp"

namespace war::test {

/// For words that end as in "Ann: 3 + (−8)?" or "Ann: what + 3 = 10?".
[[nodiscard]] inline std::string keys_to_answer(const std::string& spoken) {
  std::string asked = spoken.substr(spoken.rfind(": ") + 2);
  for (std::size_t at = 0; (at = asked.find("−")) != std::string::npos;)
    asked.replace(at, std::string_view{"−"}.size(), "-");
  std::erase_if(asked, [](char sign) { return sign == '(' || sign == ')' || sign == '?'; });
  std::istringstream words{asked};
  std::string first;
  std::string sign;
  std::string second;
  std::string equals;
  int total = 0;
  words >> first >> sign >> second >> equals >> total;
  if (first == "what" || second == "what")
    return std::to_string(total - std::stoi(first == "what" ? second : first)) + "\n";
  const auto bottom = [](const std::string& number) {
    return contains(number, "/") ? std::stoi(number.substr(number.find('/') + 1)) : 1;
  };
  const int one = std::stoi(first) * bottom(second);
  const int other = std::stoi(second) * bottom(first);
  if (sign == "or") return one == other ? "0" : one > other ? "1" : "2";
  const std::map<std::string, int> answers{{"+", one + other},
                                           {"-", one - other},
                                           {"×", one * other},
                                           {"÷", one / other},
                                           {"and", 10 * std::max(one, other) + std::min(one, other)}};
  return std::to_string(answers.at(sign)) + "\n";
}

/// Types a wrong sum twice, and then copies the worked answer.
inline void miss(App& app) {
  press(app, "999\n999\n\n");
  press(app, keys_to_answer(app.screen().spoken));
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
    while (app_.prompt() == Prompt::none) {
      const Screen screen = app_.screen();
      if (screen.lesson.value().stage != LessonStage::asking) {
        press_keys(" ");
        continue;
      }
      const std::string keys = keys_to_answer(screen.spoken);
      if (misses-- > 0) press_keys(keys.ends_with('\n') ? "999\n" : keys == "1" ? "2" : "1");
      press_keys(keys);
      // A right answer that was refused would be asked for ever.
      REQUIRE(app_.screen().lesson.value().quiz.value().solved());
    }
  }

  void sit(const std::vector<const char*>& names, const LessonPlan& plan, int misses = 0) {
    std::vector<PlayerId> ids;
    ids.reserve(names.size());
    for (const char* const name : names) ids.push_back(app_.device().household.find_or_add(Name{name}).id());
    app_.school().begin(ids, plan_for(plan, ids.size()));
    finish(misses);
  }

 private:
  App& app_;
  Time now_ = morning;
};

/// Chooses from a dropdown by what it says.
inline void choose(App& app, const ControlId& id, std::string_view option) {
  const std::vector<std::string> options = control_of(app, id).cells;
  REQUIRE(std::ranges::count(options, option) == 1);
  use(app, id, static_cast<int>(std::ranges::find(options, option) - options.begin()));
}

[[nodiscard]] inline std::string chosen_in(App& app, const ControlId& id) {
  const Control dropdown = control_of(app, id);
  return dropdown.cells.at(dropdown.number);
}

}  // namespace war::test
