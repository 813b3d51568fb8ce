// A game as the query of a web address, as in "?variant=addition&deal=42&seats=3&set=war_down=1".
#pragma once

#include "maths/lesson_plan.hpp"
#include "options/game_options.hpp"

namespace war {

/// With its question mark. It holds no player's name.
[[nodiscard]] std::string query_for(const Rules& rules, const Start& start);

/// As in "?lesson=tables&tables=2,5,10&questions=20&seconds=6". The plan is for one pupil, who has a level.
[[nodiscard]] std::string query_for(const LessonPlan& plan);

struct LinkedGame {
  std::optional<ChosenGame> game;  // if the query names one
  std::vector<std::string> unknown_keys;
  std::optional<LessonPlan> lesson{};
  /// To a table or a class, as in "room=KXMTRB", with the code as it was given.
  std::optional<std::string> invitation{};
};

/// Throws an Error that names the key and the cause.
[[nodiscard]] LinkedGame parse_query(std::string_view query, const Registry& registry);

}  // namespace war
