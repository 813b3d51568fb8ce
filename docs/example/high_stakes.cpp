// A variant from outside the engine: a war stakes as many cards as the tied card's value.
#include <iostream>
#include <war/odds/simulation.hpp>
#include <war/play/game.hpp>
#include <war/rules/registry.hpp>

class HighStakes final : public war::Variant {
 public:
  [[nodiscard]] war::VariantId id() const override { return war::VariantId{"high-stakes"}; }
  [[nodiscard]] std::string title() const override { return "High Stakes"; }
  [[nodiscard]] std::string summary() const override { return "A tie of sevens costs seven cards."; }
  [[nodiscard]] war::Settings settings() const override { return {}; }

  [[nodiscard]] int stake(const war::Settings& /*settings*/, war::Tie tie) const override {
    return static_cast<int>(tie.score);
  }

  [[nodiscard]] std::vector<std::string> explain(const war::Settings& settings) const override {
    std::vector<std::string> sentences = war::Variant::explain(settings);
    sentences.at(3) = "A tie means war! Lay as many cards face down as the tied score, then battle again.";
    return sentences;
  }
};

int main() {
  war::Registry registry = war::built_in_variants();
  registry.add(std::make_shared<HighStakes>());
  const war::Rules rules{registry.match("high-stakes")};

  const war::Result result = war::Game{rules, war::Start{war::DealNumber{42}}}.play_out();
  std::cout << rules << ", deal 42: ";
  if (result.winner) std::cout << "seat " << war::number_of(*result.winner) << " wins, ";
  std::cout << result.rounds << " rounds\n";

  const war::Tally tally = war::simulate({rules, war::Start{war::DealNumber{1}}, 1000});
  std::cout << "The median of 1,000 games is " << tally.median() << " rounds\n";
}
