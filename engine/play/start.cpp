#include "war/play/start.hpp"

#include "war/error.hpp"

namespace war {

Start::Start(DealNumber deal, int seats) : deal_(deal), seats_(seats) {
  if (seats < fewest_seats || seats > most_seats) {
    throw Error(tr("a game has {fewest} to {most} seats, not {seats}", fewest_seats, most_seats, seats));
  }
}

Start::Start(Piles hands, DealNumber deal) : Start(deal, static_cast<int>(hands.size())) {
  int cards = 0;
  for (const Pile& hand : hands) {
    if (hand.empty()) throw Error(tr("every hand needs at least one card"));
    cards += hand.size();
  }
  if (cards > most_cards)
    throw Error(tr("the hands hold more than {limit} cards", most_cards), Fault::too_large);
  hands_ = std::move(hands);
}

Start Start::with_deal(DealNumber deal) const {
  Start start = *this;
  start.deal_ = deal;
  return start;
}

Start Start::with_hands_shuffled() const {
  Start start = *this;
  if (!start.hands_) return start;
  RandomStream random = stream_for_hands(deal_);
  for (Pile& hand : *start.hands_) hand.shuffle(random);
  return start;
}

}  // namespace war
