// Timelines that keep no history.
#include <doctest/doctest.h>

#include "support/helpers.hpp"

namespace war::test {

TEST_CASE("a timeline with no history stops growing, and still goes back, finishes and saves") {
  // The first deal that lasts past the second bookmark after its start.
  std::uint64_t deal = 0;
  while (deal_of(deal).play_out(2100).outcome != Outcome::unfinished) ++deal;
  for (const int kept_rounds : {0, 1030}) {
    Timeline whole{rules_of("classic"), Start{DealNumber{deal}}};
    while (whole.furthest() < Moment{kept_rounds}) whole.advance();
    Timeline bare = whole;
    bare.keep_no_history();
    const std::vector<int> wars = bare.war_rounds();
    for (Timeline* timeline : {&whole, &bare}) {
      while (timeline->furthest() < Moment{2090}) timeline->advance();
    }
    for (const int round : {2060, 3, 1500}) {
      for (Timeline* timeline : {&whole, &bare}) timeline->go_to({round});
      CHECK(bare.game().position() == whole.game().position());
    }
    for (Timeline* timeline : {&whole, &bare}) timeline->finish_now();
    CHECK(bare.finished());
    CHECK(encode(Save{bare, guests()}) == encode(Save{whole, guests()}));
    CHECK(std::ssize(bare.rounds()) == kept_rounds + 1);
    CHECK(bare.war_rounds() == wars);
  }
}

TEST_CASE("a timeline with no history can begin a new line") {
  Timeline whole{rules_of("strategy"), Start{DealNumber{1}}};
  Timeline bare = whole;
  bare.keep_no_history();
  for (Timeline* timeline : {&whole, &bare}) {
    const auto lay = [&](int place) {
      return timeline->lay(timeline->game().view(timeline->game().turn()->seat).hand()[place]);
    };
    while (timeline->furthest() < Moment{6}) lay(0);
    timeline->go_to({3});
    CHECK(lay(1));
  }
  CHECK(encode(Save{bare, guests()}) == encode(Save{whole, guests()}));
  CHECK(bare.rounds().size() == 1);
}

}  // namespace war::test
