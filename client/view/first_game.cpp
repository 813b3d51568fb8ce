#include "view/first_game.hpp"

#include <algorithm>

#include "view/beats.hpp"
#include "view/names.hpp"

namespace war {

Phrase first_game_prompt(const GameScene& scene) {
  constexpr int rounds_of_answering = 3;
  constexpr int cards_of_two_wins = 4;
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  if (!scene.hand || !scene.hand->playable || !scene.newcomers.contains(scene.hand->seat) || !state.to_play)
    return {};
  // The advice would be wrong under other rules, and a hint knows better.
  if (scene.hand->hinted || has_sums(table.settings()) || table.settings().wins == Wins::low) return {};

  const int earlier_wars = static_cast<int>(scene.war_rounds->size());
  if (state.to_play->face_down)
    return earlier_wars == 0 ? tr("This card goes face down and will not fight. Use a weak one.") : "";
  if (is_at_war(table))
    return earlier_wars == 0 ? tr("A war! The next battle takes all these cards, so play high.") : "";
  const SeatSet ahead = state.view->ahead();
  if (ahead.empty()) {
    // Translators: to lead is to play the first card of a battle.
    return table.seat(scene.hand->seat).won <= cards_of_two_wins
               ? tr("You lead, so they will see your card. A low one risks little.")
               : "";
  }
  const std::vector<Card>& cards = scene.hand->cards;
  const auto tie = std::ranges::find(cards, table.seat(ahead.first()).showing.back().rank(), &Card::rank);
  if (tie != cards.end() && earlier_wars == 0 && table.round() > 1)
    return tr("Try a tie with {card}. That starts a war, with more cards to win.", name_of(*tie));
  return table.round() <= rounds_of_answering
             ? tr("Answer with your lowest card that wins, or give up a low one.")
             : "";
}

}  // namespace war
