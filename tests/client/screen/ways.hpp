// A way to each screen that there is.
#pragma once

#include "../tables/local_server.hpp"
#include "screenless.hpp"

namespace war::test {

/// How to come to one screen.
struct Way {
  std::string name;
  Game game;
  std::vector<const char*> names;
  std::function<void(App&)> prepare;
  const char* first_tap = nullptr;  // for a menu or a list that only the window opens
};

/// Those to a table or a class go through `server`.
[[nodiscard]] std::vector<Way> every_way(LocalServer& server);
/// All of them, unless WAR_PRESS_EVERY thins them out for a slow build.
[[nodiscard]] std::vector<Way> ways_to_walk(LocalServer& server);
void go(Screenless& window, const Way& way);

/// For the first two seats.
void begin_lesson(App& app, Topic topic, int questions = 2);
[[nodiscard]] Game hands_game();

}  // namespace war::test
