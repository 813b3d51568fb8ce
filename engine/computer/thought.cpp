#include "war/computer/thought.hpp"

#include "war/computer/judgement.hpp"

namespace war {
namespace {

/// For the levels that need no time.
class InstantChoice final : public Thought {
 public:
  explicit InstantChoice(Card card) : card_(card) {}
  [[nodiscard]] std::optional<Card> think() override { return card_; }
  [[nodiscard]] bool is_instant() const override { return true; }

 private:
  Card card_;
};

/// Any card; but two times in three, when it could win, its strongest card that does not.
Card careless_choice(const View& view, RandomStream& random) {
  const Habit habit{view.rules()};
  const std::optional<Card> winner = habit.cheapest_win(view.imagine(random), view.turn().value());
  std::optional<Card> loser;
  for (const Card card : view.hand()) {
    if (winner && habit.strength(card) < habit.strength(*winner) &&
        (!loser || habit.strength(card) > habit.strength(*loser)))
      loser = card;
  }
  return loser && random.below(3) > 0 ? *loser : view.hand()[random.below(view.hand().size())];
}

}  // namespace

std::unique_ptr<Thought> begin_thought(ComputerLevel level, const View& view, RandomStream random,
                                       std::span<const Card> played) {
  const auto by_habit = [&](Style style) {
    return std::make_unique<InstantChoice>(
        Habit{view.rules(), style}.choose(view.imagine(random), view.turn().value()));
  };
  switch (level) {
    case ComputerLevel::easy: return std::make_unique<InstantChoice>(careless_choice(view, random));
    case ComputerLevel::bold: return by_habit(Style::bold);
    case ComputerLevel::medium: return by_habit(Style::thrifty);
    case ComputerLevel::sly: return by_habit(Style::sly);
    case ComputerLevel::hard: return std::make_unique<Search>(view, random);
    case ComputerLevel::wily:
      return std::make_unique<Search>(view, random, SearchPlan{.style = Style::tricky});
    case ComputerLevel::expert: break;
  }
  return std::make_unique<Judgement>(view, random, played);
}

std::span<const Card> open_moves(const Game& game) {
  const Settings& settings = game.rules().settings();
  const bool all_face_up =
      game.rules().are_settings_only() && settings.war_down == 0 && settings.stake == Staking::fixed;
  return all_face_up ? game.moves() : std::span<const Card>{};
}

RandomStream stream_for_move(const Game& game) {
  // Mixed twice, so that it has nothing in common with the stream that shuffled the cards.
  const DealNumber of_game{RandomStream{DealNumber{~static_cast<std::uint64_t>(game.start().deal())}}.draw()};
  return RandomStream{DealNumber{RandomStream{of_game + game.moves().size()}.draw()}};
}

std::unique_ptr<Thought> begin_thought(ComputerLevel level, const Game& game) {
  return begin_thought(level, game.view(game.turn().value().seat), stream_for_move(game), open_moves(game));
}

}  // namespace war
