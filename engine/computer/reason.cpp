#include "war/computer/reason.hpp"

#include <algorithm>

#include "war/computer/habit.hpp"

namespace war {
namespace {

/// One card against one, by the variant's own rule, since a two may beat an ace.
bool beats(const Rules& rules, Card first, Card second) {
  Showdown showdown;
  showdown.fighters = all_seats(2);
  showdown.cards[Seat::one] = {&first, 1};
  showdown.cards[Seat::two] = {&second, 1};
  for (const Seat seat : showdown.fighters)
    showdown.scores[seat] = rules.variant().score(rules.settings(), showdown.cards[seat]);
  return !rules.variant().winners(rules.settings(), showdown).contains(Seat::two);
}

/// The share of the deck that is at least as strong.
double rarity_of(Card card, const Habit& habit, const Settings& settings) {
  const Pile deck = new_deck(settings);
  const auto as_strong = [&](Card other) { return habit.strength(other) >= habit.strength(card); };
  return static_cast<double>(std::ranges::count_if(deck.cards(), as_strong)) / deck.size();
}

bool is_among_the_best(Card card, const Habit& habit, const Settings& settings) {
  return rarity_of(card, habit, settings) <= 1.0 / 3;
}

/// `position` is the one after the card, in which the other seat may have its own still to lay.
bool is_sure_to_answer_next(const Position& position, const Settings& settings, bool in_war) {
  const bool may_end_here = (in_war && settings.wars_to_win > 0) || settings.round_limit > 0;
  if (position.table.size() > 2 || may_end_here) return false;
  return std::ranges::all_of(position.table, [&](Seat seat) {
    return position.seats[seat].pile.size() - position.seats[seat].to_lay >= settings.face_up;
  });
}

bool is_war_sure(const Position& position, const Settings& settings, SeatSet tied) {
  return settings.stake == Staking::fixed && std::ranges::all_of(tied, [&](Seat seat) {
           return position.seats[seat].pile.size() >= settings.war_down + settings.face_up;
         });
}

void explain_lead(Reason& reason, const View& view, const Habit& habit, Card card) {
  bool takes_a_high_card = true;
  for (const Card other : view.unseen().cards()) {
    if (!beats(view.rules(), other, card)) continue;
    ++reason.beaten_by;
    takes_a_high_card = takes_a_high_card && is_among_the_best(other, habit, view.rules().settings());
  }
  using Kind = Reason::Kind;
  if (reason.beaten_by == 0) {
    reason.kind = Kind::leads_unbeaten;
  } else if (reason.is_weakest && reason.stronger) {
    reason.kind = Kind::leads_weakest;
  } else if (takes_a_high_card && reason.stronger) {
    reason.kind = Kind::leads_high;
  } else {
    reason.kind = 3 * reason.beaten_by <= reason.unseen ? Kind::leads_seldom_beaten : Kind::leads_other;
  }
}

/// `after` is the position once the card is down.
void explain_answer(Reason& reason, const View& view, const Position& after, bool has_cheaper_win,
                    bool could_win) {
  using Kind = Reason::Kind;
  const Settings& settings = view.rules().settings();
  const SeatSet winners = view.rules().variant().winners(settings, showdown_so_far(after, view.rules()));
  const bool is_last =
      std::ranges::none_of(after.fighters, [&](Seat seat) { return after.seats[seat].to_lay > 0; });
  if (!winners.contains(*view.seat())) {
    reason.kind = could_win ? Kind::gives_way : Kind::cannot_win;
  } else if (winners.size() > 1) {
    reason.kind = Kind::ties;
    reason.war_follows = is_last && is_war_sure(after, settings, winners);
  } else if (!is_last) {
    reason.kind = Kind::goes_ahead;
  } else {
    reason.kind = has_cheaper_win ? Kind::wins : Kind::wins_cheaply;
  }
}

}  // namespace

Reason reason_for(const View& view, Card card) {
  const Rules& rules = view.rules();
  const Habit habit{rules};
  const Turn turn = view.turn().value();
  RandomStream any;  // Nothing here depends on a hidden card.
  const Position before = view.imagine(any);
  Position after = before;
  Referee{rules, Start{DealNumber{}}}.put_down(after, card, nullptr);

  Reason reason{.unseen = view.unseen().size(), .in_war = before.ties > 0};
  const auto strength = [&](Card one) { return habit.strength(one); };
  const auto [weakest, strongest] = std::ranges::minmax(view.hand(), {}, strength);
  reason.is_weakest = strength(card) == strength(weakest);
  if (strength(strongest) > strength(card)) reason.stronger = strongest;
  reason.keeps_a_high_card = reason.stronger && is_among_the_best(strongest, habit, rules.settings());
  reason.is_low = rarity_of(card, habit, rules.settings()) > 0.6;
  reason.answers_next = is_sure_to_answer_next(after, rules.settings(), reason.in_war);

  if (view.hand().size() == 1) {
    reason.kind = Reason::Kind::only_card;
  } else if (turn.face_down) {
    reason.kind = Reason::Kind::face_down;
  } else if (!view.ahead().empty() && after.seats[turn.seat].to_lay == 0) {
    const std::optional<Card> cheapest = habit.cheapest_win(before, turn);
    explain_answer(reason, view, after, cheapest && strength(*cheapest) < strength(card),
                   cheapest.has_value());
  } else if (has_sums(rules.settings())) {
    reason.kind = Reason::Kind::opens_set;
  } else {
    explain_lead(reason, view, habit, card);
  }
  return reason;
}

}  // namespace war
