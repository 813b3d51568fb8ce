#include "war/computer/thought.hpp"

#include "war/computer/search.hpp"

namespace war {
namespace {

/// For the levels that need no time.
class Impulse final : public Thought {
 public:
  explicit Impulse(Card card) : card_(card) {}
  [[nodiscard]] std::optional<Card> think() override { return card_; }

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

std::unique_ptr<Thought> begin_thought(Level level, const View& view, RandomStream random) {
  if (level == Level::hard) return std::make_unique<Search>(view, random);
  if (level == Level::easy) return std::make_unique<Impulse>(careless_choice(view, random));
  return std::make_unique<Impulse>(Habit{view.rules()}.choose(view.imagine(random), view.turn().value()));
}

RandomStream stream_for_move(const Game& game) {
  // Mixed twice, so that it has nothing in common with the stream that shuffled the cards.
  const DealNumber of_game{RandomStream{DealNumber{~static_cast<std::uint64_t>(game.start().deal())}}.draw()};
  return RandomStream{DealNumber{RandomStream{of_game + game.moves().size()}.draw()}};
}

std::unique_ptr<Thought> begin_thought(Level level, const Game& game) {
  return begin_thought(level, game.view(game.turn().value().seat), stream_for_move(game));
}

}  // namespace war
