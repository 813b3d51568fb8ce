// A notice goes when it is no longer true.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {

TEST_CASE("what is said of a game goes with that game") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  press(*app, "W");
  REQUIRE(has_notice(*app, "To skip ahead"));
  change_rules(*app, rules_of("trunks"));
  CHECK_FALSE(has_notice(*app, "To skip ahead"));
}

TEST_CASE("the word on where a game is kept goes once that place has been opened") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  for (int round = 0; round < 20; ++round) give(*app, {Action::round});
  change_rules(*app, rules_of("trunks"));
  REQUIRE(has_notice(*app, "Game > Open"));
  give(*app, {Action::open});
  CHECK_FALSE(has_notice(*app, "Game > Open"));
}

TEST_CASE("the complaint about a language goes when another is chosen") {
  class OnlyGerman final : public LanguageSource {
   public:
    [[nodiscard]] std::vector<std::string> preferred() const override { return {}; }
    [[nodiscard]] std::optional<Language> fetch(const LanguageInfo& info) override {
      if (info.tag != "de") throw Error("offline");
      return built_in_language(info);
    }
  };
  OnlyGerman source;
  Computer computer;
  computer.take_languages_from(source);
  const auto app = computer.start(deal_of(1));
  choose_language(*app, "fr");
  REQUIRE(has_notice(*app, "offline"));
  choose_language(*app, "de");
  CHECK_FALSE(has_notice(*app, "offline"));
}

}  // namespace war::test
