// What a lesson shows on a small phone.
#include <doctest/doctest.h>

#include "../app/pupils.hpp"
#include "ways.hpp"

namespace war::test {

TEST_CASE("the next child's question is shown, however long their names are") {
  Screenless window{small_phone, Pointing::touch};
  window.start(deal_of(1), {"Maximiliana Featherstonehaugh", "Bartholomew Cholmondeley-Warner"},
               [](App& app) {
                 begin_lesson(app, Topic::add_10, 4);
                 press(app, " ");
                 press(app, keys_to_answer(app));
               });
  CHECK(shows(window, "What do they make?"));
}

TEST_CASE("a pupil's page names their own level, wherever a finger has been") {
  Screenless window{small_phone, Pointing::touch};
  window.start(deal_of(1), {"Ann"}, [](App& app) {
    const PlayerId ann = match_of(app).player(Seat::one).id();
    app.context().household.set_level({&ann, 1}, MathsLevel{Topic::add_20});
    give(app, {Action::lesson});
    use(app, "stars");
  });
  const float top = window.box_of("page/0").high.y;
  for (int step = 1; step < 4; ++step) {
    window.tap_at({40, top + 25 * as_float(step)});
    window.wait(Seconds{1});
    CHECK(shows(window, "Adding within 20"));
  }
}

}  // namespace war::test
