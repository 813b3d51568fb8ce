#include "war/odds/chances.hpp"

#include <algorithm>

#include "war/computer/habit.hpp"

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

/// A draw as the seed keeps the trials clear of the streams of the deals that people play.
RandomStream stream_for(const Chances& chances) {
  return RandomStream{DealNumber{RandomStream{DealNumber{} + chances.trials}.draw()}};
}

}  // namespace

void add_trial(Chances& chances, const View& view) {
  constexpr int patience = 300;
  RandomStream random = stream_for(chances);
  Position trial = view.imagine(random);
  Habit{view.rules()}.play_out({view.rules(), Start{DealNumber{}, trial.table.size()}}, trial,
                               trial.rounds + patience);
  ++chances.trials;
  if (trial.winner) ++chances.wins[*trial.winner];
}

void add_trial(Chances& chances, const Referee& referee, const Position& position) {
  constexpr int patience = 50'000;
  Position trial = position;
  trial.random = stream_for(chances);
  for (const Seat seat : trial.table)
    shuffle_unseen(trial.seats[seat], is_mid_round(trial.phase), trial.random);
  while (trial.outcome == Outcome::unfinished && trial.rounds < position.rounds + patience)
    referee.play_round(trial);
  ++chances.trials;
  if (trial.winner) ++chances.wins[*trial.winner];
}

}  // namespace war
