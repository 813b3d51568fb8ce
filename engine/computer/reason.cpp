#include "war/computer/reason.hpp"

#include <algorithm>

#include "war/computer/habit.hpp"

namespace war {
namespace {

Reason::Kind kind_of_lead(const Reason& reason, bool is_weakest) {
  if (reason.beaten_by == 0) return Reason::Kind::leads_unbeaten;
  if (is_weakest) return Reason::Kind::leads_weakest;
  return reason.stronger ? Reason::Kind::leads_middling : Reason::Kind::leads_strongest;
}

}  // namespace

Reason reason_for(const View& view, Card card) {
  using Kind = Reason::Kind;
  const Rules& rules = view.rules();
  const Habit habit{rules};
  const Turn turn = view.turn().value();
  RandomStream any;  // nothing here depends on a hidden card
  Position position = view.imagine(any);

  Reason reason{.unseen = view.unseen().size(), .in_war = position.ties > 0};
  const auto strength = [&](Card one) { return habit.strength(one); };
  std::vector<Card> kept(view.hand().begin(), view.hand().end());
  if (const auto laid = std::ranges::find(kept, card); laid != kept.end()) kept.erase(laid);
  if (!kept.empty()) reason.weakest = std::ranges::min(kept, {}, strength);
  if (!kept.empty() && strength(std::ranges::max(kept, {}, strength)) > strength(card))
    reason.stronger = std::ranges::max(kept, {}, strength);
  for (const Card other : view.unseen().cards()) reason.beaten_by += strength(other) > strength(card) ? 1 : 0;

  if (turn.face_down) {
    reason.kind = Kind::face_down;
  } else if (view.ahead().empty() || position.seats[turn.seat].to_lay > 1) {
    reason.kind = has_sums(rules.settings())
                      ? Kind::opens_set
                      : kind_of_lead(reason, !reason.weakest || strength(*reason.weakest) >= strength(card));
  } else {
    const std::optional<Card> cheapest = habit.cheapest_win(position, turn);
    Referee{rules, Start{DealNumber{}}}.put_down(position, card, nullptr);
    const SeatSet winners = rules.variant().winners(rules.settings(), showdown_so_far(position, rules));
    const Kind won = cheapest && strength(*cheapest) < strength(card) ? Kind::wins : Kind::wins_cheaply;
    const Kind lost = cheapest ? Kind::gives_way : Kind::cannot_win;
    reason.kind = !winners.contains(turn.seat) ? lost : winners.size() > 1 ? Kind::ties : won;
  }
  return reason;
}

}  // namespace war
