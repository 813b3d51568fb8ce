#include "war/computer/search.hpp"

#include <algorithm>
#include <tuple>

namespace war {
namespace {

/// Where cards come back into play a game may never end, so a play-out stops after this many rounds.
constexpr int horizon = 30;

/// About how many answers the habit weighs for each card, against a plain hand of five.
int work_per_card(const Settings& settings) {
  int answers = 1;
  for (int card = 0; card < std::min(settings.face_up, settings.hand); ++card)
    answers = answers * (settings.hand - card) / (card + 1);
  return 1 + answers / 12;
}

/// Its cards, less those of the richest other seat.
int margin_of(const Position& position, Seat seat) {
  SeatSet others = position.table;
  others.erase(seat);
  int most = 0;
  for (const Seat other : others) most = std::max(most, owned(position.seats[other]));
  return owned(position.seats[seat]) - most;
}

/// 2 for a win and 1 for a draw. A game that goes on is judged by its cards.
int halves_won(const Position& position, Seat seat, int margin) {
  if (position.winner) return position.winner == seat ? 2 : 0;
  const int by_cards = 1 + std::clamp(margin, -1, 1);
  return position.outcome == Outcome::unfinished ? by_cards : std::min(by_cards, 1);
}

}  // namespace

Search::Search(const View& view, RandomStream random, SearchPlan plan)
    : view_(view),
      seat_(view.seat().value()),
      random_(random),
      plan_(plan),
      referee_(view.rules(), Start{DealNumber{}, view.table().table().size()}),
      habit_(view.rules(), plan.style) {
  for (const Card card : view.hand()) {
    if (std::ranges::none_of(choices_, [&](const Choice& choice) { return are_alike(choice.card, card); }))
      choices_.push_back({card});
  }
  std::ranges::stable_sort(choices_, {}, [&](const Choice& choice) { return habit_.strength(choice.card); });
  unsolved_ = plan.solves_endgame && is_endgame(view) ? choices_.size() : 0;
  // With nothing hidden, one trial tells as much as many.
  if (view.unseen().empty() || unsolved_ > 0) plan_.most_trials = std::min(plan.most_trials, 8);
}

bool Search::are_alike(Card one, Card other) const {
  const Settings& settings = view_.rules().settings();
  return one == other ||
         (view_.rules().are_settings_only() && value_of(one, settings) == value_of(other, settings));
}

std::optional<Card> Search::think() {
  constexpr int slice = 8000;
  if (choices_.size() == 1) return choices_.front().card;
  if (unsolved_ > 0) {
    Choice& choice = choices_[--unsolved_];
    Position position = view_.imagine(random_);
    referee_.lay(position, choice.card, nullptr);
    choice.sure = best_ending(referee_, position, seat_);
    return std::nullopt;
  }
  for (const int pause = spent_ + slice; trials_ < plan_.most_trials && spent_ < plan_.effort;) {
    if (spent_ >= pause) return std::nullopt;
    try_each_choice();
  }
  return std::ranges::max(choices_, {},
                          [](const Choice& choice) {
                            return std::tuple{choice.sure, choice.worth};
                          })
      .card;
}

/// All on the same imagined cards, so that luck does not pass for merit.
void Search::try_each_choice() {
  const Position imagined = view_.imagine(random_);
  for (Choice& choice : choices_) {
    Position position = imagined;
    referee_.lay(position, choice.card, nullptr);
    const int cards = habit_.play_out(referee_, position, imagined.rounds + horizon);
    spent_ += (cards + 1) * work_per_card(view_.rules().settings());
    const int margin = margin_of(position, seat_);
    const int halves = halves_won(position, seat_, margin);
    choice.half_wins += halves;
    choice.worth += 100 * halves + (plan_.counts_margin ? margin : 0);
  }
  ++trials_;
}

double Search::chance_with(Card card) const {
  const auto choice =
      std::ranges::find_if(choices_, [&](const Choice& one) { return are_alike(one.card, card); });
  return choice == choices_.end() ? 0 : choice->half_wins / (2.0 * std::max(trials_, 1));
}

}  // namespace war
