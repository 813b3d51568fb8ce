#include "war/computer/judgement.hpp"

#include <algorithm>
#include <cmath>

#include "war/computer/network.hpp"
#include "war/error.hpp"

namespace war {

Judgement::Judgement(const View& view, RandomStream random, std::span<const Card> played)
    : view_(view),
      random_(random),
      search_(view, random,
              {.most_trials = 750, .effort = 110'000, .solves_endgame = false, .style = Style::tricky}),
      knows_game_(has_outlook(view)),
      played_(played.begin(), knows_game_ ? played.end() : played.begin()) {}

void Judgement::estimate() {
  std::optional<Prospects> prospects;
  if (knows_game_) prospects.emplace(view_.imagine(random_), view_.seat().value(), played_);
  for (const Search::Choice& tried : search_.choices()) {
    Choice& choice = choices_.emplace_back(
        Choice{tried.card, search_.chance_with(tried.card), {}, {tried.half_wins, tried.worth}});
    if (!prospects) continue;
    choice.merit = {log_odds_of(prospects->after(tried.card)), 0};
    choice.chance =
        1 / (1 + std::exp(-static_cast<double>(choice.merit.first) / (outlook_unit * weight_unit)));
  }
  unsolved_ = choices_.size() > 1 && is_endgame(view_) ? choices_.size() : 0;
}

std::optional<Card> Judgement::think() {
  if (choices_.empty()) {
    if (!knows_game_ && !search_.think()) return std::nullopt;
    estimate();
  }
  if (unsolved_ > 0) {
    Choice& choice = choices_[--unsolved_];
    choice.sure = sure_ending(view_, choice.card);
    choice.chance = static_cast<int>(*choice.sure) / 2.0;
    // Among equal endings, the estimate prefers the one in which the other may most easily go wrong.
    choice.merit = {static_cast<int>(*choice.sure), choice.merit.first};
    return std::nullopt;
  }
  std::ranges::stable_sort(choices_, std::greater{}, &Choice::merit);
  return choices_.front().card;
}

const Judgement::Choice& Judgement::choice_of(Card card) const {
  const auto found = std::ranges::find_if(
      choices_, [&](const Choice& choice) { return search_.are_alike(choice.card, card); });
  if (found == choices_.end()) throw Error(tr("{card} is not in the hand", to_string(card)));
  return *found;
}

}  // namespace war
