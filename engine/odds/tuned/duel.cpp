// The rare parts of a duel, which need no tuning.
#include "war/odds/tuned/duel.hpp"

namespace war::tuned {
namespace {

int playable(const Settings& settings, const Duel& duel, int seat) {
  return size_of(duel.piles[seat]) + (settings.won_cards == WonCards::reshuffle ? duel.won[seat].end : 0);
}

/// One seat's cards on the table.
class Stake {  // NOLINT(*-member-init): only the cards that were laid are used
 public:
  /// Returns how many it could lay.
  int lay(const Settings& settings, Duel& duel, int seat, int needed) {
    const int count = std::min(needed, playable(settings, duel, seat));
    Queue& pile = duel.piles[seat];
    for (int laid = 0; laid < count; ++laid) {
      if (size_of(pile) == 0) {
        pile.top = 0;
        pile.end = std::exchange(duel.won[seat].end, 0);
        copy_cards(pile.cards.data(), duel.won[seat].cards.data(), pile.end);
        PlainShuffle{}(duel.random, pile.cards.data(), pile.end);
      }
      cards_[count_++] = pile.cards[pile.top++];
    }
    return count;
  }

  [[nodiscard]] int score(const Settings& settings) const {
    const int counting = std::min(count_, settings.face_up);
    return score_of(settings, &cards_[count_ - counting], counting);
  }
  [[nodiscard]] Laid laid() const { return {cards_.data(), count_}; }

 private:
  std::array<Byte, most_cards + block> cards_;
  int count_ = 0;
};

/// Dealing the starting hands afresh is rare enough that no duel keeps a copy of them.
void redeal(const DuelRules& rules, Duel& duel) {
  Duel opening;
  begin(rules, opening, duel.deal, PlainShuffle{});
  std::vector<Byte> cards;
  for (const Queue& pile : opening.piles)
    cards.insert(cards.end(), pile.cards.begin(), pile.cards.begin() + pile.end);
  deal_shuffled(cards, duel, PlainShuffle{});
}

/// Ends the round if a seat is short of cards under a rule that lets nobody lay any.
bool calls_off(const DuelRules& rules, Duel& duel, int needed) {
  const Settings& settings = rules.settings;
  if (std::min(playable(settings, duel, 0), playable(settings, duel, 1)) >= needed) return false;
  if (settings.short_hand == ShortHand::draw) duel.row.outcome = Outcome::draw;
  if (settings.short_hand == ShortHand::redeal) redeal(rules, duel);
  return settings.short_hand == ShortHand::draw || settings.short_hand == ShortHand::redeal;
}

/// Returns how often the round tied.
int fight_short_round(const DuelRules& rules, Duel& duel) {
  const Settings& settings = rules.settings;
  Stake first;
  Stake second;
  for (int ties = 0;; ++ties) {
    const int needed = settings.face_up + (ties > 0 ? settings.war_down : 0);
    if (ties > 0 && calls_off(rules, duel, needed)) return ties;
    const int by_first = first.lay(settings, duel, 0, needed);
    const int by_second = second.lay(settings, duel, 1, needed);
    const bool last_card = settings.short_hand == ShortHand::last_card;
    // With no winner both seats are out, so the pot that is left no longer matters.
    if (by_first == by_second && (last_card ? by_first == 0 : by_first < needed)) return ties;
    const int ahead = last_card || by_first == by_second
                          ? lead(settings, first.score(settings), second.score(settings))
                          : by_first - by_second;
    if (ahead == 0) continue;
    take_pot(settings, duel, static_cast<int>(ahead < 0), first.laid(), second.laid(), ties, PlainShuffle{});
    return ties;
  }
}

}  // namespace

DuelRules duel_rules(const Job& job) {
  const Settings& settings = job.settings;
  const auto& given = job.first.given_hands();
  const Pile deck = given ? gather(*given) : new_deck(settings);
  DuelRules rules{settings,
                  {},
                  given ? given->front().size() : 0,
                  settings.round_limit > 0 ? std::min(settings.round_limit, job.max_rounds) : job.max_rounds,
                  job.hand_order};
  for (const Card card : deck.cards())
    rules.deck.push_back(static_cast<Byte>(value_of(card, settings.values)));
  return rules;
}

void deal_given(const DuelRules& rules, Duel& duel) {
  const std::span deck{rules.deck};
  RandomStream random = stream_for_hands(duel.deal);
  for (int seat = 0; seat < 2; ++seat) {
    const auto hand = seat == 0 ? deck.first(rules.given_to_first) : deck.subspan(rules.given_to_first);
    std::ranges::copy(hand, duel.piles[seat].cards.begin());
    duel.piles[seat].top = duel.won[seat].end = duel.wars_won[seat] = 0;
    duel.piles[seat].end = static_cast<int>(hand.size());
    if (rules.hand_order == HandOrder::shuffled)
      random.shuffle(std::span{duel.piles[seat].cards}.first(hand.size()));
  }
}

void play_short_round(const DuelRules& rules, Duel& duel) {
  ++duel.row.rounds;
  if (const int ties = fight_short_round(rules, duel); ties > 0) note_war(duel.row, ties);
}

bool settle(const DuelRules& rules, Duel& duel) {
  const Settings& settings = rules.settings;
  if (playable(settings, duel, 0) > 0 && playable(settings, duel, 1) > 0 &&
      duel.row.rounds != settings.round_limit) {
    return duel.row.rounds == rules.last_round;
  }
  const int ahead = size_of(duel.piles[0]) + duel.won[0].end - size_of(duel.piles[1]) - duel.won[1].end;
  duel.row.outcome = ahead == 0 ? Outcome::draw : Outcome::win;
  if (ahead != 0) duel.row.winner = ahead > 0 ? Seat::one : Seat::two;
  return true;
}

}  // namespace war::tuned
