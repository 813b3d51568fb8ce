// A variant that no setting can express, plugged in from this file alone.
#include <doctest/doctest.h>

#include "support/helpers.hpp"
#include "war/odds/batch.hpp"
#include "war/rules/sentences.hpp"
#include "war/saves/rules_file.hpp"

namespace war::test {
namespace {

/// A war stakes the tied value, and a heart is worth one more.
class Hearty final : public Variant {
 public:
  [[nodiscard]] VariantId id() const override { return VariantId{"hearty"}; }
  [[nodiscard]] std::string title() const override { return "Hearty War"; }
  [[nodiscard]] std::string summary() const override { return "For the tests."; }
  [[nodiscard]] Settings settings() const override { return {}; }
  [[nodiscard]] int stake(const Settings& /*settings*/, Tie tie) const override {
    return static_cast<int>(tie.score);
  }
  [[nodiscard]] Score score(const Settings& settings, std::span<const Card> cards) const override {
    return Score{static_cast<int>(score_of(cards, settings)) +
                 (cards.front().suit() == Suit::hearts ? 1 : 0)};
  }
};

/// Spades are trumps, which no score of one seat's cards alone could say.
class Trumps final : public Variant {
 public:
  [[nodiscard]] VariantId id() const override { return VariantId{"trumps"}; }
  [[nodiscard]] std::string title() const override { return "Trumps"; }
  [[nodiscard]] std::string summary() const override { return "For the tests."; }
  [[nodiscard]] Settings settings() const override { return {.war_down = 0}; }
  [[nodiscard]] SeatSet winners(const Settings& /*settings*/, const Showdown& showdown) const override {
    SeatSet spades;
    for (const Seat seat : showdown.fighters) {
      if (showdown.cards[seat].front().suit() == Suit::spades) spades.insert(seat);
    }
    return spades;
  }
};

}  // namespace

TEST_CASE("a plugged-in variant decides who wins a battle, and naming nobody is a tie") {
  Game game{Rules{std::make_shared<Trumps>()}, game_of("AH 2S 3\nKD AD 4").start()};
  game.play_battle();
  CHECK(game.at_war());
  game.play_battle();
  CHECK(game.snapshot().taker() == Seat::one);
}

TEST_CASE("signs, fractions and places are written as a child would") {
  const auto written = [](const char* variant, const char* hands) {
    const Game game = game_of(hands, "", variant);
    const Settings& settings = game.rules().settings();
    const auto cards = game.position().seats[Seat::one].pile.cards();
    return sum_phrase(terms_of(cards, settings), settings.score).english() + " is " +
           to_string(score_of(cards, settings), settings);
  };
  CHECK(written("integer", "3H 7D\n2") == "−3 + (−7) is -10");
  CHECK(written("fraction", "6H 4S\n2") == "4/6 is 2/3");
  CHECK(written("place-value", "7 K\n2") == "13 and 7 is 137");
  CHECK(rules_of("classic", "highest_rank=q").settings().highest_rank == Rank::queen);
  CHECK_THROWS_AS((void)rules_of("classic", "highest_rank=6 lowest_rank=7"), Error);
}

TEST_CASE("a plugged-in variant is played, saved, loaded and simulated") {
  Registry registry = built_in_variants();
  registry.add(std::make_shared<Hearty>());
  const Rules rules = parse_rules("variant = 'Hearty'", registry);

  Game game{rules, game_of("3H 2 2 2 2 A 9\n4S 5 5 5 5 K 8 7").start()};
  game.play_battle();
  REQUIRE(game.snapshot().stake() == 4);
  const std::string bytes = encode(Save{game, guests()});
  Game loaded = decode_save(bytes, registry).resume().game();
  loaded.play_battle();
  CHECK(loaded.snapshot().taken() == 12);
  CHECK(loaded.snapshot().taker() == Seat::one);
  CHECK(contains(error_from([&] { (void)decode_save(bytes, built_in_variants()); }).what(), "\"hearty\""));

  std::array<GameRow, 1> row;
  play_batch(rules, Start{DealNumber{42}}, default_max_rounds, row);
  CHECK(row[0].rounds == Game{rules, Start{DealNumber{42}}}.play_out().rounds);
  CHECK(row[0].rounds != deal_of(42).play_out().rounds);

  CHECK_THROWS_AS(registry.add(std::make_shared<Hearty>()), Error);
}

TEST_CASE("rules refuse settings out of range, and say what they are in words") {
  CHECK_THROWS_AS((void)rules_of("classic").with({.face_up = 4}), Error);
  CHECK(rules_of("classic", "short_hand=draw").title() == "Classic War");
  CHECK(rules_of("classic", "decks=2").title() == "Classic War (house rules)");
  const Rules rules = rules_of("multiplication", "wins=low wars_to_win=1");
  const std::vector<std::string> sentences = rules.variant().explain(rules.settings());
  CHECK(sentences.at(1) ==
        "Everyone turns up 2 cards and multiplies them. The lowest answer wins all the cards.");
  CHECK(contains(sentences.back(), "first to win 1 war."));
}

}  // namespace war::test
