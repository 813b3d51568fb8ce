#include "baseline.hpp"

#include <algorithm>
#include <deque>
#include <vector>

namespace war::baseline {
namespace {

struct Hand {
  std::deque<int> pile;
  std::vector<int> won;
  int score = 0;
  int wars = 0;
};

bool has_cards(const Settings& settings, const Hand& hand) {
  return !hand.pile.empty() || (settings.won_cards == WonCards::reshuffle && !hand.won.empty());
}

/// Returns how many cards it laid.
int lay(const Settings& settings, Hand& hand, int needed, std::vector<int>& pot, std::mt19937_64& random) {
  int laid = 0;
  for (; laid < needed && has_cards(settings, hand); ++laid) {
    if (hand.pile.empty()) {
      std::shuffle(hand.won.begin(), hand.won.end(), random);
      hand.pile.assign(hand.won.begin(), hand.won.end());
      hand.won.clear();
    }
    pot.push_back(hand.pile.front());
    hand.pile.pop_front();
  }
  if (laid == 0) return 0;
  hand.score = pot.back();
  if (settings.face_up == 2 && laid > 1) {
    const int other = pot[pot.size() - 2];
    if (settings.score == Scoring::sum) hand.score += other;
    if (settings.score == Scoring::difference) hand.score = std::abs(hand.score - other);
    if (settings.score == Scoring::product) hand.score *= other;
  }
  return laid;
}

/// Null if both ran out.
Hand* fight(const Settings& settings, Hand& one, Hand& two, std::vector<int>& pot, std::mt19937_64& random) {
  const bool last_card = settings.short_hand == ShortHand::last_card;
  bool war = false;
  for (int needed = settings.face_up;; needed = settings.war_down + settings.face_up, war = true) {
    const int by_one = lay(settings, one, needed, pot, random);
    const int by_two = lay(settings, two, needed, pot, random);
    if (by_one == by_two && by_one < (last_card ? 1 : needed)) return nullptr;
    int lead = settings.wins == Wins::high ? one.score - two.score : two.score - one.score;
    if (by_one != by_two && !last_card) lead = by_one - by_two;
    if (lead == 0) continue;
    Hand& winner = lead > 0 ? one : two;
    if (war) ++winner.wars;
    return &winner;
  }
}

}  // namespace

int play(const Settings& settings, std::mt19937_64& random) {
  std::vector<int> deck;
  for (int rank = static_cast<int>(settings.lowest_rank); rank <= 14; ++rank)
    deck.insert(deck.end(), 4, value_of(Card{static_cast<Rank>(rank), Suit::clubs}, settings.values));
  std::shuffle(deck.begin(), deck.end(), random);
  Hand one;
  Hand two;
  one.pile.assign(deck.begin(), deck.begin() + std::ssize(deck) / 2);
  two.pile.assign(deck.begin() + std::ssize(deck) / 2, deck.end());

  std::vector<int> pot;
  int rounds = 0;
  while (has_cards(settings, one) && has_cards(settings, two)) {
    ++rounds;
    pot.clear();
    Hand* const winner = fight(settings, one, two, pot, random);
    if (winner == nullptr || (settings.wars_to_win > 0 && winner->wars == settings.wars_to_win)) break;
    if (settings.won_cards == WonCards::bottom) {
      std::shuffle(pot.begin(), pot.end(), random);
      for (const int card : pot) winner->pile.push_back(card);
    } else {
      winner->won.insert(winner->won.end(), pot.begin(), pot.end());
    }
  }
  return rounds;
}

}  // namespace war::baseline
