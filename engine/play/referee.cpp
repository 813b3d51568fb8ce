#include "war/play/referee.hpp"

#include <algorithm>
#include <limits>

#include "war/error.hpp"

namespace war {
namespace {

SeatSet seats_with_cards(const Position& position, const Settings& settings) {
  SeatSet seats;
  for (const Seat seat : position.table) {
    if (playable(position.seats[seat], settings) > 0) seats.insert(seat);
  }
  return seats;
}

bool next_is_face_down(const Position& position, const SeatPosition& own, const Settings& settings) {
  const int down = last_card_fights(settings) ? own.laying - settings.face_up : position.stake;
  return own.laying - own.to_lay < down;
}

void clear_last_round(SeatPosition& own) {
  own.laid.clear();
  own.face_down.reset();
  own.score.reset();
}

/// One battle, from laying the cards to seeing whether the game is over.
class Battle {
 public:
  Battle(const Referee& referee, Position& position, Events* events)
      : referee_(referee), settings_(referee.rules().settings()), at_(position), events_(events) {}

  /// Up to its first card. Returns false if it was called off instead.
  bool open() {
    if (at_.phase == Phase::turning) return true;
    if (at_.phase != Phase::war) begin_round();
    if (is_called_off()) {
      call_off();
      return false;
    }
    for (const Seat seat : at_.fighters) {
      SeatPosition& own = at_.seats[seat];
      own.laying = own.to_lay = std::min(needed(), playable(own, settings_));
      own.score.reset();
    }
    at_.phase = Phase::turning;
    return true;
  }

  /// A seat that must lay from an empty pile shuffles its side pile.
  void refill(Seat seat) {
    SeatPosition& own = at_.seats[seat];
    if (!own.pile.empty()) return;
    std::swap(own.pile, own.won);
    own.pile.shuffle(at_.random);
    tell(Reshuffled{seat});
  }

  void lay_top_card(Seat seat) {
    refill(seat);
    SeatPosition& own = at_.seats[seat];
    const bool down = next_is_face_down(at_, own, settings_);
    const Card card = own.pile.draw();
    if (down) own.face_down.set(own.laid.size());
    own.laid.add(card);
    --own.to_lay;
    tell(CardLaid{seat, down ? std::nullopt : std::optional{card}});
  }

  /// Most battles open a round with one card from each seat, whose score can be looked up. With no events to
  /// tell, this plays such a battle in a third of the time. Returns false, having changed nothing, for any
  /// other.
  template <int Seats>
  bool play_plain() {
    if (is_mid_round(at_.phase) || !at_.pot.empty()) return false;
    for (int index = 0; index < Seats; ++index) {
      const SeatPosition& own = at_.seats[seat_at(index)];
      if (own.pile.empty() && (Seats == 2 || playable(own, settings_) > 0)) return false;
    }
    const int sign = settings_.wins == Wins::high ? 1 : -1;
    std::array<Card, Seats> pot;
    std::array<int, Seats> strengths{};
    std::size_t laid = 0;
    for (int index = 0; index < Seats; ++index) {
      SeatPosition& own = at_.seats[seat_at(index)];
      clear_last_round(own);
      strengths[index] = std::numeric_limits<int>::min();
      if (Seats > 2 && own.pile.empty()) continue;
      const Card card = pot[laid++] = own.pile.draw();
      own.laid.add(card);
      own.score = referee_.card_scores().of(card);
      strengths[index] = sign * static_cast<int>(referee_.card_scores().of(card));
    }
    const int strongest = std::ranges::max(strengths);
    SeatSet best;
    for (int index = 0; index < Seats; ++index) best.insert_if(strengths[index] == strongest, seat_at(index));
    at_.fighters = best;
    at_.ties = at_.stake = at_.taken = 0;
    at_.taker.reset();
    if (best.size() > 1) {
      for (const Seat seat : at_.table) at_.fighters.insert_if(at_.seats[seat].score.has_value(), seat);
      declare_war(best);
      return true;
    }
    const bool is_in_seat_order =
        settings_.pickup == Pickup::shuffled || settings_.pickup == Pickup::seat_order;
    if (is_in_seat_order) {
      hand_over(std::span{pot}.first(laid), best.first());
    } else {
      take_pot(best.first());
    }
    const bool can_end = settings_.round_limit == at_.rounds + 1 || is_any_pile_empty<Seats>();
    if (can_end) {
      end_round();
    } else {
      ++at_.rounds;
    }
    return true;
  }

  void lay_the_rest() {
    if (has_hands(settings_)) {
      while (const auto turn = turn_in(at_, settings_)) lay_top_card(turn->seat);
      return;
    }
    for (const Seat seat : at_.fighters) {
      while (at_.seats[seat].to_lay > 0) lay_top_card(seat);
    }
  }

  /// Readies the hand whose turn it is, or judges the battle if all have laid.
  std::optional<Turn> go_on() {
    const auto turn = turn_in(at_, settings_);
    if (turn) {
      refill(turn->seat);
    } else {
      judge();
    }
    return turn;
  }

  void judge() {
    if (drop_those_who_ran_out()) {
      const SeatSet best = at_.fighters.size() > 1 ? compare_scores() : at_.fighters;
      if (best.size() > 1) return declare_war(best);
      at_.fighters = best;
      take_pot(best.first());
    } else {
      leave_pot();
    }
    end_round();
  }

 private:
  template <class Happening>
  void tell(const Happening& happening) {
    if (events_ != nullptr) events_->emplace_back(happening);
  }

  template <int Seats>
  [[nodiscard]] bool is_any_pile_empty() const {
    bool is_empty = false;
    for (int index = 0; index < Seats; ++index) is_empty |= at_.seats[seat_at(index)].pile.empty();
    return is_empty;
  }

  [[nodiscard]] int needed() const { return at_.stake + settings_.face_up; }

  /// Whether a fighter is short of cards under a rule that lets nobody lay any.
  [[nodiscard]] bool is_called_off() const {
    if (at_.ties == 0 || settings_.short_hand == ShortHand::lose || last_card_fights(settings_)) return false;
    return !short_fighters().empty();
  }

  void call_off() {
    for (const Seat seat : short_fighters()) tell(RanOut{seat});
    if (settings_.short_hand == ShortHand::redeal) {
      redeal();
    } else {
      leave_pot();
      at_.outcome = Outcome::draw;
    }
    end_round();
  }

  [[nodiscard]] SeatSet short_fighters() const {
    SeatSet seats;
    for (const Seat seat : at_.fighters) {
      if (playable(at_.seats[seat], settings_) < needed()) seats.insert(seat);
    }
    return seats;
  }

  void begin_round() {
    for (const Seat seat : at_.table) clear_last_round(at_.seats[seat]);
    at_.fighters = seats_with_cards(at_, settings_);
    at_.ties = at_.stake = at_.taken = 0;
    at_.taker.reset();
    tell(RoundBegan{at_.rounds + 1, at_.fighters});
  }

  /// Returns whether anyone can still win the round.
  bool drop_those_who_ran_out() {
    const SeatSet fullest = leaders(at_.fighters, [&](Seat seat) { return at_.seats[seat].laying; });
    const int most = at_.seats[fullest.first()].laying;
    SeatSet going_on;
    if (settings_.short_hand == ShortHand::last_card) {
      if (most > 0) going_on = at_.fighters;
    } else if (settings_.short_hand == ShortHand::last_or_lose) {
      if (most > 0) going_on = leaders(at_.fighters, [&](Seat seat) { return at_.seats[seat].laying > 0; });
    } else if (fullest.size() == 1 || most == needed()) {
      going_on = fullest;
    }
    for (const Seat seat : at_.fighters) {
      at_.seats[seat].laying = 0;
      if (!going_on.contains(seat)) tell(RanOut{seat});
    }
    at_.fighters = going_on;
    return !going_on.empty();
  }

  /// Returns the winner, or those who tie.
  SeatSet compare_scores() {
    const Variant& variant = referee_.rules().variant();
    Showdown showdown{at_.fighters, {}, {}};
    for (const Seat seat : at_.fighters) {
      SeatPosition& own = at_.seats[seat];
      showdown.cards[seat] = own.laid.cards().last(std::min(own.laid.size(), settings_.face_up));
      own.score = showdown.scores[seat] = variant.score(settings_, showdown.cards[seat]);
      tell(Scored{seat, *own.score});
    }
    const SeatSet best = variant.winners(settings_, showdown) & at_.fighters;
    return best.empty() ? at_.fighters : best;
  }

  /// The fighters must still be all who were scored.
  void declare_war(SeatSet tied) {
    if (settings_.war_for == WarFor::tied) at_.fighters = tied;
    if (++at_.ties == 1) ++at_.wars;
    const Tie tie{*at_.seats[tied.first()].score, at_.ties};
    at_.stake = std::clamp(referee_.rules().variant().stake(settings_, tie), 0, most_cards);
    at_.phase = Phase::war;
    tell(Tied{at_.fighters, tie});
  }

  void add_to_pot(Seat seat) { at_.pot.add(at_.seats[seat].laid.cards()); }

  void leave_pot() {
    for (const Seat seat : at_.table) add_to_pot(seat);
    at_.phase = Phase::nobody;
    tell(PotLeft{at_.pot.size()});
  }

  void take_pot(Seat winner) {
    SeatSet in_order = at_.table;
    if (settings_.pickup == Pickup::winner_first || settings_.pickup == Pickup::winner_last)
      in_order.erase(winner);
    if (settings_.pickup == Pickup::winner_first) add_to_pot(winner);
    for (const Seat seat : in_order) add_to_pot(seat);
    if (settings_.pickup == Pickup::winner_last) add_to_pot(winner);

    hand_over(at_.pot.changeable(), winner);
    at_.pot.clear();
    if (at_.ties > 0) ++at_.seats[winner].wars_won;
    if (has_hands(settings_)) at_.leader = winner;
    tell(PotTaken{winner, at_.taken, at_.ties > 0});
  }

  [[gnu::always_inline]] void hand_over(std::span<Card> pot, Seat winner) {
    SeatPosition& own = at_.seats[winner];
    const bool under_pile = settings_.won_cards == WonCards::bottom;
    if (under_pile && settings_.pickup == Pickup::shuffled) at_.random.shuffle(pot);
    (under_pile ? own.pile : own.won).add(pot);
    at_.phase = Phase::won;
    at_.taker = winner;
    at_.taken = static_cast<int>(pot.size());
  }

  void redeal() {
    Pile deck;
    for (const Seat seat : at_.table) deck.add(referee_.opening().seats[seat].pile.cards());
    const Piles hands = shuffle_and_deal(deck, at_.table.size(), at_.random);
    for (const Seat seat : at_.table) {
      SeatPosition& own = at_.seats[seat];
      own.pile = hands[index_of(seat)];
      own.won.clear();
      own.wars_won = 0;
    }
    at_.pot.clear();
    at_.phase = Phase::redealt;
    tell(Redealt{hands.front().size()});
  }

  void end_round() {
    tell(RoundEnded{++at_.rounds});
    if (at_.outcome != Outcome::unfinished) return;
    const int fewest_to_go_on = settings_.ends == Ends::first_out ? at_.table.size() : 2;
    if (settings_.wars_to_win > 0 && at_.taker && at_.seats[*at_.taker].wars_won >= settings_.wars_to_win) {
      at_.outcome = Outcome::win;
      at_.winner = at_.taker;
    } else if (seats_with_cards(at_, settings_).size() < fewest_to_go_on ||
               at_.rounds == settings_.round_limit) {
      // Without trunks the last seat with playable cards is also the only one that owns any.
      decide_by_cards(at_);
    }
  }

  const Referee& referee_;
  const Settings& settings_;
  Position& at_;
  Events* events_;
};

}  // namespace

std::optional<Turn> turn_in(const Position& position, const Settings& settings) {
  const int seats = position.table.size();
  const int first = position.leader ? index_of(*position.leader) : seats - 1;
  for (int step = first; step < first + seats; ++step) {
    const Seat seat = seat_at(step < seats ? step : step - seats);
    const SeatPosition& own = position.seats[seat];
    if (own.to_lay > 0) return Turn{seat, next_is_face_down(position, own, settings)};
  }
  return std::nullopt;
}

CardScores::CardScores(const Rules& rules)
    : decide_battles_(rules.are_settings_only() && rules.settings().face_up == 1 &&
                      !has_hands(rules.settings()) && !ace_beater(rules.settings())) {
  for (std::uint8_t code = Card{}.code(); code <= joker.code(); ++code)
    scores_.at(code) = score_of(card_from_code(code), rules.settings());
}

Referee::Referee(Rules rules, Start start)
    : rules_(std::move(rules)), start_(std::move(start)), card_scores_(rules_) {
  opening_.table = all_seats(start_.seats());
  opening_.random = RandomStream{start_.deal()};
  const Piles hands = start_.given_hands()
                          ? *start_.given_hands()
                          : shuffle_and_deal(new_deck(rules_.settings()), start_.seats(), opening_.random);
  for (const Seat seat : opening_.table) opening_.seats[seat].pile = hands[index_of(seat)];
}

void Referee::play_battle(Position& position, Events* events) const {
  Battle battle{*this, position, events};
  if (events == nullptr && card_scores_.decide_battles()) {
    const int seats = start_.seats();
    if (seats == 2 ? battle.play_plain<2>() : seats == 3 ? battle.play_plain<3>() : battle.play_plain<4>())
      return;
  }
  if (!battle.open()) return;
  battle.lay_the_rest();
  battle.judge();
}

std::optional<Turn> Referee::prepare(Position& position, Events* events) const {
  Battle battle{*this, position, events};
  return battle.open() ? battle.go_on() : std::nullopt;
}

void Referee::put_down(Position& position, Card card, Events* events) const {
  const Seat seat = turn_in(position, rules_.settings()).value().seat;
  const std::span<const Card> hand = hand_of(position.seats[seat], rules_.settings());
  const auto place = std::ranges::find(hand, card);
  if (place == hand.end()) throw Error(tr("{card} is not in the hand", to_string(card)));
  position.seats[seat].pile.raise(static_cast<int>(place - hand.begin()));
  Battle{*this, position, events}.lay_top_card(seat);
}

void Referee::lay(Position& position, Card card, Events* events) const {
  put_down(position, card, events);
  Battle{*this, position, events}.go_on();
}

void Referee::play_round(Position& position) const {
  do {
    play_battle(position, nullptr);
  } while (position.phase == Phase::war);
}

SeatSet Referee::next_fighters(const Position& position) const {
  if (position.outcome != Outcome::unfinished) return {};
  return is_mid_round(position.phase) ? position.fighters : seats_with_cards(position, rules_.settings());
}

Position Referee::peek(const Position& position, SeatSet seats) const {
  if (position.outcome != Outcome::unfinished || has_hands(rules_.settings())) return position;
  Position shown = position;
  Battle battle{*this, shown, nullptr};
  if (!battle.open()) return position;
  // Everyone lays, because one seat's reshuffle moves the random stream on for the next.
  const auto before = shown.seats;
  battle.lay_the_rest();
  for (const Seat seat : shown.table) {
    if (seats.contains(seat)) continue;
    shown.seats[seat] = before[seat];
    if (position.phase == Phase::war) shown.seats[seat].score = position.seats[seat].score;
  }
  return shown;
}

}  // namespace war
