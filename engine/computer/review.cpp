#include "war/computer/review.hpp"

#include <algorithm>
#include <cmath>

namespace war {

Review::Review(const Rules& rules, const Start& start, Moves moves, SeatSet seats)
    : moves_(std::move(moves)), seats_(seats), game_(rules, start) {}

bool Review::work() {
  // Of a very long game, only the end.
  constexpr std::size_t most_judged = 400;
  for (int step = 0; step < 500 && game_.moves().size() < moves_.size(); ++step) {
    const std::size_t made = game_.moves().size();
    const auto turn = game_.turn();
    if (!turn) {
      game_.skip_battle();
      continue;
    }
    if (seats_.contains(turn->seat) && moves_.size() - made <= most_judged) {
      if (!search_) search_ = std::make_unique<Search>(game_.view(turn->seat), stream_for_move(game_));
      if (!search_->think()) return false;
      note(*std::exchange(search_, nullptr), turn->seat);
    }
    game_.lay(moves_[made]);
  }
  return game_.moves().size() == moves_.size();
}

void Review::note(const Search& search, Seat seat) {
  const Card played = moves_[game_.moves().size()];
  std::optional<Card> other;
  for (const Search::Choice& choice : search.choices()) {
    if (!search.are_alike(choice.card, played) &&
        (!other || search.chance_with(choice.card) > search.chance_with(*other)))
      other = choice.card;
  }
  if (other)
    judged_.push_back(
        {game_.moment(), seat, played, *other, search.chance_with(played), search.chance_with(*other)});
}

std::vector<KeyMove> Review::key_moves() const {
  // Less than this may be only the luck of the trials.
  constexpr double least_mistake = 0.05;
  std::vector<KeyMove> moves = judged_;
  std::ranges::stable_sort(moves, std::greater{}, [&](const KeyMove& move) {
    const double lost = move.chance_other - move.chance_played;
    return std::pair{lost >= least_mistake, std::abs(lost)};
  });
  moves.resize(std::min<std::size_t>(moves.size(), 3));
  std::sort(moves.begin(), moves.end(),
            [](const KeyMove& one, const KeyMove& other) { return one.moment < other.moment; });
  return moves;
}

}  // namespace war
