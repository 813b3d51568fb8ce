// Every screen, and each moment of play as a strip of frames, at four sizes and on a fixed clock.
#include <doctest/doctest.h>

#include "../client/screen/ways.hpp"
#include "camera.hpp"
#include "view/reactions.hpp"

namespace war::test {
namespace {

struct Shape {
  const char* name = "";
  Point size;
  bool is_phone = false;
};

constexpr std::array<Shape, 4> shapes{{{"360x640", {360, 640}, true},
                                       {"844x390", {844, 390}, true},
                                       {"1024x720", {1024, 720}},
                                       {"1920x1080", {1920, 1080}}}};

struct Film {
  Way way;
  int frames = 0;
  Key key = Key::right;
};

bool is_war(const Snapshot& table) { return table.ties() > 0; }
bool is_last(const Snapshot& table) { return table.result().winner.has_value(); }

/// Up to a high lead of the computer's, late enough in the game for its prompts to have stopped.
void play_until_dared(App& app) {
  play_cards(app, 6);
  const auto is_dared = [&] {
    const SeatState state = app.screen().game->state;
    return state.table.phase() == Phase::turning &&
           !reaction_of(state, state.table, Seat::two).remark.empty();
  };
  while (!is_dared() && !match_of(app).over()) play_cards(app, 1);
}

std::vector<Film> films() {
  const auto is_won = [](const Snapshot& table) { return table.ties() == 0 && table.taker() == Seat::one; };
  const auto is_double = [](const Snapshot& table) { return table.ties() == 2; };
  const auto is_victory = [](const Snapshot& table) {
    return table.result().winner == Seat::one && table.ties() == 0;
  };
  const auto is_defeat = [](const Snapshot& table) { return table.result().winner == Seat::two; };
  return {{way_to_round("a battle", "classic", 2, 31, is_won), 16},
          {way_to_round("a war", "classic", 2, 41, captures_an_ace), 84},
          {way_to_round("a double war", "classic", 2, 10, is_double), 132},
          {way_to_round("a war for four", "classic", 4, 8, is_war), 84},
          {way_to_round("a war of sums", "addition", 3, 3, is_war), 84},
          {way_to_round("a war for trunks", "trunks", 2, 5, is_war), 84},
          {way_to_round("a win", "classic", 2, 100, is_victory), 72},
          {way_to_round("a loss", "two-card", 2, 1, is_defeat), 132},
          {way_to_round("an ending for four", "trunks", 4, 1, is_last), 72},
          {{"an answer", deal_of(12, "strategy"), {"Ann"}, play_until_dared}, 12, Key::left},
          {{"a choice", deal_of(11, "strategy"), {"Ann"}, [](App& app) { play_cards(app, 6); }},
           60,
           key_of('4')}};
}

/// Calls `take` with each size's name.
void at_each_size(const std::function<void(Camera&, Screenless&, const std::string&)>& take) {
  Camera camera;
  for (const Shape& shape : shapes) {
    // A phone's pixels are fine ones.
    const float density = shape.is_phone ? 2 : 1;
    Screenless window{shape.size * density, shape.is_phone ? Pointing::touch : Pointing::mouse, density,
                      &camera};
    take(camera, window, shape.name);
  }
}

}  // namespace

TEST_CASE("screens") {
  at_each_size([](Camera& camera, Screenless& window, const std::string& size) {
    LocalServer server;
    for (const Way& way : every_way(server)) {
      std::string name = way.name;
      std::ranges::replace(name, '/', ' ');
      name.insert(0, "screens/" + size + "/");
      if (!is_wanted(name)) continue;
      go(window, way);
      camera.save(name);
    }
  });
}

TEST_CASE("moments") {
  at_each_size([](Camera& camera, Screenless& window, const std::string& size) {
    constexpr int frames_in_strip = 12;
    for (const Film& film : films()) {
      const std::string name = "moments/" + size + "/" + film.way.name;
      if (!is_wanted(name)) continue;
      INFO(name);
      go(window, film.way);
      window.app().context().preferences.reduced_motion = false;
      window.hit(film.key);
      camera.film(window, name, film.frames, std::max(film.frames / frames_in_strip, 1));
    }
  });
}

}  // namespace war::test
