#include "war/computer/review.hpp"

#include <algorithm>
#include <cmath>

namespace war {

Review::Review(const Rules& rules, const Start& start, Moves moves, SeatSet seats,
               std::vector<int> passed_over)
    : moves_(std::move(moves)), seats_(seats), passed_over_(std::move(passed_over)), game_(rules, start) {}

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
    if (seats_.contains(turn->seat) && moves_.size() - made <= most_judged &&
        std::ranges::count(passed_over_, static_cast<int>(made)) == 0) {
      if (!judgement_) judgement_ = std::make_unique<Judgement>(game_);
      if (!judgement_->think()) return false;
      note(*std::exchange(judgement_, nullptr), turn->seat);
    }
    game_.lay(moves_[made]);
  }
  return game_.moves().size() == moves_.size();
}

void Review::note(const Judgement& judgement, Seat seat) {
  const Card card = moves_[game_.moves().size()];
  const std::vector<Judgement::Choice>& choices = judgement.choices();
  if (choices.size() < 2) return;
  const Judgement::Choice& played = judgement.choice_of(card);
  const Judgement::Choice& other = choices[&played == choices.data() ? 1 : 0];
  // A move that made no difference has nothing to teach.
  if (std::abs(played.chance - other.chance) < 0.01) return;
  const View view = game_.view(seat);
  const SeatSet ahead = view.ahead();
  judged_.push_back({game_.moment(),
                     seat,
                     card,
                     other.card,
                     played.chance,
                     other.chance,
                     played.sure.has_value(),
                     {view.hand().begin(), view.hand().end()},
                     ahead.empty() ? std::vector<Card>{} : view.table().seat(ahead.first()).showing,
                     reason_for(view, other.chance > played.chance ? other.card : card)});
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
