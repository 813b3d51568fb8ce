#include "war/odds/chances.hpp"

#include <algorithm>

namespace war {
namespace {

void shuffle_unseen(SeatPosition& seat, bool mid_round, RandomStream& random) {
  const auto hidden = [&](std::size_t card) { return mid_round && seat.face_down[card]; };
  std::vector<Card> laid(seat.laid.cards().begin(), seat.laid.cards().end());
  std::vector<Card> unseen(seat.pile.cards().begin(), seat.pile.cards().end());
  for (std::size_t card = 0; card < laid.size(); ++card) {
    if (hidden(card)) unseen.push_back(laid[card]);
  }
  // Sorting first is what wipes out the real order.
  std::sort(unseen.begin(), unseen.end());
  seat.pile = Pile{unseen};
  seat.pile.shuffle(random);
  for (std::size_t card = 0; card < laid.size(); ++card) {
    if (hidden(card)) laid[card] = seat.pile.draw();
  }
  seat.laid = Pile{laid};

  std::vector<Card> won(seat.won.cards().begin(), seat.won.cards().end());
  std::sort(won.begin(), won.end());
  seat.won = Pile{won};
}

}  // namespace

void add_trial(Chances& chances, const Referee& referee, const Position& position) {
  constexpr int patience = 50'000;
  Position trial = position;
  // A draw as the seed keeps the trials clear of the streams of the deals that people play.
  trial.random = RandomStream{DealNumber{RandomStream{DealNumber{} + chances.trials}.draw()}};
  for (const Seat seat : trial.table)
    shuffle_unseen(trial.seats[seat], is_mid_round(trial.phase), trial.random);
  while (trial.outcome == Outcome::unfinished && trial.rounds < position.rounds + patience)
    referee.play_round(trial);
  ++chances.trials;
  if (trial.winner) ++chances.wins[*trial.winner];
}

}  // namespace war
