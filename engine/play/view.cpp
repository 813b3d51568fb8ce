#include "war/play/view.hpp"

#include <algorithm>

namespace war {
namespace {

/// Between rounds, `laid` only remembers cards that have gone elsewhere.
bool is_on_table(const Position& position) { return is_mid_round(position.phase); }

/// Calls `visit(card, seen)` for the place of every card in play.
template <class Visit>
void each_place(Position& position, const Settings& settings, std::optional<Seat> viewer, Visit visit) {
  for (Card& card : position.pot.changeable()) visit(card, false);
  for (const Seat seat : position.table) {
    SeatPosition& own = position.seats[seat];
    const std::size_t hand = seat == viewer ? hand_of(own, settings).size() : 0;
    for (std::size_t place = 0; Card & card : own.pile.changeable()) visit(card, place++ < hand);
    for (Card& card : own.won.changeable()) visit(card, true);
    if (!is_on_table(position)) continue;
    for (std::size_t place = 0; Card & card : own.laid.changeable())
      visit(card, !own.face_down[place++] || (seat == viewer && has_hands(settings)));
  }
}

void sort(Pile& pile) { std::sort(pile.changeable().begin(), pile.changeable().end()); }

}  // namespace

View::View(const Referee& referee, const Position& position, std::optional<Seat> seat)
    : View(referee.rules(), referee.deck(), position, seat) {}

View::View(Rules rules, const Pile& deck, const Position& position, std::optional<Seat> seat)
    : rules_(std::move(rules)), seat_(seat), known_(position) {
  std::array<int, joker.code() + 1> counts{};
  for (const Card card : deck.cards()) ++counts.at(card.code());
  each_place(known_, rules_.settings(), seat_, [&](Card& card, bool seen) {
    if (seen) --counts.at(card.code());
    if (!seen) card = {};
  });
  for (std::uint8_t code = Card{}.code(); code <= joker.code(); ++code) {
    for (int left = counts.at(code); left > 0; --left) unseen_.add(card_from_code(code));
  }

  known_.random = {};
  for (const Seat each : known_.table) {
    SeatPosition& own = known_.seats[each];
    sort(own.won);
    if (is_on_table(known_) || known_.phase == Phase::won) continue;
    for (std::size_t place = 0; Card & card : own.laid.changeable())
      card = own.face_down[place++] ? Card{} : card;
  }
}

Snapshot View::table() const {
  Result result{known_.outcome, known_.winner, known_.rounds, known_.wars, {}, {}};
  for (const Seat seat : known_.table) result.cards[seat] = owned(known_.seats[seat]);
  return {known_, rules_.settings(), result};
}

std::span<const Card> View::hand() const {
  return seat_ ? hand_of(known_.seats[*seat_], rules_.settings()) : std::span<const Card>{};
}

std::vector<std::optional<Card>> View::laid_by(Seat other) const {
  const SeatPosition& own = known_.seats[other];
  const bool chose_them = other == seat_ && has_hands(rules_.settings());
  std::vector<std::optional<Card>> cards;
  if (!is_on_table(known_)) return cards;
  for (const Card card : own.laid.cards())
    cards.push_back(own.face_down[cards.size()] && !chose_them ? std::nullopt : std::optional{card});
  return cards;
}

SeatSet View::ahead() const {
  const Showdown showdown = showdown_so_far(known_, rules_);
  if (showdown.fighters.size() < 2) return showdown.fighters;
  return rules_.variant().winners(rules_.settings(), showdown) & showdown.fighters;
}

Pile View::played() const {
  Pile cards;
  for (const Seat seat : known_.table) {
    cards.add(known_.seats[seat].won.cards());
    for (const auto& card : laid_by(seat)) {
      if (card) cards.add(*card);
    }
  }
  sort(cards);
  return cards;
}

Position View::imagine(RandomStream& random) const {
  Position position = known_;
  Pile cards = unseen_;
  cards.shuffle(random);
  each_place(position, rules_.settings(), seat_, [&](Card& card, bool seen) {
    if (!seen) card = cards.draw();
  });
  position.random = RandomStream{DealNumber{random.draw()}};
  return position;
}

Showdown showdown_so_far(const Position& position, const Rules& rules) {
  const Settings& settings = rules.settings();
  const int needed = last_card_fights(settings) ? 1 : position.stake + settings.face_up;
  Showdown showdown;
  for (const Seat seat : position.fighters) {
    const SeatPosition& own = position.seats[seat];
    if (own.to_lay > 0 || own.laying < needed) continue;
    showdown.fighters.insert(seat);
    showdown.cards[seat] = showing(own, settings.face_up);
    showdown.scores[seat] = rules.variant().score(settings, showdown.cards[seat]);
  }
  return showdown;
}

}  // namespace war
